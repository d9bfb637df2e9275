#include "core/board/attacks.h"

#include <array>
#include <cstdint>

#include "core/board/bitboard.h"
#include "core/board/piece.h"
#include "core/board/square.h"

namespace matas::attacks_internal {
namespace {

struct Step {
  int files;
  int ranks;
};

constexpr std::array<Step, kLineCount> kLineSteps = {{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};
constexpr std::array<Step, 4> kKnightSteps = {{{1, 2}, {2, 1}, {2, -1}, {1, -2}}};

// Walks from a square both ways, up to and including the first occupied square.
constexpr Bitboard Walk(Square from, Step step, Bitboard occupied) {
  uint64_t reached = 0;
  for (int way = -1; way <= 1; way += 2) {
    int file = from.file() + way * step.files;
    int rank = from.rank() + way * step.ranks;
    for (; Square::Exists(file, rank); file += way * step.files, rank += way * step.ranks) {
      const uint64_t square = uint64_t{1} << (rank * 8 + file);
      reached |= square;
      if ((square & occupied.bits()) != 0) break;
    }
  }
  return Bitboard(reached);
}

constexpr LineIndex IndexOf(Line line, Square from) {
  const Bitboard squares = Walk(from, kLineSteps[line], Bitboard());
  if (line == kFile) {
    constexpr uint64_t kDiagonalC2H7 = 0x0080402010080400;
    return {(squares - Bitboard::Rank(0) - Bitboard::Rank(7)).bits(), kDiagonalC2H7 >> from.file()};
  }
  return {(squares - Bitboard::File(0) - Bitboard::File(7)).bits(), Bitboard::File(1).bits()};
}

constexpr void AddLine(Line line, Square from, Tables& tables) {
  const Step step = kLineSteps[line];
  const LineIndex index = tables.line_index[from.index()][line] = IndexOf(line, from);
  uint64_t subset = 0;
  do {
    tables.line_attacks[from.index()][line][index(Bitboard(subset))] =
        Walk(from, step, Bitboard(subset));
    subset = (subset - index.blockers) & index.blockers;
  } while (subset != 0);

  const Bitboard rays = Walk(from, step, Bitboard());
  (line == kRank || line == kFile ? tables.rook_rays : tables.bishop_rays)[from.index()] |= rays;
  tables.king[from.index()] |= Walk(from, step, Bitboard::All());
  for (const Square to : rays) {
    tables.between[from.index()][to.index()] =
        Walk(from, step, Bitboard(to)) & Walk(to, step, Bitboard(from));
  }
}

constexpr Tables MakeTables() {
  Tables tables{};
  for (const Square from : Bitboard::All()) {
    for (const Line line : {kRank, kFile, kDiagonal, kAntidiagonal}) AddLine(line, from, tables);
    for (const Step step : kKnightSteps) {
      tables.knight[from.index()] |= Walk(from, step, Bitboard::All());
    }
    for (const Color color : kColors) {
      tables.pawn[Index(color)][from.index()] = PawnAttacks(color, Bitboard(from));
    }
  }
  return tables;
}

}  // namespace

// Filled before any other static object, in well under a millisecond, by compilers whose limits
// keep them from doing it at compile time.
[[gnu::init_priority(101)]] alignas(64) const Tables kTables = MakeTables();

}  // namespace matas::attacks_internal
