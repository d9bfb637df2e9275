// Solves king, bishop and knight against king by retrograde analysis, and prints the tablebase:
//
//     bazel-bin/tools/train/bishop_knight > core/eval/bishop_knight.bin

#include <cstdio>
#include <vector>

#include "core/board/attacks.h"
#include "core/eval/bishop_knight_index.h"

namespace matas {
namespace {

// The stronger side's men. All the squares of the bare king are worked on at once, as a bitboard.
struct Men {
  int index() const { return king.index() << 12 | bishop.index() << 6 | knight.index(); }
  Bitboard occupied() const { return Bitboard(king) | Bitboard(bishop) | Bitboard(knight); }
  Bitboard attacked() const {
    return KingAttacks(king) | KnightAttacks(knight) | BishopAttacks(bishop, occupied());
  }

  Square king;
  Square bishop;
  Square knight;
};

template <typename Visit>
void ForAllMen(Visit visit) {
  for (const Square king : Bitboard::All()) {
    for (const Square bishop : ~Bitboard(king)) {
      for (const Square knight : ~Bitboard(king) - Bitboard(bishop))
        visit(Men{king, bishop, knight});
    }
  }
}

Bitboard Neighbours(Bitboard squares) {
  const Bitboard beside = squares.Shifted(1) | squares.Shifted(-1);
  return beside | (squares | beside).Shifted(8) | (squares | beside).Shifted(-8);
}

// Where the bare king, to move, is mated or can only step into `won`. A capture is never in that.
Bitboard Lost(const Men& men, Bitboard won) {
  const Bitboard safe = ~men.attacked() - Bitboard(men.king);
  const Bitboard not_stalemated = Neighbours(safe) | men.attacked();
  return not_stalemated - Neighbours(safe - won) - men.occupied() - KingAttacks(men.king);
}

// Where the bare king may stand for the stronger side to have a move into `lost`.
Bitboard Won(const Men& men, const std::vector<Bitboard>& lost) {
  Bitboard won;
  const auto try_moves = [&](Square Men::* man, Bitboard targets) {
    Men after = men;
    for (const Square to : targets - men.occupied()) {
      after.*man = to;
      won |= lost[after.index()];
    }
  };
  try_moves(&Men::king, KingAttacks(men.king));
  try_moves(&Men::bishop, BishopAttacks(men.bishop, men.occupied()));
  try_moves(&Men::knight, KnightAttacks(men.knight));
  // A king that is not in check stands in the way of no move.
  return won - men.attacked() - men.occupied();
}

std::vector<char> Solve() {
  std::vector<char> table(kBishopKnightPositions);
  std::vector<Bitboard> won(1 << 18);
  std::vector<Bitboard> lost(won.size());
  bool found = true;
  for (char moves = 1; found; ++moves) {
    found = false;
    ForAllMen([&](const Men& men) { lost[men.index()] = Lost(men, won[men.index()]); });
    ForAllMen([&](const Men& men) {
      for (const Square bare_king : Won(men, lost) - won[men.index()]) {
        won[men.index()] |= Bitboard(bare_king);
        table[BishopKnightIndex(men.king, men.bishop, men.knight, bare_king)] = moves;
        found = true;
      }
    });
  }
  return table;
}

}  // namespace
}  // namespace matas

int main() {
  const std::vector<char> table = matas::Solve();
  const bool written = std::fwrite(table.data(), 1, table.size(), stdout) == table.size();
  return written && std::fflush(stdout) == 0 ? 0 : 1;
}
