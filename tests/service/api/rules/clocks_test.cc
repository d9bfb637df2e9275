#include <string>

#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "service/api/rules/games.h"
#include "service/api/rules/moves.h"
#include "tests/service/api/support.h"

namespace matas {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// A minute each, with two seconds' increment.
std::string Blitz(const std::string& rest) {
  return "game { time_control { stages { time { seconds: 60 } increment { seconds: 2 } } } " +
         rest + " } ";
}

std::string RefusalOfControl(const std::string& control) {
  return Refusal(HandleGetStatus, "game { time_control { " + control + " } }");
}

TEST(Clocks, ChargeAMoveItsElapsedMilliseconds) {
  const v1::ApplyMoveResponse reply =
      Reply(HandleApplyMove, Blitz("moves: 'e4' move_millis: 500") +
                                 "move: 'e5' elapsed { seconds: 4 nanos: 250999999 }");
  EXPECT_THAT(reply.game().move_millis(), ElementsAre(500, 4250));
  EXPECT_THAT(reply.status().clocks(), IsMessage(R"(
      white { seconds: 61 nanos: 500000000 } black { seconds: 57 nanos: 750000000 }
      until_flag_fall { seconds: 61 nanos: 500000000 })"));
}

TEST(Clocks, CountMissingTimesAsZeroAndDropExtraOnes) {
  const auto times = [](const std::string& game, const std::string& rest) {
    return Reply(HandleApplyMove, Blitz(game) + "move: 'Nf3'" + rest).game().move_millis();
  };
  EXPECT_THAT(times("moves: ['e4', 'e5'] move_millis: 7", ""), ElementsAre(7, 0, 0));
  EXPECT_THAT(times("moves: ['e4', 'e5'] move_millis: [7, 8, 9, 10]", "elapsed { seconds: 1 }"),
              ElementsAre(7, 8, 1000));
}

TEST(Clocks, KeepTheWholeTimeControlInTheGame) {
  const std::string control = R"(
      stages { moves: 40 time { seconds: 5400 } increment { nanos: 500000000 } }
      stages { delay { seconds: 5 } } black_stages { time { seconds: 60 } })";
  const v1::ApplyMoveResponse reply =
      Reply(HandleApplyMove, "game { time_control {" + control + "} } move: 'e4'");
  EXPECT_THAT(reply.game().time_control(), IsMessage(control));
  EXPECT_EQ(reply.status().clocks().until_flag_fall().seconds(), 60);
}

TEST(Clocks, AreAbsentWithoutATimeControlThoughTimesAreKept) {
  const std::string request = "game { moves: 'e4' } move: 'e5'";
  EXPECT_THAT(Reply(HandleApplyMove, request).game().move_millis(), IsEmpty());
  const v1::ApplyMoveResponse timed = Reply(HandleApplyMove, request + " elapsed { seconds: 3 }");
  EXPECT_THAT(timed.game().move_millis(), ElementsAre(0, 3000));
  EXPECT_FALSE(timed.status().has_clocks());
  EXPECT_FALSE(Reply(HandleReplayGame, "game { moves: 'e4' move_millis: 1 }").plies(0).has_clock());
}

TEST(Clocks, RefuseALateMove) {
  for (const std::string seconds : {"60", "315576000000"}) {
    const std::string late = Blitz("") + "move: 'e4' elapsed { seconds: " + seconds + " }";
    EXPECT_EQ(Refusal(HandleApplyMove, late), "GAME_OVER move");
    EXPECT_EQ(Reply(HandleCheckMove, late).rejection().reason(), v1::REJECTION_REASON_OUT_OF_TIME);
  }
  EXPECT_TRUE(
      Reply(HandleCheckMove, Blitz("") + "move: 'e4' elapsed { seconds: 59 nanos: 999999999 }")
          .has_move());
}

TEST(Clocks, AreReplayedEvenPastAFallenFlag) {
  const v1::ReplayGameResponse reply =
      Reply(HandleReplayGame, Blitz("moves: ['e4', 'e5'] move_millis: [4294967295, 1000]"));
  EXPECT_THAT(reply.plies(0).clock(), IsMessage("seconds: 2"));
  EXPECT_THAT(reply.plies(1).clock(), IsMessage("seconds: 61"));
}

TEST(Clocks, NameTheFieldOfABadTimeControl) {
  const std::string minute = "time { seconds: 60 }";
  const std::string invalid = "INVALID_FIELD game.time_control.";
  EXPECT_EQ(RefusalOfControl(""), invalid + "stages");
  EXPECT_EQ(RefusalOfControl("black_stages {" + minute + "}"), invalid + "stages");
  EXPECT_EQ(RefusalOfControl("stages { increment { seconds: 1 } }"), invalid + "stages[0]");
  EXPECT_EQ(RefusalOfControl("stages { time { nanos: 999999 } }"), invalid + "stages[0]");
  EXPECT_EQ(RefusalOfControl("stages { moves: -1 " + minute + "}"), invalid + "stages[0].moves");
  EXPECT_EQ(RefusalOfControl("stages {" + minute + "} stages {" + minute + "}"),
            invalid + "stages[0].moves");
  EXPECT_EQ(RefusalOfControl("stages {" + minute + "} black_stages { delay { nanos: -1 } }"),
            invalid + "black_stages[0].delay");
  EXPECT_EQ(RefusalOfControl("stages { time { seconds: 9223372036854775807 } }"),
            invalid + "stages[0].time");
}

TEST(Clocks, HaveLimits) {
  EXPECT_EQ(RefusalOfControl("stages { time { seconds: 31536001 } }"),
            "LIMIT_EXCEEDED game.time_control.stages[0].time");
  std::string stages;
  for (int i = 0; i < 65; ++i) stages += "stages { moves: 1 time { seconds: 1 } } ";
  EXPECT_EQ(RefusalOfControl(stages), "LIMIT_EXCEEDED game.time_control.stages");

  const std::string year = "game { time_control { stages { time { seconds: 31536000 } } } }";
  EXPECT_EQ(Refusal(HandleApplyMove, year + " move: 'e4' elapsed { seconds: 4294968 }"),
            "LIMIT_EXCEEDED elapsed");
  EXPECT_EQ(Refusal(HandleCheckMove, year + " move: 'e4' elapsed { seconds: -1 }"),
            "INVALID_FIELD elapsed");
}

}  // namespace
}  // namespace matas
