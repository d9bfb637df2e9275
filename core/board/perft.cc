#include "core/board/perft.h"

#include <cstdint>

#include "core/board/generator.h"

namespace matas {
namespace {

template <Color kUs>
[[gnu::always_inline]] inline uint64_t CountMoves(const Board& board) {
  MoveCounter counter;
  Generator<kUs, MoveSet::kAll, MoveCounter>::Run(board, counter);
  return counter.count;
}

template <typename Target, Color kUs>
[[gnu::always_inline]] inline uint64_t CountLines(const Board& board, int depth) {
  uint64_t lines = 0;
  const auto descend = [&](Role role, Move move) __attribute__((always_inline)) {
    const Board next = board.After({kUs, role}, move);
    lines += depth == 2 ? Target::template Moves<Opponent(kUs)>(next)
                        : Target::template Lines<Opponent(kUs)>(next, depth - 1);
  };
  EachMove<decltype(descend)> sink{descend};
  Generator<kUs, MoveSet::kAll, decltype(sink)>::Run(board, sink);
  return lines;
}

// The same code, compiled for each instruction set.
struct Portable {
  template <Color kUs>
  [[gnu::flatten, gnu::noinline]] static uint64_t Moves(const Board& board) {
    return CountMoves<kUs>(board);
  }
  template <Color kUs>
  [[gnu::flatten, gnu::noinline]] static uint64_t Lines(const Board& board, int depth) {
    return CountLines<Portable, kUs>(board, depth);
  }
};

#ifdef __x86_64__
struct Bmi2 {
  template <Color kUs>
  [[gnu::flatten, gnu::noinline, gnu::target("bmi,bmi2")]] static uint64_t Moves(
      const Board& board) {
    return CountMoves<kUs>(board);
  }
  template <Color kUs>
  [[gnu::flatten, gnu::noinline, gnu::target("bmi,bmi2")]] static uint64_t Lines(const Board& board,
                                                                                 int depth) {
    return CountLines<Bmi2, kUs>(board, depth);
  }
};
#endif

template <typename Target, Color kUs>
uint64_t Count(const Board& board, int depth) {
  if (depth <= 0) return 1;
  return depth == 1 ? Target::template Moves<kUs>(board)
                    : Target::template Lines<kUs>(board, depth);
}

template <typename Target>
uint64_t Count(const Position& position, int depth) {
  return position.turn() == Color::kWhite ? Count<Target, Color::kWhite>(position, depth)
                                          : Count<Target, Color::kBlack>(position, depth);
}

}  // namespace

uint64_t Perft(const Position& position, int depth) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2")) {
    return Count<Bmi2>(position, depth);
  }
#endif
  return Count<Portable>(position, depth);
}

uint64_t PortablePerft(const Position& position, int depth) {
  return Count<Portable>(position, depth);
}

}  // namespace matas
