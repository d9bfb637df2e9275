#include "core/eval/bishop_knight.h"

#include <algorithm>

#include "core/board/legal_moves.h"
#include "core/eval/bishop_knight_bytes.h"
#include "core/eval/bishop_knight_index.h"
#include "core/notation/fen.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

constexpr int kNever = 99;

int MovesToMate(const Position& position) {
  if (position.occupied().Count() < 4) return kNever;
  return BishopKnightMovesToMate(position).value_or(kNever);
}

// What the table must say of a position, given what it says of those a move later.
int ByLookingAhead(const Position& position) {
  const MoveList moves = LegalMoves(position);
  if (moves.empty()) return position.in_check() ? 0 : kNever;
  const bool attacking = position.pieces(position.turn()).HasSeveral();
  int best = attacking ? kNever : 0;
  for (const Move move : moves) {
    const int later = MovesToMate(position.Play(move));
    best = attacking ? std::min(best, later + 1) : std::max(best, later);
  }
  return best;
}

TEST(BishopKnight, TheLongestMateIsTheKnownOne) {
  ASSERT_EQ(BishopKnightBytes().size(), kBishopKnightPositions);
  EXPECT_EQ(std::to_integer<int>(std::ranges::max(BishopKnightBytes())), 33);
}

TEST(BishopKnight, AgreesWithTheMoveGeneratorAllTheWayToMate) {
  Random random(7);
  int mates = 0;
  for (int game = 0; game < 300; ++game) {
    Position position = Fen(game % 2 == 0 ? "8/8/8/4k3/8/8/8/KBN5 w" : "knb5/8/8/4K3/8/8/8/8 w");
    for (int ply = 0; ply < 120 && position.occupied().Count() == 4; ++ply) {
      const int moves_to_mate = MovesToMate(position);
      ASSERT_EQ(moves_to_mate, ByLookingAhead(position)) << WriteFen(position);
      const MoveList moves = LegalMoves(position);
      if (moves_to_mate == 0) ++mates;
      if (moves.empty()) break;
      Position next = position.Play(moves[random.Below(moves.size())]);
      for (const Move move : moves) {
        const Position after = position.Play(move);
        if (ply > 30 && MovesToMate(after) < MovesToMate(next)) next = after;
      }
      position = next;
    }
  }
  EXPECT_GT(mates, 100);
}

TEST(BishopKnight, StalemateAndALostPieceDraw) {
  EXPECT_EQ(MovesToMate(Fen("k7/1N6/1K6/8/8/8/7B/8 b")), kNever);
  EXPECT_EQ(MovesToMate(Fen("8/8/8/3kN3/8/8/8/KB6 b")), kNever);
}

}  // namespace
}  // namespace matas
