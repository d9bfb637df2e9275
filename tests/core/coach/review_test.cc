#include "core/coach/review.h"

#include <algorithm>
#include <string_view>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/coach/best_line.h"
#include "core/coach/remarks.h"
#include "core/coach/scores.h"
#include "core/tactics/gain.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

using enum RemarkKind;

std::vector<MoveReview> ReviewAll(Reviewer& reviewer, const RunSearch& search) {
  std::vector<MoveReview> reviews;
  while (!reviewer.done()) reviews.push_back(reviewer.Next(search).value());
  return reviews;
}

Reviewer ReviewerOf(const Game& game, int first_ply = 0, int nodes = 3000) {
  return {game, {first_ply, nodes, /*puzzles=*/true}, OpeningBook::BuiltIn()};
}

std::vector<MoveReview> Review(const Game& game, int first_ply = 0, int nodes = 3000) {
  Searcher searcher;
  Reviewer reviewer = ReviewerOf(game, first_ply, nodes);
  return ReviewAll(reviewer, RunOn(searcher));
}

MoveReview ReviewLast(const Game& game) {
  return Review(game, static_cast<int>(game.moves().size()) - 1, 20'000).front();
}

MoveReview ReviewLast(std::string_view fen, std::string_view moves) {
  return ReviewLast(GameOf(moves, Fen(fen)));
}

bool Has(const MoveReview& review, RemarkKind kind) {
  return std::ranges::count(review.remarks, kind, &Remark::kind) == 1;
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

// As if a search had found `played` to be two pawns worse than `best`.
std::vector<Remark> CausesOf(const Game& game, std::string_view played, std::string_view best) {
  const auto line = [&](std::string_view text, int centipawns) {
    const Game rest = GameOf(text, game.position());
    return Line{{rest.moves().begin(), rest.moves().end()}, Centipawns(centipawns)};
  };
  return FindCauses(game, {.played = line(played, -100),
                           .best = line(best, 100),
                           .runner_up = std::nullopt,
                           .before = Centipawns(100),
                           .after = Centipawns(-100)});
}

TEST(Review, AnAnswerThatTheMoveForcesIsNotCalledStrong) {
  EXPECT_EQ(CausesOf(GameOf("e4 d6"), "Bb5+ c6 Be2", "d4 Nf6").at(0).detail,
            Remark::Detail::kEmptyCheck);
  EXPECT_EQ(CausesOf(GameOf("e4 e5 Nf3 Nc6 Bb5 a6"), "Bxc6 dxc6 O-O f6", "Ba4 Nf6").at(0).detail,
            Remark::Detail::kPoorTrade);
}

TEST(Review, SaysWhatAStrongAnswerDoes) {
  using enum Remark::Detail;
  const Game game = GameOf("e4 e5 Nf3 Nc6 Bc4 Bc5");
  const Remark pin = CausesOf(GameOf("e4 e5 Nf3 d6"), "a3 Bg4 Be2", "d4 exd4").at(0);
  EXPECT_EQ(pin.detail, kAllowsPin);
  EXPECT_EQ(pin.target.role, Role::kKnight);
  EXPECT_EQ(pin.man.role, Role::kQueen);
  EXPECT_EQ(CausesOf(game, "Ng1 Qf6 Nf3", "c3 Nf6").at(0).detail, kAllowsMateThreat);
  EXPECT_EQ(CausesOf(game, "a3 Nf6 d3", "c3 d6").at(0).detail, kAllowsThreat);
}

TEST(Review, TakingBackWithTheWrongManLosesWhatItGuarded) {
  const Game game(Fen("r2R2k1/p3qppp/Q7/1B2n3/4p1b1/P3P3/1BP2PPP/R5K1 b"));
  const Remark cause = CausesOf(game, "Qxd8 Bxe5 h6 h3 Bh5 a4", "Rxd8 h3 Bh5 a4 h6 a5").at(0);
  EXPECT_EQ(cause.kind, kLosesMaterial);
  EXPECT_EQ(cause.tactic->gain->won, std::vector{Role::kKnight});
}

TEST(Review, HangingAPieceIsAFaultHoweverFarBehind) {
  const Game behind = GameOf("e4 e5 Ba6 Nxa6 Na3 Nf6 Nb5 c6 Nd4 exd4 Ne2 Nc7 Nc3");
  EXPECT_TRUE(Has(ReviewLast(behind), kLosesMaterial));
  EXPECT_GE(ReviewLast("r4rk1/ppp2ppp/1n6/4p3/2P3Q1/3PB1P1/3K3P/R4B2 b", "Nd7").judgement,
            Judgement::kMistake);
}

TEST(Review, AHungPieceIsNotExcusedByOneThatTheBestLineShedsLater) {
  const Position position = GameOf("e4 e5 Ba6 Nxa6 Na3 Nf6 Nb5 c6 Nd4 exd4 Ne2 Nc7").position();
  const auto line = [&](std::string_view text, int centipawns) {
    const Game rest = GameOf(text, position);
    return Line{{rest.moves().begin(), rest.moves().end()}, Centipawns(centipawns)};
  };
  const Line best = line("d3 Bb4+ Kf1 Ne6 e5 Nd5 Nxd4 Nxd4", -780);
  EXPECT_TRUE(DropsMaterial(position, line("Nc3 dxc3 O-O Be7 a3 O-O", -1030), best));
  EXPECT_FALSE(DropsMaterial(position, line("Nc3 dxc3 O-O Be7 a3 O-O", -850), best));
}

TEST(Review, AManThatTheMoveTookWasNotMissed) {
  const Game game(Fen("rnbqk1nr/ppp4p/4p3/4Ppp1/2pP4/5N2/PP1N1PPP/R2QKB1R w"));
  EXPECT_EQ(
      std::ranges::count(CausesOf(game, "Bxc4 g4 Ng1 Qxd4 Qe2 Nc6", "h3 Nc6 Nxc4 Qe7 Be2 Bd7"),
                         kMissesMaterial, &Remark::kind),
      0);
}

TEST(Review, TakingAManWithOneThatIsThenLostStillMissesIt) {
  const Game game(Fen("6k1/5ppp/4p3/3n4/2P5/8/5PPP/3Q2K1 w"));
  EXPECT_EQ(std::ranges::count(CausesOf(game, "Qxd5 exd5 cxd5 Kf8", "cxd5 exd5 Qxd5 Kf8"),
                               kMissesMaterial, &Remark::kind),
            1);
}

TEST(Review, APawnThatPromotesByCapturingTradesNoQueen) {
  const Game game(Fen("1q1r2k1/P4ppp/8/8/8/8/5PPP/4R1K1 w"));
  EXPECT_EQ(std::ranges::count(CausesOf(game, "axb8=Q Rxb8 h3 h6", "axb8=R Rxb8 h3 h6"),
                               Remark::Detail::kPoorTrade, &Remark::detail),
            0);
}

TEST(Review, ACaptureThatWasMissedComesBeforeALaterLossOfItsSize) {
  const Game game(Fen("rnbqk1nr/ppp2ppp/4p3/4P3/2pP4/8/PP1N1PPP/R2QKBNR b"));
  const auto causes = CausesOf(game, "f5 Ngf3 Nc6 Bxc4 Nge7 Nb3 a6", "Qxd4 Ngf3 Qd5 Be2 b5 a3 Nc6");
  ASSERT_EQ(causes.size(), 2);
  EXPECT_EQ(causes[0].kind, kMissesMaterial);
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

TEST(Review, GivingTheQueenAwayIsABlunderHoweverTheGameStands) {
  const MoveReview behind =
      ReviewLast(GameOf("e4 e5 Ba6 Nxa6 Na3 Nf6 Nb5 c6 Nd4 exd4 Ne2 Nc7 Nc3 dxc3 bxc3 Ne6 Qg4"));
  EXPECT_EQ(behind.judgement, Judgement::kBlunder);
  EXPECT_EQ(behind.remarks.at(0).kind, kLosesMaterial);
  EXPECT_EQ(behind.refutation, std::vector{Move("f6"_sq, "g4"_sq)});
  EXPECT_LT(behind.Accuracy(), 55);
  EXPECT_EQ(ReviewLast("1k6/ppp5/8/8/8/8/PPP2PPP/RN1QKBNR w", "Qd6").judgement,
            Judgement::kBlunder);
}

TEST(Review, MissingAShortMateIsAFaultUnlessOneIsStillForced) {
  const MoveReview slow = ReviewLast("6k1/5ppp/8/8/8/8/5PPP/RR1Q2K1 w", "h3");
  EXPECT_EQ(slow.judgement, Judgement::kMistake);
  EXPECT_EQ(slow.remarks.at(0).kind, kMissesMate);
  EXPECT_EQ(slow.puzzle.value().moves.size(), 1);
  EXPECT_EQ(ReviewLast("7k/8/6K1/8/8/8/8/R7 w", "Rb1").judgement, Judgement::kGood);
}

TEST(Review, AllowingAShortMateIsAFaultIfItCouldBeAvoided) {
  const MoveReview careless = ReviewLast("3qr1k1/5ppp/8/8/8/8/5PPP/5NK1 w", "Ng3");
  EXPECT_TRUE(IsFault(careless.judgement));
  EXPECT_EQ(careless.remarks.at(0).kind, kAllowsMate);
  EXPECT_FALSE(IsFault(ReviewLast("6k1/8/8/8/8/r7/1r5P/7K w", "h4").judgement));
}

TEST(Review, ASoundSacrificeIsNoFault) {
  const MoveReview review = ReviewLast("4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k", "Qb8+");
  EXPECT_EQ(review.judgement, Judgement::kBest);
  EXPECT_TRUE(Has(review, kSacrifice));
}

TEST(Review, KeepingAKnownResultIsNoFault) {
  const MoveReview wrong_bishop = ReviewLast("7k/8/8/7P/8/8/4B3/4K3 w", "h6");
  EXPECT_FALSE(IsFault(wrong_bishop.judgement));
  EXPECT_EQ(wrong_bishop.before, Score(0));
  EXPECT_TRUE(wrong_bishop.before_is_exact && wrong_bishop.after_is_exact);
  // The queen for the last piece.
  EXPECT_FALSE(IsFault(ReviewLast("8/8/3k4/3r4/8/8/6PP/3QK2R w", "Qxd5+").judgement));
}

TEST(Review, WithThreeMenAChangeOfResultIsABlunder) {
  const MoveReview review = ReviewLast("4k3/8/8/4K3/4P3/8/8/8 w", "Kd4");
  EXPECT_EQ(review.judgement, Judgement::kBlunder);
  EXPECT_TRUE(review.before.is_win());
  EXPECT_TRUE(review.after_is_exact);
  EXPECT_EQ(review.remarks.at(0).detail, Remark::Detail::kWinToDraw);
}

TEST(Review, AWinThatTheMoveCountCutsShortIsADraw) {
  EXPECT_EQ(ReviewLast("8/8/8/4k3/8/8/8/KR6 w - - 90 80", "Rb4").before, Score(0));
}

TEST(Review, SaysWhatAQuietFaultGivesUp) {
  const MoveReview review = ReviewLast(GameOf("e4 e5 Ke2"));
  ASSERT_EQ(review.remarks.size(), 1);
  EXPECT_EQ(review.remarks[0].detail, Remark::Detail::kGivesUpCastling);
}

TEST(Review, LearnsFromAnAnswerThatWasFoundOverTheBoard) {
  // Byrne against Fischer, New York 1956.
  Searcher searcher;
  Reviewer reviewer = ReviewerOf(
      GameOf("Nf3 Nf6 c4 g6 Nc3 Bg7 d4 O-O Bf4 d5 Qb3 dxc4 Qxc4 c6 e4 Nbd7 Rd1 Nb6 Qc5 Bg4 Bg5 Na4 "
             "Qa3 Nxc3 bxc3 Nxe4"),
      20, 60'000);
  EXPECT_TRUE(IsFault(reviewer.Next(RunOn(searcher)).value().judgement));
}

TEST(Review, DroppingARookIsAMistakeEvenFarBehind) {
  const MoveReview review =
      ReviewLast("2br1rk1/6p1/ppQ1p2p/8/1P2N3/1B2B3/PP3PPP/R4RK1 b - - 0 22", "Rd2");
  EXPECT_GE(review.judgement, Judgement::kMistake);
  EXPECT_EQ(review.remarks.at(0).kind, kLosesMaterial);
}

TEST(Review, TheBestMoveIsNotOneThatIsMatedAsWell) {
  const MoveReview review =
      ReviewLast("r2k1b1r/pp2pp1p/3pb1p1/1B6/3nP3/N7/PqP3PP/3KB2R w - - 2 15", "c3");
  EXPECT_TRUE(IsFault(review.judgement));
  EXPECT_EQ(review.remarks.at(0).kind, kAllowsMate);
}

TEST(Review, NamesAStalemate) {
  EXPECT_EQ(ReviewLast("7k/8/5K2/8/8/8/8/6Q1 w", "Qg6").remarks.at(0).kind, kStalemates);
}

TEST(Review, NotesBookForcedAndOnlyGoodMoves) {
  EXPECT_TRUE(Has(ReviewLast(GameOf("e4 c5")), kBook));
  EXPECT_TRUE(Has(ReviewLast(GameOf("e4 f6 Qh5+ g6")), kForced));
  EXPECT_TRUE(Has(ReviewLast(GameOf("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 b5 Bb3")), kOnlyGoodMove));
  EXPECT_FALSE(Has(ReviewLast(GameOf("f3 e5 g4")), kBook));
}

TEST(Review, ACaptureIsAFeatIfItsDefenderIsPinned) {
  const auto is_feat = [](std::string_view fen) {
    return Has(ReviewLast(fen, "Rxe5"), kOnlyGoodMove);
  };
  EXPECT_TRUE(is_feat("r2k3r/ppp2ppp/3p4/4n3/8/7P/PPP2PP1/3RR1K1 w"));
  EXPECT_FALSE(is_feat("r1k4r/pppp1ppp/8/4n3/8/7P/PPP2PP1/3RR1K1 w"));
}

TEST(Review, MakesAPuzzleOnlyOfAWinWithOneSolution) {
  const MoveReview review = ReviewLast(GameOf("h3", Fen("q3k3/5ppp/8/1N6/8/8/PP3PPP/6K1 w")));
  EXPECT_EQ(review.remarks.at(0).kind, kMissesMaterial);
  EXPECT_EQ(review.puzzle.value().moves.size(), 3);
  EXPECT_EQ(review.puzzle->Motifs(), std::vector{Motif::kFork});
  // Either rook takes the queen.
  const MoveReview twice = ReviewLast("3r2k1/5pp1/7p/R2q3R/8/7P/5PP1/6K1 w", "Kh2");
  EXPECT_TRUE(Has(twice, kMissesMaterial));
  EXPECT_FALSE(twice.puzzle);
  // The fork wins a rook, but the passed pawn wins too.
  const MoveReview won = ReviewLast("8/2N2pkp/3r2p1/p4p2/1P6/6P1/5P1P/R5K1 w", "Ra4");
  EXPECT_TRUE(Has(won, kMissesMaterial));
  EXPECT_FALSE(won.puzzle);
}

TEST(Review, GoesThroughPasses) {
  Game game = GameOf("e4 e5 Nf3", Position::Start(), Ruleset::kAnalysis);
  game.Play(Move::None());
  game.Play(Move::None());
  game.Play(MoveOf(game.position(), "Qg5"));
  game.Play(Move::None());
  const std::vector<MoveReview> reviews = Review(game);
  ASSERT_EQ(reviews.size(), 7);
  EXPECT_TRUE(reviews[6].played.is_none());
  EXPECT_EQ(reviews[6].best, Move("f3"_sq, "g5"_sq));
  EXPECT_TRUE(Has(reviews[6], kMissesMaterial));
}

TEST(Review, PhasesNeverGoBack) {
  EXPECT_EQ(PhaseAt(After("e4 e5 Nf3 Nc6")), Phase::kOpening);
  EXPECT_EQ(PhaseAt(After("e4 e5 Nf3 Nc6"), Phase::kMiddlegame), Phase::kMiddlegame);
  EXPECT_EQ(PhaseAt(After("e4 e5 Nf3 a6 Bc4 b6 O-O c6 d3 d6 Nc3 f6 Be3 g6 Qd2")),
            Phase::kMiddlegame);
  EXPECT_EQ(PhaseAt(Fen("r3k3/pp6/8/8/8/8/PP6/R3K3 w")), Phase::kEndgame);
}

TEST(Review, IsWellFormedInAnyGame) {
  Random random(5);
  for (int i = 0; i < 6; ++i) {
    const Game game = RandomGame(random, i % 2 == 0 ? Variant::kStandard : Variant::kChess960, 90);
    const std::vector<MoveReview> reviews = Review(game, 0, 1 + 150 * i);
    for (const MoveReview& review : reviews) {
      SCOPED_TRACE(testing::Message() << "game " << i << ", ply " << review.ply);
      if (review.ply > 0) {
        EXPECT_EQ(review.before, -reviews[review.ply - 1].after);
      }
      EXPECT_EQ(review.judgement == Judgement::kBest, review.best == review.played);
      const auto causes = std::ranges::count_if(
          review.remarks, [](const Remark& remark) { return remark.kind <= kWorsensPosition; });
      EXPECT_EQ(causes > 0, IsFault(review.judgement));
      EXPECT_TRUE(causes == 1 || !Has(review, kWorsensPosition));
      EXPECT_LE(review.refutation.size(), kMostTacticPlies);
      Position position = review.position.Play(review.played);
      for (const Move move : review.refutation) {
        ASSERT_TRUE(IsLegal(position, move));
        position = position.Play(move);
      }
    }
  }
}

// The analysis looks eight plies ahead, so these games have no run of eight good moves.
TEST(Review, ABestMoveLeavesTheScoreAsItIs) {
  int best_moves = 0;
  for (const char* moves : {"e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5",
                            "e4 e5 Nf3 Qg5 Nxg5 Nf6 Qh5 Nxh5 Ba6 Nxa6 d4 Bb4+ c3 Be7"}) {
    for (const MoveReview& review : Review(GameOf(moves))) {
      if (review.judgement != Judgement::kBest || review.before.is_mate()) continue;
      ++best_moves;
      EXPECT_EQ(review.after, review.before) << moves << ", ply " << review.ply;
    }
  }
  EXPECT_GT(best_moves, 0);
}

MoveReview Scored(int ply, int before, int after, double loss) {
  const Move none = Move::None();
  MoveReview review = {ply,
                       ply % 2 == 0 ? After("") : After("e4"),
                       Phase::kOpening,
                       none,
                       none,
                       Centipawns(before),
                       Centipawns(after)};
  review.loss = loss;
  review.judgement = JudgementOfLoss(loss);
  return review;
}

TEST(ReviewSummary, WeighsABlunderMoreThanTheMeanDoes) {
  ReviewSummary summary;
  EXPECT_EQ(summary.WeightedAccuracy(Color::kWhite), 100);
  summary.Add(Scored(0, 0, 0, 0));
  summary.Add(Scored(1, 0, 0, 0));
  summary.Add(Scored(2, 0, -300, 25.1));
  summary.Add(Scored(3, 300, 300, 0));
  // The moves score 100 and 32.4, and weigh 0.5 and 12.
  EXPECT_NEAR(summary.WeightedAccuracy(Color::kWhite), (35.1 + 48.9) / 2, 0.1);
  EXPECT_NEAR(summary.player(Color::kWhite).Accuracy(), 65.7, 0.1);
  EXPECT_NEAR(summary.WeightedAccuracy(Color::kBlack), 100, 0.01);
  EXPECT_EQ(summary.player(Color::kWhite).blunders, 1);
}

TEST(ReviewSummary, KeepsTheFiveCostliestFaultsInOrder) {
  ReviewSummary summary;
  for (int ply = 0; const double loss : {11, 40, 7, 12, 30, 13, 20, 0}) {
    summary.Add(Scored(ply++, 0, 0, loss));
  }
  EXPECT_EQ(summary.KeyPlies(), (std::vector{1, 3, 4, 5, 6}));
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
      EXPECT_EQ(review.judgement, original.judgement);
      EXPECT_EQ(review.phase, original.phase);
      EXPECT_EQ(review.before, original.before);
      EXPECT_EQ(review.after, original.after);
      EXPECT_EQ(review.refutation, original.refutation);
    }
  }
}

TEST(Review, GivesNoVerdictFromAnInterruptedSearch) {
  for (const size_t cut_at : {0, 1}) {
    Searcher searcher;
    Reviewer reviewer = ReviewerOf(GameOf("e4"));
    EXPECT_FALSE(reviewer.Next([&](const Game& game, SearchRequest request) {
      request.interrupted = [&] { return game.moves().size() == cut_at; };
      return searcher.Search(game, request);
    }));
  }
}

}  // namespace
}  // namespace matas
