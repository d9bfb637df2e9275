#include <chrono>
#include <string>
#include <vector>

#include "absl/strings/escaping.h"
#include "google/protobuf/util/time_util.h"
#include "gtest/gtest.h"
#include "service/api/engine/best_move.h"
#include "tests/service/api/support.h"

namespace matas {
namespace {

using std::chrono::milliseconds;

// White has used all but `left_millis` of an hour.
std::string TimedGame(int left_millis) {
  return absl::StrCat("game { moves: ['e4', 'e5'] move_millis: [", 3'600'000 - left_millis,
                      ", 0] time_control { stages { time { seconds: 3600 } } } } ");
}

int64_t ThinkMillis(const std::string& request, const TestCall& call = {}) {
  return google::protobuf::util::TimeUtil::DurationToMilliseconds(
      Reply(HandleFindBestMove, request, call).think_time());
}

TEST(Rating, IsFrom500To2500AndNotWithALevel) {
  for (const std::string rating : {"0", "499", "2501", "-2147483648", "1500 level: 5"}) {
    EXPECT_EQ(Refusal(HandleFindBestMove, "game {} rating: " + rating), "INVALID_FIELD rating");
  }
}

TEST(Rating, ListsHumanMovesInTheGamesOwnUci) {
  const v1::FindBestMoveResponse response = Reply(HandleFindBestMove, R"(
      game { variant: VARIANT_CHESS960 start_fen: '3k4/pppp4/8/8/8/8/5PPP/5K1R w H - 0 20' }
      rating: 1500 search_moves: ['O-O', 'h3'])");
  ASSERT_EQ(response.human_moves_size(), 2);
  EXPECT_THAT((std::vector{response.human_moves(0).uci(), response.human_moves(1).uci()}),
              testing::UnorderedElementsAre("f1h1", "h2h3"));
  EXPECT_NEAR(response.human_moves(0).percent() + response.human_moves(1).percent(), 100, 1e-9);
}

TEST(Manners, ComeWithALevelOrARatingOnly) {
  const std::string lost = R"(game { start_fen: 'r2qk2r/ppp5/8/8/8/8/PPP5/4K3 w - - 0 40' } )";
  const v1::FindBestMoveResponse level = Reply(HandleFindBestMove, lost + "level: 10");
  EXPECT_TRUE(level.resigns() && level.has_move() && level.has_think_time());
  EXPECT_EQ(level.human_moves_size(), 0);
  EXPECT_TRUE(Reply(HandleFindBestMove, lost + "rating: 900 draw_offered: true").accepts_draw());
  const v1::FindBestMoveResponse engine =
      Reply(HandleFindBestMove, lost + "limits { depth: 3 } draw_offered: true");
  EXPECT_FALSE(engine.resigns() || engine.accepts_draw() || engine.has_think_time());
}

TEST(ThinkTime, FollowsTheRequestsClockOrElseTheGames) {
  EXPECT_GT(ThinkMillis(TimedGame(3'000'000) + "rating: 1500"), 1000);
  EXPECT_LE(ThinkMillis(TimedGame(1000) + "rating: 1500"), 200);
  EXPECT_EQ(ThinkMillis(TimedGame(0) + "rating: 1500"), 0);
  EXPECT_LE(ThinkMillis(TimedGame(3'000'000) +
                        "rating: 1500 limits { clock { remaining { seconds: 1 } } }"),
            200);
}

TEST(ThinkTime, DoesNotDependOnTheWait) {
  const std::string request = "game {} rating: 700 limits { clock { remaining { seconds: 900 } } }";
  TestCall late;
  late.call.arrival -= std::chrono::seconds(200);
  EXPECT_EQ(ThinkMillis(request, late), ThinkMillis(request));
}

TEST(GameClock, BudgetsASearchThatHasNoLimits) {
  const auto stats = [](const std::string& request) {
    return Reply(HandleFindBestMove, request).stats();
  };
  EXPECT_EQ(stats(TimedGame(200)).stop_reason(), v1::STOP_REASON_TIME);
  EXPECT_EQ(stats(TimedGame(0)).nodes(), 256);
  EXPECT_EQ(stats(TimedGame(0) + "limits { nodes: 3000 }").nodes(), 3000);
}

TEST(GameClock, IsSeenByTheScheduler) {
  const TestCall call;
  const auto cost = [&](const std::string& request) {
    return CostOfFindBestMove(Parsed<v1::FindBestMoveRequest>(request), call.context);
  };
  EXPECT_EQ(cost(TimedGame(300)).start_within, milliseconds(150));
  EXPECT_GT(cost(TimedGame(3'000'000)).cpu, milliseconds(10'000));
  EXPECT_LT(cost(TimedGame(3'000'000) + "rating: 2000").cpu, milliseconds(3));
}

TEST(Memory, ComesBackOnlyWhenSentAndJunkCountsAsEmpty) {
  const auto search = [](const std::string& fields) {
    v1::FindBestMoveResponse response =
        Reply(HandleFindBestMove, "game { moves: 'e4' } limits { nodes: 5000 } " + fields);
    response.mutable_stats()->clear_elapsed();
    return response;
  };
  EXPECT_EQ(search("").memory(), "");
  EXPECT_EQ(search("level: 3 memory: ''").memory(), "");
  const v1::FindBestMoveResponse first = search("memory: ''");
  EXPECT_NE(first.memory(), "");
  EXPECT_EQ(search("memory: 'junk'").SerializeAsString(), first.SerializeAsString());

  const std::string again = "memory: '" + absl::CEscape(first.memory()) + "'";
  EXPECT_EQ(search(again).SerializeAsString(), search(again).SerializeAsString());
  EXPECT_NE(search(again).memory(), first.memory());
}

}  // namespace
}  // namespace matas
