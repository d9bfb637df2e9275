#include "service/api/engine/best_move.h"

#include <chrono>
#include <string>
#include <vector>

#include "gtest/gtest.h"
#include "service/api/engine/analysis.h"
#include "tests/service/api/support.h"

namespace matas {
namespace {

v1::StopReason StopReasonIn(TestCall& call, const std::string& limits) {
  return Reply(HandleFindBestMove, "game {} limits {" + limits + "}", call).stats().stop_reason();
}

TEST(FindBestMove, GivesALineForEachSearchMoveAtMost) {
  const v1::FindBestMoveResponse response = Reply(HandleFindBestMove, R"(
      game { moves: ['e4', 'd5', 'Qg4'] } limits { depth: 3 } line_count: 2000000000
      search_moves: ['a6', 'Bxg4', 'c8g4'] text { piece_letters: PIECE_LETTERS_GERMAN })");
  ASSERT_EQ(response.lines_size(), 2);
  EXPECT_EQ(response.move().localized_san(), "Lxg4");
  EXPECT_LT(response.lines(0).score().centipawns(), -300);
  EXPECT_LT(response.lines(0).score().white_win_percent(), 25);
  EXPECT_EQ(response.lines(1).moves(0).uci(), "a7a6");
  EXPECT_EQ(response.stats().depth(), 3);
  EXPECT_EQ(response.stats().engine_version(), kEngineVersion);
}

TEST(FindBestMove, CountsQueueingAgainstTheMoveTime) {
  TestCall call;
  call.call.arrival -= std::chrono::hours(2);
  EXPECT_EQ(StopReasonIn(call, "move_time { seconds: 3600 }"), v1::STOP_REASON_TIME);
}

TEST(FindBestMove, QueueingCostsAClockItsTimeButNotTheMovesThought) {
  TestCall call;
  call.call.arrival -= std::chrono::hours(10);
  EXPECT_EQ(StopReasonIn(call, "depth: 6 clock { remaining { seconds: 72000 } }"),
            v1::STOP_REASON_LIMIT);
  EXPECT_EQ(StopReasonIn(call, "depth: 30 clock { remaining { seconds: 36000 } }"),
            v1::STOP_REASON_TIME);
}

TEST(FindBestMove, IsExpectedToCostWhatItsTightestLimitAllows) {
  const TestCall call;
  const auto cost = [&](const std::string& fields) {
    return CostOfFindBestMove(Parsed<v1::FindBestMoveRequest>("game {} " + fields), call.context);
  };
  using std::chrono::milliseconds;
  EXPECT_LT(cost("level: 3").cpu, milliseconds(5));
  EXPECT_LT(cost("limits { nodes: 1000 move_time { seconds: 9 } }").cpu, milliseconds(5));
  EXPECT_GT(cost("limits { depth: 2147483647 }").cpu, milliseconds(29'000));
  EXPECT_LT(cost("limits { nodes: 9223372036854775807 }").cpu, milliseconds(31'000));
  EXPECT_EQ(cost("limits { clock { remaining { nanos: 300000000 } } }").start_within,
            milliseconds(150));
}

TEST(FindBestMove, AnswersWhenItIsDisplaced) {
  TestCall call;
  call.interruption = Interruption::kDisplaced;
  EXPECT_EQ(StopReasonIn(call, "depth: 99"), v1::STOP_REASON_SERVER_LIMIT);
}

TEST(FindBestMove, AnswersWhenTheDeadlineIsNear) {
  TestCall call;
  call.call.reply_by = call.call.arrival;
  EXPECT_EQ(StopReasonIn(call, "move_time { seconds: 315576000000 }"), v1::STOP_REASON_DEADLINE);
}

TEST(FindBestMove, AnswersWhenTheServerShutsDown) {
  TestCall call;
  call.interruption = Interruption::kShutdown;
  EXPECT_EQ(StopReasonIn(call, "depth: 2147483647"), v1::STOP_REASON_SHUTDOWN);
}

TEST(FindBestMove, NamesTheFieldAtFault) {
  const auto refusal = [](const std::string& fields) {
    return Refusal(HandleFindBestMove, "game {} " + fields);
  };
  EXPECT_EQ(refusal("limits { nodes: 0 }"), "INVALID_FIELD limits.nodes");
  EXPECT_EQ(refusal("limits { depth: -1 }"), "INVALID_FIELD limits.depth");
  EXPECT_EQ(refusal("limits { move_time {} }"), "INVALID_FIELD limits.move_time");
  EXPECT_EQ(refusal("limits { move_time { seconds: 1 nanos: -1 } }"),
            "INVALID_FIELD limits.move_time");
  EXPECT_EQ(refusal("limits { clock {} }"), "INVALID_FIELD limits.clock.remaining");
  EXPECT_EQ(refusal("limits { clock { remaining { seconds: 1 } increment { nanos: -1 } } }"),
            "INVALID_FIELD limits.clock.increment");
  EXPECT_EQ(refusal("limits { clock { remaining { seconds: 1 } moves_to_go: -1 } }"),
            "INVALID_FIELD limits.clock.moves_to_go");
  EXPECT_EQ(refusal("line_count: -1"), "INVALID_FIELD line_count");
  EXPECT_EQ(refusal("search_moves: ['e4', 'e5']"), "ILLEGAL_MOVE search_moves[1]");
}

TEST(Level, IsFromOneToTwenty) {
  for (const std::string level : {"0", "21", "-1"}) {
    EXPECT_EQ(Refusal(HandleFindBestMove, "game {} level: " + level), "INVALID_FIELD level");
  }
}

TEST(Level, IgnoresTheServersDefaultBudget) {
  const TestCall call({.default_nodes = 10});
  EXPECT_EQ(Reply(HandleFindBestMove, "game {} level: 12", call).stats().nodes(),
            Reply(HandleFindBestMove, "game {} level: 12").stats().nodes());
}

TEST(Analyze, OnlyTheLastUpdateSaysWhyItStopped) {
  std::vector<v1::AnalyzeResponse> updates;
  const TestCall call;
  ASSERT_TRUE(HandleAnalyze(Parsed<v1::AnalyzeRequest>("game {} limits { depth: 3 } line_count: 2"),
                            call.context, [&](const auto& update) { updates.push_back(update); })
                  .ok());
  ASSERT_EQ(updates.size(), 4);
  for (int i = 0; i < 3; ++i) {
    EXPECT_EQ(updates[i].lines_size(), 2);
    EXPECT_EQ(updates[i].stats().depth(), i + 1);
    EXPECT_EQ(updates[i].stats().stop_reason(), v1::STOP_REASON_UNSPECIFIED);
  }
  EXPECT_EQ(updates.back().stats().stop_reason(), v1::STOP_REASON_LIMIT);
}

TEST(FindBestMove, RefusesAGameThatHasEnded) {
  EXPECT_EQ(Refusal(HandleFindBestMove, "game { start_fen: '7k/8/8/8/8/8/8/7K' }"),
            "GAME_OVER game");
}

}  // namespace
}  // namespace matas
