#include <chrono>
#include <string>
#include <string_view>

#include "gtest/gtest.h"
#include "service/api/coach/hint.h"
#include "service/api/coach/review.h"
#include "tests/service/api/support.h"

namespace matas {
namespace {

// The error that ends the review, or OK.
absl::Status RunReview(std::string_view text, const Context& context) {
  const auto request = Parsed<v1::ReviewGameRequest>(text);
  const auto producer = HandleReviewGame(request, context);
  if (!producer.ok()) return producer.status();
  for (;;) {
    v1::ReviewGameResponse reply;
    const absl::StatusOr<bool> more = (*producer)->Next(context, reply);
    if (!more.value_or(false)) return more.status();
  }
}

TEST(ReviewGame, EndsWithAnErrorWhenItIsCutOff) {
  constexpr std::string_view kRequest = "game { moves: 'e4' } nodes_per_move: 1000";
  EXPECT_TRUE(RunReview(kRequest, TestCall().context).ok());

  TestCall call({.max_search_time = std::chrono::nanoseconds(1)});
  EXPECT_EQ(ReasonOf(RunReview(kRequest, call.context)), "LIMIT_EXCEEDED");
  call.call.reply_by = call.call.arrival;
  EXPECT_EQ(RunReview(kRequest, call.context).code(), absl::StatusCode::kDeadlineExceeded);
  call.interruption = Interruption::kShutdown;
  EXPECT_EQ(ReasonOf(RunReview(kRequest, call.context)), "SHUTTING_DOWN");
  call.interruption = Interruption::kDisplaced;
  EXPECT_EQ(ReasonOf(RunReview(kRequest, call.context)), "OVERLOADED");
}

std::string FirstTip(const std::string& game, const std::string& text) {
  const auto response = Reply(HandleGetHint, "game {" + game + "} limits { nodes: 5000 } " + text);
  return response.tips().empty() ? "" : response.tips(0).message();
}

TEST(GetHint, InflectsLithuanian) {
  const std::string lithuanian = "text { language: 'lt' }";
  EXPECT_EQ(FirstTip("moves: ['e4', 'e5', 'Nf3', 'Qg5']", lithuanian),
            "Laimėkite medžiagos: jūsų žirgas kerta langelyje g5 stovinčią valdovę.");
  EXPECT_EQ(FirstTip("moves: ['e4', 'e5', 'Bc4', 'Nc6', 'Qh5']", lithuanian),
            "Varžovas grasina eiti valdove į langelį f7 ir paskelbti matą. Šis ėjimas tam "
            "sutrukdo.");
}

TEST(GetHint, ListsTheTargetsOfAFork) {
  EXPECT_EQ(FirstTip("start_fen: '2q3k1/5ppp/2r5/3N4/8/8/PP3PPP/3R2K1 w'", ""),
            "A fork: from e7 your knight attacks the pieces on c6, c8 and g8 at once, and wins "
            "material.");
}

TEST(GetHint, WritesThePlanInThePlayersLetters) {
  const auto response = Reply(HandleGetHint, R"(
      game { start_fen: 'r5k1/5ppp/8/8/8/8/4R3/4R1K1 w' } limits { nodes: 5000 }
      text { piece_letters: PIECE_LETTERS_GERMAN })");
  ASSERT_EQ(response.tips_size(), 2);
  EXPECT_EQ(response.tips(0).message(),
            "This move forces checkmate in at most 2 moves, whatever your opponent does.");
  EXPECT_EQ(response.tips(1).message(),
            "Plan ahead: if your opponent answers Txe8, you can go on with Txe8#.");
}

TEST(GetHint, NamesTheFieldAtFault) {
  EXPECT_EQ(Refusal(HandleGetHint, "game {} touched_squares: 'j9'"),
            "INVALID_FIELD touched_squares[0]");
  EXPECT_EQ(Refusal(HandleGetHint, "game {} limits { nodes: 0 }"), "INVALID_FIELD limits.nodes");
  EXPECT_EQ(Refusal(HandleGetHint, "game { moves: ['f3', 'e5', 'g4', 'Qh4'] }"), "GAME_OVER game");
}

}  // namespace
}  // namespace matas
