#include "core/coach/review.h"

#include <string_view>
#include <vector>

#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

std::vector<MoveReview> ReviewAll(Reviewer& reviewer, const RunSearch& search) {
  std::vector<MoveReview> reviews;
  while (!reviewer.done()) reviews.push_back(reviewer.Next(search).value());
  return reviews;
}

std::vector<MoveReview> Review(const Game& game, int first_ply = 0) {
  Searcher searcher;
  Reviewer reviewer(game, first_ply, 3000);
  return ReviewAll(reviewer, RunOn(searcher));
}

TEST(Review, UsesTheScaleOfLichess) {
  EXPECT_EQ(JudgementOfLoss(-3), Judgement::kGood);
  EXPECT_EQ(JudgementOfLoss(4.99), Judgement::kGood);
  EXPECT_EQ(JudgementOfLoss(5), Judgement::kInaccuracy);
  EXPECT_EQ(JudgementOfLoss(9.99), Judgement::kInaccuracy);
  EXPECT_EQ(JudgementOfLoss(10), Judgement::kMistake);
  EXPECT_EQ(JudgementOfLoss(14.99), Judgement::kMistake);
  EXPECT_EQ(JudgementOfLoss(15), Judgement::kBlunder);
  EXPECT_EQ(AccuracyOfLoss(-3), 100);
  EXPECT_NEAR(AccuracyOfLoss(10), 63.58, 0.01);
  EXPECT_EQ(AccuracyOfLoss(100), 0);
}

TEST(Review, RefutesABlunderAndPraisesTheMate) {
  const Game game = GameOf("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#");
  const std::vector<MoveReview> reviews = Review(game);
  ASSERT_EQ(reviews.size(), 7);
  EXPECT_EQ(reviews[5].judgement, Judgement::kBlunder);
  EXPECT_NE(reviews[5].best, reviews[5].played);
  EXPECT_EQ(reviews[5].after.mate_in(), -1);
  EXPECT_EQ(reviews[5].refutation, std::vector{game.moves().back()});
  EXPECT_EQ(reviews[6].judgement, Judgement::kBest);
  EXPECT_EQ(reviews[6].after, -Score::Checkmated());
}

TEST(Review, EitherOfTwoMatesIsBest) {
  for (const std::string_view mate : {"Ra8#", "Rb8#"}) {
    const MoveReview review = Review(GameOf(mate, Fen("7k/6pp/8/8/8/8/8/RR5K w"))).front();
    EXPECT_EQ(review.judgement, Judgement::kBest);
    EXPECT_EQ(review.best, review.played);
  }
}

TEST(Review, DrawingAWonGameIsABlunder) {
  const Position won = Fen("7k/8/8/8/8/8/8/K4Q2 w");
  for (const std::string_view line : {"Qf7", "Kb1 Kh7 Ka1 Kh8 Kb1 Kh7 Ka1 Kh8 Kb1"}) {
    const MoveReview last = Review(GameOf(line, won, Ruleset::kOverTheBoard)).back();
    EXPECT_EQ(last.judgement, Judgement::kBlunder) << line;
    EXPECT_EQ(last.after, Score(0));
    EXPECT_TRUE(last.refutation.empty());
  }
}

TEST(Review, ADeadPositionIsLevelHoweverLongThePlayersGoOn) {
  const Position start = Fen("4k3/8/8/p1p1p1p1/P1P1P3/6P1/8/3BK3 w");
  for (const MoveReview& review : Review(GameOf("g4 Kd7 Kd2", start))) {
    EXPECT_EQ(review.after, Score(0)) << review.ply;
  }
}

TEST(Review, GoesOnPastADrawThatThePlayersIgnored) {
  EXPECT_EQ(Review(GameOf("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4 e5")).size(), 10);
}

TEST(Review, NeverMarksDownTheEnginesOwnChoice) {
  // An engine that always wants the first move of this game, and always thinks that it is winning.
  const Game game = GameOf("e4 e5 Nf3");
  const RunSearch optimist = [&](const Game& so_far, const SearchRequest&) {
    const Move wanted = so_far.moves().empty() ? game.moves()[0] : Move("a2"_sq, "a3"_sq);
    return SearchResult{.lines = {{{wanted}, Score(1000)}}};
  };
  Reviewer reviewer(game, 0, 1);
  const std::vector<MoveReview> reviews = ReviewAll(reviewer, optimist);
  EXPECT_EQ(reviews[0].judgement, Judgement::kBest);
  EXPECT_EQ(reviews[0].accuracy, 100);
  EXPECT_EQ(reviews[2].judgement, Judgement::kBlunder);

  const PlayerSummary& white = reviewer.summary(Color::kWhite);
  EXPECT_EQ(white.moves, 2);
  EXPECT_EQ(white.blunders, 1);
  EXPECT_DOUBLE_EQ(white.Accuracy(), (100 + reviews[2].accuracy) / 2);
}

TEST(Review, IsTheSameWhereverItBegins) {
  Random random(1);
  const Game game = RandomGame(random, Variant::kChess960, 14);
  const std::vector<MoveReview> whole = Review(game);
  for (const int first_ply : {1, 6, 13}) {
    const std::vector<MoveReview> rest = Review(game, first_ply);
    ASSERT_EQ(rest.size(), whole.size() - first_ply);
    for (const MoveReview& review : rest) {
      const MoveReview& original = whole[review.ply];
      EXPECT_EQ(review.best, original.best);
      EXPECT_EQ(review.before, original.before);
      EXPECT_EQ(review.after, original.after);
      EXPECT_EQ(review.refutation, original.refutation);
    }
  }
}

TEST(Review, GivesNoVerdictFromAnInterruptedSearch) {
  for (const size_t cut_at : {0, 1}) {
    Searcher searcher;
    Reviewer reviewer(GameOf("e4"), 0, 3000);
    EXPECT_FALSE(reviewer.Next([&](const Game& game, SearchRequest request) {
      request.interrupted = [&] { return game.moves().size() == cut_at; };
      return searcher.Search(game, request);
    }));
  }
}

}  // namespace
}  // namespace matas
