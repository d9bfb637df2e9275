#include <chrono>
#include <string>
#include <string_view>
#include <vector>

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

std::vector<v1::ReviewGameResponse> Replies(const std::string& text) {
  const TestCall call;
  const auto producer =
      HandleReviewGame(Parsed<v1::ReviewGameRequest>(text + " nodes_per_move: 5000"), call.context);
  std::vector<v1::ReviewGameResponse> replies(1);
  while ((*producer)->Next(call.context, replies.back()).value()) replies.emplace_back();
  replies.pop_back();
  return replies;
}

std::string LastMessage(const std::string& game, const std::string& language) {
  const auto replies = Replies("game {" + game + "} text { language: '" + language + "' }");
  return replies.at(replies.size() - 2).review().message();
}

TEST(ReviewGame, NamesTheCauseInBothLanguages) {
  const std::string gift = "moves: ['e4', 'Nf6', 'Qg4']";
  EXPECT_EQ(LastMessage(gift, "en"),
            "A blunder. This leaves your queen where the knight on f6 can take it.");
  EXPECT_EQ(
      LastMessage(gift, "lt"),
      "Šiurkšti klaida. Taip pastatote valdovę ten, kur ją gali nukirsti varžovo žirgas iš f6.");
  EXPECT_EQ(LastMessage("moves: ['e4', 'e5', 'Qh5', 'Nc6', 'Qxe5+']", "en"),
            "A blunder. This loses a queen for a pawn: the knight on c6 takes your queen on e5, "
            "which nothing defends.");
  EXPECT_EQ(LastMessage("moves: ['f3', 'e5', 'g4']", "en"),
            "A blunder. This allows checkmate at once: the queen goes to h4, and your king cannot "
            "escape.");
}

TEST(ReviewGame, APawnTakenElsewhereIsNoPriceForAQueen) {
  EXPECT_EQ(
      LastMessage("moves: ['e4', 'e5', 'Ba6', 'Nxa6', 'Na3', 'Nf6', 'Nb5', 'c6', 'Nd4', 'exd4', "
                  "'Ne2', 'Nc7', 'Nc3', 'dxc3', 'Qg4']",
                  "en"),
      "A blunder. This leaves your queen where the knight on f6 can take it.");
}

TEST(ReviewGame, ReportsPuzzlesAndTheAnnotatedGameOnlyIfAsked) {
  const std::string game = "game { moves: ['e4', 'e5', 'Bc4', 'Nc6', 'Qh5', 'Nf6', 'Qh3'] }";
  const auto plain = Replies(game);
  EXPECT_FALSE(plain.at(6).review().has_puzzle());
  EXPECT_FALSE(plain.at(7).summary().has_pgn_game());

  const auto replies = Replies(game + " include_puzzles: true include_pgn: true");
  const v1::MoveReview& missed = replies.at(6).review();
  EXPECT_EQ(missed.player(), v1::COLOR_WHITE);
  EXPECT_EQ(missed.phase(), v1::PHASE_OPENING);
  EXPECT_TRUE(missed.score_before().exact());
  EXPECT_EQ(missed.remarks(0).kind(), v1::REMARK_KIND_MISSES_MATE);
  EXPECT_THAT(missed.puzzle(), IsMessage(R"(
      fen: 'r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4'
      solution: 'h5f7')"));
  const v1::ReviewSummary& summary = replies.at(7).summary();
  EXPECT_THAT(summary.key_plies(), testing::IsSupersetOf({5, 6}));
  EXPECT_TRUE(summary.has_opening());
  EXPECT_LT(summary.white().weighted_accuracy_percent(), summary.white().accuracy_percent());
  EXPECT_EQ(summary.pgn_game().game().moves_size(), 7);
  EXPECT_THAT(summary.pgn_game().nodes(6).nags(), testing::ElementsAre(4));
  EXPECT_THAT(summary.pgn_game().nodes(6).comment(), testing::EndsWith(missed.message()));
}

std::string FirstTip(const std::string& game, const std::string& text) {
  const auto response = Reply(HandleGetHint, "game {" + game + "} limits { nodes: 5000 } " + text);
  return response.tips().empty() ? "" : response.tips(0).message();
}

TEST(GetHint, InflectsLithuanian) {
  const std::string lithuanian = "text { language: 'lt' }";
  EXPECT_EQ(FirstTip("moves: ['e4', 'e5', 'Bc4', 'Nc6', 'Qh5']", lithuanian),
            "Atsargiai: varžovas grasina eiti valdove į f7 ir paskelbti matą, o šis ėjimas tam "
            "sutrukdo.");
}

TEST(GetHint, NamesTheMenOfAFork) {
  const auto response =
      Reply(HandleGetHint,
            "game { start_fen: '4k3/5ppp/q7/1N6/8/8/PP3PPP/6K1 w' } limits { nodes: 5000 }");
  EXPECT_EQ(response.tips(0).message(),
            "Win a queen: after Nc7+, your knight on c7 attacks the king and the queen at once (a "
            "fork).");
  EXPECT_THAT(response.tips(0).motifs(), testing::ElementsAre(v1::MOTIF_FORK));
}

TEST(GetHint, WritesMovesInThePlayersLetters) {
  const auto response = Reply(HandleGetHint, R"(
      game { start_fen: 'r5k1/5ppp/8/8/8/8/4R3/4R1K1 w' } limits { nodes: 5000 }
      text { piece_letters: PIECE_LETTERS_GERMAN })");
  ASSERT_EQ(response.tips_size(), 2);
  EXPECT_EQ(response.tips(0).message(),
            "Force checkmate in at most 2 moves: after Te8+ Txe8, your rook goes to e8, and the "
            "king is shut in behind its own men (a back-rank mate).");
  EXPECT_EQ(response.tips(1).message(),
            "Plan ahead: if your opponent answers Txe8 (rook takes rook), you can go on with Txe8# "
            "(rook takes rook).");
}

TEST(GetHint, NamesTheFieldAtFault) {
  EXPECT_EQ(Refusal(HandleGetHint, "game {} touched_squares: 'j9'"),
            "INVALID_FIELD touched_squares[0]");
  EXPECT_EQ(Refusal(HandleGetHint, "game {} limits { nodes: 0 }"), "INVALID_FIELD limits.nodes");
  EXPECT_EQ(Refusal(HandleGetHint, "game { moves: ['f3', 'e5', 'g4', 'Qh4'] }"), "GAME_OVER game");
}

}  // namespace
}  // namespace matas
