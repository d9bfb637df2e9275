#include "core/reach/reach.h"

#include <algorithm>
#include <string>

#include "core/base/random.h"
#include "core/board/legal_moves.h"
#include "core/notation/fen.h"
#include "gtest/gtest.h"
#include "tests/core/reach/closed_positions.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

Reach::Man ManOn(Square square, const Position& position) {
  const Reach reach(position);
  return *std::ranges::find(reach.men(position.PieceAt(square)->color), square,
                            &Reach::Man::origin);
}

// Whether `position` is one that `reach` allows for.
bool Fits(const Position& position, const Reach& reach) {
  for (const Color color : kColors) {
    Bitboard explained;
    for (const Reach::Man& man : reach.men(color)) {
      const Bitboard candidates =
          position.pieces(color) & ((man.squares & position.pieces(man.piece.role)) | man.promoted);
      if (!candidates && !man.capturable) return false;
      explained |= candidates;
    }
    if (explained != position.pieces(color)) return false;
  }
  return true;
}

TEST(ReachTest, AKingStaysBehindAWall) {
  const Position position = Fen("4k3/8/8/8/p1p1p1p1/P1P1P1P1/8/4K3 w");
  EXPECT_EQ(ManOn("e1"_sq, position).squares, Bitboard::Rank(0) | Bitboard::Rank(1));
  EXPECT_EQ(Reach(position).fixed(), position.pieces(Role::kPawn));
}

TEST(ReachTest, APawnAdvancesUntilSomethingStopsIt) {
  const Position position = Fen("4k3/8/p7/2p1p1p1/1pPpPpPp/1P1P1P1P/8/4K3 w");
  EXPECT_TRUE(ManOn("a6"_sq, position).promoted);
  const Position opposed = Fen("4k3/8/8/p1p1p1p1/P1P1P1P1/8/P7/4K3 w");
  EXPECT_EQ(Names(ManOn("a2"_sq, opposed).squares), "a2 a3");
}

TEST(ReachTest, EnPassantBreaksAWall) {
  EXPECT_TRUE(ManOn("b5"_sq, Fen("4k3/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/8/4K3 w - -")).is_fixed());
  EXPECT_TRUE(ManOn("b5"_sq, Fen("4k3/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/8/4K3 w - b6")).capturable);
}

TEST(ReachTest, Chess960CastlingMovesMenThatHaveNoOtherMove) {
  const std::string boxed_in = "4k3/8/8/8/8/p1p1p1p1/P1PpP1P1/3B1KRB w ";
  EXPECT_TRUE(ManOn("g1"_sq, Fen(boxed_in + "-", Variant::kChess960)).is_fixed());
  EXPECT_TRUE(ManOn("g1"_sq, Fen(boxed_in + "G", Variant::kChess960)).squares.Has("f1"_sq));
}

TEST(ReachTest, NoGameLeavesIt) {
  Random random(1);
  for (int game = 0; game < 3000; ++game) {
    const Position start = RandomClosedPosition(random);
    const Reach reach(start);
    Position position = start;
    for (int ply = 0; ply < 200; ++ply) {
      const MoveList moves = LegalMoves(position);
      if (moves.empty()) break;
      position = position.Play(moves[random.Below(moves.size())]);
      ASSERT_TRUE(Fits(position, reach)) << WriteFen(start) << " to " << WriteFen(position);
    }
  }
}

}  // namespace
}  // namespace matas
