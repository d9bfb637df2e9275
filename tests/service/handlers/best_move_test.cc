#include "service/handlers/best_move.h"

#include <chrono>
#include <string>

#include "gtest/gtest.h"
#include "tests/service/support.h"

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
  call.context.arrival -= std::chrono::hours(2);
  EXPECT_EQ(StopReasonIn(call, "move_time { seconds: 3600 }"), v1::STOP_REASON_TIME);
}

TEST(FindBestMove, AnswersWhenTheDeadlineIsNear) {
  TestCall call;
  call.context.reply_by = call.context.arrival;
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

TEST(FindBestMove, RefusesAGameThatHasEnded) {
  EXPECT_EQ(Refusal(HandleFindBestMove, "game { start_fen: '7k/8/8/8/8/8/8/7K' }"),
            "GAME_OVER game");
}

}  // namespace
}  // namespace matas
