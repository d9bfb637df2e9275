#include "core/coach/annotations.h"

#include <algorithm>
#include <string>

#include "core/board/legal_moves.h"
#include "core/coach/scores.h"
#include "core/pgn/record.h"
#include "core/pgn/writer.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

MoveReview ReviewOf(const Position& position, int ply, Move move, Score after) {
  return {ply, position, Phase::kOpening, move, move, after, after};
}

TEST(Annotations, AreScoresForWhiteAndForFaultsAGlyphACommentAndALine) {
  const Game game = GameOf("f3 e5 g4 Qh4#");
  Annotations annotations(game, 1);
  annotations.Add(ReviewOf(After("f3"), 1, game.moves()[1], Centipawns(105)), "Best.");
  MoveReview blunder = ReviewOf(After("f3 e5"), 2, game.moves()[2], -Score(kMate - 1));
  blunder.judgement = Judgement::kBlunder;
  blunder.better_line = {Move("b1"_sq, "c3"_sq), Move("d7"_sq, "d5"_sq)};
  annotations.Add(blunder, "Oh.");
  annotations.Add(ReviewOf(After("f3 e5 g4"), 3, game.moves()[3], -Score::Checkmated()), "Mate!");

  std::string pgn = *WritePgn(annotations.Annotate(game));
  std::ranges::replace(pgn, '\n', ' ');
  EXPECT_NE(pgn.find("1. f3 e5 { [%eval -1.05] } 2. g4 $4 { [%eval #-1] Oh. } ( 2. Nc3 d5 ) "
                     "2... Qh4# 0-1"),
            std::string::npos)
      << pgn;
}

TEST(Annotations, OfTheLongestGameOfBlundersCanStillBeExported) {
  for (const int plies : {5000, Game::kMaxPlies}) {
    const Game dance = GameOf("Nf3 Nf6 Ng1 Ng8");
    Game game(Position::Start(), Ruleset::kAnalysis);
    if (plies == Game::kMaxPlies)
      game.set_time_control({.stages = {{.time = Millis(360'000'123)}}});
    for (int ply = 0; ply < plies; ++ply) game.Play(dance.moves()[ply % 4]);

    Annotations annotations(game, 0);
    Position position = game.start();
    for (int ply = 0; const Move move : game.moves()) {
      MoveReview review = ReviewOf(position, ply++, move, Centipawns(-9999));
      review.judgement = Judgement::kBlunder;
      for (Position side = position; std::ssize(review.better_line) < kMostTacticPlies;) {
        review.better_line.push_back(LegalMoves(side)[0]);
        side = side.Play(review.better_line.back());
      }
      annotations.Add(review, std::string(ply % 2 == 0 ? 1 : 250, 'x'));
      position = position.Play(move);
    }
    PgnGame record = annotations.Annotate(game);
    EXPECT_LE(record.nodes.size(), kMaxPgnNodes);
    EXPECT_EQ(record.nodes[plies - 1].nags.size(), 1);
    EXPECT_FALSE(record.nodes.front().comment.empty());
    PgnGame main_line = RecordOf(game);
    AddClocks(game, main_line);
    for (int ply = 0; ply < plies; ++ply) record.nodes[ply].clock = main_line.nodes[ply].clock;
    EXPECT_TRUE(WritePgn(record).ok()) << plies;
  }
}

}  // namespace
}  // namespace matas
