#include "service/api/rules/adjudication.h"

#include <string_view>

#include "absl/status/status.h"
#include "gtest/gtest.h"
#include "tests/service/api/support.h"

namespace matas {
namespace {

// Only a search shows this to be a draw: the queen must be taken.
constexpr std::string_view kFlagFall = R"(
  game { start_fen: "7k/6Q1/8/8/8/8/8/K7 b" } event: GAME_EVENT_FLAG_FALL player: COLOR_BLACK)";

TEST(AdjudicateTest, ACancelledCallGetsNoVerdict) {
  TestCall call;
  call.interruption = Interruption::kCancelled;
  EXPECT_TRUE(absl::IsCancelled(RunHandler(HandleAdjudicate, kFlagFall, call).status()));
}

TEST(AdjudicateTest, AShutdownDoesNotChangeTheVerdict) {
  TestCall call;
  call.interruption = Interruption::kShutdown;
  EXPECT_EQ(Reply(HandleAdjudicate, kFlagFall, call).outcome().result(), v1::GAME_RESULT_DRAW);
}

}  // namespace
}  // namespace matas
