#include "core/rules/dead_position.h"

#include "core/base/random.h"
#include "core/board/legal_moves.h"
#include "core/notation/fen.h"
#include "core/rules/material.h"
#include "gtest/gtest.h"
#include "tests/core/reach/closed_positions.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

TEST(InsufficientMaterialTest, IsKingsAloneOrOneKnightOrBishopsOfOneColor) {
  for (const char* fen :
       {"4k3/8/8/8/8/8/8/4K3", "4kn2/8/8/8/8/8/8/4K3", "2b1k3/8/8/8/8/8/8/3BKB2"}) {
    EXPECT_TRUE(HasInsufficientMaterial(Fen(fen))) << fen;
  }
  for (const char* fen : {"4kn2/8/8/8/8/8/8/4KN2", "4kb2/8/8/8/8/8/8/4KB2", "4kn2/8/8/8/8/8/8/4KB2",
                          "4k3/8/8/8/8/8/P7/4K3", "4k3/8/8/8/8/8/8/R3K3"}) {
    EXPECT_FALSE(HasInsufficientMaterial(Fen(fen))) << fen;
  }
}

TEST(DeadPositionTest, AWallIsDead) {
  EXPECT_TRUE(IsDeadPosition(Fen("7k/8/p2p2p1/P2P2P1/8/8/8/K7 w")));
}

TEST(DeadPositionTest, HarmlessBishopsAndSparePawnMovesChangeNothing) {
  EXPECT_TRUE(IsDeadPosition(Fen("3bk3/8/8/p1p1p1p1/P1P1P1P1/8/P7/3BK3 w")));
}

TEST(DeadPositionTest, AGapOrAPieceThatCanBreakThroughKeepsItAlive) {
  EXPECT_FALSE(IsDeadPosition(Fen("7k/8/p1p1p3/P1P1P3/8/8/8/K7 w")));
  EXPECT_FALSE(IsDeadPosition(Fen("7k/8/p2p2p1/P2P2P1/8/8/8/KN6 w")));
  EXPECT_FALSE(IsDeadPosition(Fen("K6k/8/p2p2p1/P2P2P1/8/8/8/8 w")));
  EXPECT_FALSE(IsDeadPosition(Position::Start()));
}

TEST(DeadPositionTest, ItDiesWithTheRightToTakeEnPassant) {
  const Position position = After("b5", Fen("4k3/1p6/p1p1p1p1/P1PpPpPp/1P1P1P1P/8/8/4K3 b"));
  EXPECT_FALSE(IsDeadPosition(position));
  EXPECT_TRUE(IsDeadPosition(After("Ke2", position)));
}

TEST(DeadPositionTest, NoMateFollowsOne) {
  Random random(3);
  for (int dead = 0; dead < 100;) {
    const Position root = RandomClosedPosition(random);
    if (!IsDeadPosition(root)) continue;
    ++dead;
    for (const Position& position : Continuations(root, 10'000)) {
      ASSERT_FALSE(IsCheckmate(position)) << WriteFen(root) << " to " << WriteFen(position);
    }
  }
}

}  // namespace
}  // namespace matas
