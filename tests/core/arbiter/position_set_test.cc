#include "core/arbiter/position_set.h"

#include "core/base/random.h"
#include "core/notation/fen.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

TEST(PositionSetTest, TellsApartTurnsAndRightsButNotCounters) {
  PositionSet set(Variant::kStandard, 8);
  EXPECT_TRUE(set.Add(Fen("4k3/8/8/3pP3/8/8/8/R3K3 w - -")));
  EXPECT_TRUE(set.Add(Fen("4k3/8/8/3pP3/8/8/8/R3K3 b - -")));
  EXPECT_TRUE(set.Add(Fen("4k3/8/8/3pP3/8/8/8/R3K3 w Q -")));
  EXPECT_TRUE(set.Add(Fen("4k3/8/8/3pP3/8/8/8/R3K3 w - d6")));
  EXPECT_FALSE(set.Add(Fen("4k3/8/8/3pP3/8/8/8/R3K3 w - - 7 30")));
  EXPECT_EQ(set.size(), 4);
}

TEST(PositionSetTest, GivesBackWhatWasAdded) {
  Random random(4);
  for (int round = 0; round < 200; ++round) {
    const Variant variant = round % 2 == 0 ? Variant::kStandard : Variant::kChess960;
    const Game game = RandomGame(random, variant, 100);
    PositionSet set(variant, 100);
    Position position = game.start();
    for (const Move move : game.moves()) {
      position = position.Play(move);
      if (!set.Add(position)) continue;
      ASSERT_TRUE(set[set.size() - 1].Repeats(position)) << WriteFen(position);
      ASSERT_FALSE(set.Add(position));
    }
  }
}

}  // namespace
}  // namespace matas
