#include "core/coach/hint.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/coach/principles.h"
#include "core/coach/tactics.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

using enum Tip::Fact;

// The squares of the tip, if it states this fact.
std::string Squares(const std::optional<Tip>& tip, Tip::Fact fact) {
  return tip && tip->fact == fact ? Names(tip->squares) : "another tip, or none";
}

std::optional<Tip> Principle(auto find, const Position& position, std::string_view move) {
  return find(position, MoveOf(position, move));
}

Line LineOf(const Position& position, std::string_view moves, int value = 0) {
  const Game game = GameOf(moves, position);
  return {{game.moves().begin(), game.moves().end()}, Score(value)};
}

std::optional<Tip> Won(const Game& game, std::string_view line) {
  return FindMaterialWon(game, LineOf(game.position(), line));
}

std::optional<Tip> Parried(const Position& position, std::string_view line, std::string_view threat,
                           int threat_value, int depth = 10) {
  return FindThreatParried(position, LineOf(position, line), depth,
                           LineOf(position.Pass(), threat, threat_value));
}

Hint HintFor(const Game& game, const std::vector<Square>& touched = {}, int nodes = 5000) {
  Searcher searcher;
  return FindHint(game, touched, {.nodes = nodes}, RunOn(searcher));
}

TEST(Principles, KingSafety) {
  EXPECT_EQ(Squares(Principle(FindKingSafety, After("e4 e5 Nf3 Nc6 Bc4 Bc5"), "O-O"),
                    kCastlesBehindPawns),
            "f1 g1 f2 g2 h2");
  EXPECT_EQ(Squares(Principle(FindKingSafety, Fen("r3k3/8/8/8/8/8/8/4K3 b q"), "O-O-O"), kCastles),
            "c8 d8");
  EXPECT_EQ(Squares(Principle(FindKingSafety, After("e4 e5 Nf3 Nc6"), "Bc4"), kPreparesCastling),
            "e1 h1");
  EXPECT_FALSE(Principle(FindKingSafety, After("e4 e5"), "Bc4"));
  EXPECT_FALSE(Principle(FindKingSafety, After("e4 e5 Nf3 Nc6 Rg1 a6 Rh1 h6"), "Bc4"));
}

TEST(Principles, CenterControl) {
  EXPECT_EQ(Squares(Principle(FindCenterControl, After(""), "e4"), kOccupiesCenter), "e4");
  EXPECT_EQ(Squares(Principle(FindCenterControl, After("e4"), "Nf6"), kAttacksCenter), "e4 d5");
  EXPECT_FALSE(Principle(FindCenterControl, After(""), "Nh3"));
  EXPECT_FALSE(Principle(FindCenterControl, After("Nf3 a6"), "Ng5"));
  EXPECT_FALSE(Principle(FindCenterControl, Fen("k7/8/8/8/8/8/4P3/K7 w"), "e4"));
}

TEST(Principles, Development) {
  EXPECT_EQ(Squares(Principle(FindDevelopment, After("e4"), "Nc6"), kDevelops), "c6 b8");
  EXPECT_EQ(Squares(Principle(FindDevelopment, After(""), "g3"), kFreesBishop), "f1 g2");
  EXPECT_FALSE(Principle(FindDevelopment, After("e4 e5"), "g3"));
  EXPECT_FALSE(Principle(FindDevelopment, After("e4 e5"), "Qh5"));
  EXPECT_FALSE(Principle(FindDevelopment, After("Nf3 a6"), "Ne5"));
}

TEST(MaterialWon, ByCaptureRecaptureOrPromotion) {
  EXPECT_EQ(Squares(Won(GameOf("e4 e5 Nf3 Qg5"), "Nxg5 h6 Nf3"), kWinsByCapture), "f3 g5");
  EXPECT_EQ(Squares(Won(GameOf("e4 d5 exd5"), "Qxd5 Nc3 Qa5"), kTakesBack), "d5 d8");
  EXPECT_EQ(Squares(Won(GameOf("d5", Fen("k7/3p4/8/4P3/8/8/8/K7 b")), "exd6 Kb7"), kWinsByCapture),
            "d5 e5 d6");
  EXPECT_EQ(Squares(Won(Game(Fen("8/4P3/8/8/8/k7/8/K7 w")), "e8=Q Kb4"), kPromotes), "e7 e8");
  EXPECT_EQ(
      Squares(Won(Game(Fen("r3k3/1P6/8/8/8/8/8/6K1 w")), "bxa8=Q+ Ke7"), kCapturesAndPromotes),
      "b7 a8");
}

TEST(MaterialWon, ByAForkOrLaterInTheLine) {
  EXPECT_EQ(Squares(Won(Game(Fen("r3k3/7p/8/3N4/8/8/P7/K7 w")), "Nc7+ Kd7 Nxa8 h5"), kForks),
            "c7 a8 e8");
  EXPECT_EQ(Squares(Won(Game(Fen("r3k3/7p/8/8/8/8/P7/K5R1 w")), "Rg8+ Kd7 Rxa8 h5"), kWinsLater),
            "a8");
}

TEST(MaterialWon, LaterNamesTheManWhereItStandsNow) {
  const Game game(Fen("4k3/4q2p/8/8/8/8/P7/K2R1R2 w"));
  EXPECT_EQ(Squares(Won(game, "Rfe1 Qxe1 Rxe1+ Kd7 Kb2"), kWinsLater), "e7");
}

TEST(Mate, ALongOneIsNotNamed) {
  const Position position = Fen("8/8/8/4k3/8/8/8/KR6 w");
  EXPECT_TRUE(FindMate(position, LineOf(position, "Rb4", kMate - 19)));
  EXPECT_FALSE(FindMate(position, LineOf(position, "Rb4", kMate - 21)));
}

TEST(MaterialWon, NotByATradeOrWhatIsLostAgain) {
  EXPECT_FALSE(Won(GameOf("e4 d5"), "exd5 Qxd5 Nc3"));
  EXPECT_FALSE(Won(GameOf("e4 d5"), "exd5"));
  EXPECT_FALSE(Won(GameOf("e4 e5 Nf3 Nf6"), "Nxe5 d6 Nf3 Nxe4 d4"));
  // The line stops before Black takes the queen.
  EXPECT_FALSE(Won(GameOf("e4 e5 Nf3 Nf6 Qe2 a6 Qe3 Bc5"), "Nxe5"));
}

TEST(MaterialWon, NotAtThePriceOfStalemate) {
  EXPECT_FALSE(Won(Game(Fen("k7/8/1p6/8/8/8/8/1Q2K3 w")), "Qxb6"));
}

TEST(ThreatParried, Mate) {
  const Position position = After("e4 e5 Bc4 Nc6 Qh5");
  EXPECT_EQ(Squares(Parried(position, "g6", "Qxf7#", kMate - 1), kStopsMateInOne), "h5 f7 e8");
  EXPECT_FALSE(Parried(position, "Nf6", "Qxf7#", kMate - 1));
}

TEST(ThreatParried, ALongerMateOnlyAfterADeepSearch) {
  const Position position = Fen("r5k1/5ppp/8/8/8/8/4R3/4R1K1 b");
  EXPECT_EQ(Squares(Parried(position, "h6", "Re8+ Rxe8 Rxe8#", kMate - 3), kStopsMate), "e2 e8 g8");
  EXPECT_FALSE(Parried(position, "h6", "Re8+ Rxe8 Rxe8#", kMate - 3, /*depth=*/2));
}

TEST(ThreatParried, NotAMateThatACheckOnlyPutsOff) {
  EXPECT_FALSE(Parried(After("e4 e5 Bc4 Nc6 d4 a6 Qh5"), "Bb4+ c3", "Qxf7#", kMate - 1));
}

TEST(ThreatParried, AQueenEvenAtTheCostOfAPawn) {
  const Position position = After("e4 d5 exd5 Qxd5 Nf3 e5 Nc3");
  EXPECT_EQ(Squares(Parried(position, "Qd8 Nxe5 Bd6 d4", "Nxd5 c6", 1500), kRescues), "c3 d5");
}

TEST(ThreatParried, Material) {
  const Position pawn = After("e4 e5 Nf3");
  EXPECT_EQ(Squares(Parried(pawn, "Nc6 Bb5", "Nxe5 d6 Nf3", 300), kProtects), "f3 e5");
  EXPECT_FALSE(Parried(pawn, "a6 Bc4", "Nxe5 d6 Nf3", 300));
  const Position queen = After("e4 d5 exd5 Qxd5 Nc3");
  EXPECT_EQ(Squares(Parried(queen, "Qa5 d4", "Nxd5 e6", 1500), kRescues), "c3 d5");
  EXPECT_FALSE(Parried(queen, "Qb5", "Nxd5 e6", 1500));
}

TEST(Hint, NamesAMateAndNothingElse) {
  const Hint hint = HintFor(GameOf("f3 e5 g4"));
  ASSERT_EQ(hint.tips.size(), 1);
  EXPECT_EQ(Squares(hint.tips[0], kMates), "e1 h4");
}

TEST(Hint, NamesAForcedMateAndItsPlan) {
  const Hint hint = HintFor(Game(Fen("r5k1/5ppp/8/8/8/8/4R3/4R1K1 w")));
  ASSERT_EQ(hint.tips.size(), 2);
  EXPECT_EQ(Squares(hint.tips[0], kForcesMate), "e2 e8 g8");
  EXPECT_EQ(Squares(hint.tips[1], kPlansAhead), "e1 a8 e8");
}

TEST(Hint, FindsTheThreatBySearch) {
  EXPECT_EQ(HintFor(GameOf("e4 e5 Bc4 Nc6 Qh5")).tips.at(0).fact, kStopsMateInOne);
  EXPECT_EQ(HintFor(GameOf("e4 d5 exd5 Qxd5 Nc3")).tips.at(0).fact, kRescues);
  EXPECT_EQ(Squares(HintFor(GameOf("d4 e6 c4 Bb4+")).tips.at(0), kEscapesCheck), "e1 b4");
}

TEST(Hint, DoesNotSayThatAMateIsStoppedWhileItStands) {
  const Game game(Fen("r5k1/5ppp/8/8/8/8/4R3/4R1K1 b"));
  Searcher searcher;
  const RunSearch blind_to_the_mate = [&](const Game& searched, const SearchRequest& request) {
    if (searched.position().turn() == Color::kWhite) return searcher.Search(searched, request);
    return SearchResult{.lines = {LineOf(game.position(), "Rb8")}, .depth = 20};
  };
  EXPECT_TRUE(FindHint(game, {}, {.nodes = 5000}, blind_to_the_mate).tips.empty());
}

TEST(Hint, HonoursTouchMoveAndDoesNotPraiseAMoveThatIsMated) {
  const Hint hint = HintFor(GameOf("e4 e5 Bc4 Nc6 Qh5"), {"a7"_sq});
  EXPECT_EQ(hint.line.moves.front().from(), "a7"_sq);
  EXPECT_TRUE(hint.tips.empty());
}

TEST(Hint, IsLegalAndHasSquaresInAnyPositionAtAnyBudget) {
  Random random(7);
  int tips = 0;
  for (int i = 0; i < 150; ++i) {
    const Game game = RandomGame(random, i % 2 == 0 ? Variant::kStandard : Variant::kChess960, i);
    if (CountLegalMoves(game.position()) == 0) continue;
    const Hint hint = HintFor(game, {}, 1 + random.Below(1000));
    const Move move = hint.line.moves.front();
    ASSERT_TRUE(IsLegal(game.position(), move));
    for (const Tip& tip : hint.tips) {
      ++tips;
      EXPECT_TRUE(tip.squares);
      EXPECT_EQ(tip.fact == kMates, IsCheckmate(game.position().Play(move)));
    }
  }
  EXPECT_GT(tips, 100);
}

}  // namespace
}  // namespace matas
