#include "core/coach/hint.h"

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/coach/activity.h"
#include "core/coach/ideas.h"
#include "core/coach/parries.h"
#include "core/coach/principles.h"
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

std::optional<Tip> Parried(const Position& position, std::string_view line, std::string_view threat,
                           int threat_value, int depth = 10) {
  Searcher searcher;
  return FindParry(Game(position), LineOf(position, line), depth,
                   LineOf(position.Pass(), threat, threat_value), RunOn(searcher));
}

Hint HintFor(const Game& game, const std::vector<Square>& touched = {}, int nodes = 5000) {
  Searcher searcher;
  return FindHint(game, touched, {.nodes = nodes}, RunOn(searcher));
}

std::vector<Tip::Fact> Facts(const Hint& hint) {
  std::vector<Tip::Fact> facts;
  for (const Tip& tip : hint.tips) {
    if (tip.fact != kPlansAhead) facts.push_back(tip.fact);
  }
  return facts;
}

std::optional<Tip::Fact> FactOf(const std::optional<Tip>& tip) {
  return tip ? std::optional(tip->fact) : std::nullopt;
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

TEST(Activity, OfPiecesPawnsAndTheKing) {
  const auto fact = [](std::string_view fen, std::string_view move) {
    return FactOf(Principle(FindActivity, Fen(fen), move));
  };
  EXPECT_EQ(fact("6k1/pp3ppp/8/8/8/8/PP3PPP/R5K1 w", "Rd1"), kTakesOpenFile);
  EXPECT_EQ(fact("6k1/pp3ppp/8/8/8/8/PP3PPP/3R2K1 w", "Rd7"), kReachesSeventhRank);
  EXPECT_EQ(fact("6k1/pp3ppp/8/8/4P3/2N5/8/6K1 w", "Nd5"), kTakesOutpost);
  EXPECT_EQ(fact("6k1/ppp2ppp/8/8/4P3/2N5/8/6K1 w", "Nd5"), kGainsScope);
  EXPECT_EQ(fact("6k1/pp3ppp/8/8/8/8/8/N5K1 w", "Nb3"), kGainsScope);
  EXPECT_EQ(fact("6k1/pp3ppp/8/8/8/1N6/8/6K1 w", "Na1"), std::nullopt);
  EXPECT_EQ(fact("6k1/5ppp/8/P7/8/8/8/6K1 w", "a6"), kPushesPassedPawn);
  EXPECT_EQ(fact("6k1/8/1p6/8/P7/8/8/6K1 w", "a5"), kChallengesPawn);
  EXPECT_EQ(fact("r5k1/5ppp/8/8/8/8/5PPP/6K1 w", "h3"), kMakesLuft);
  EXPECT_EQ(fact("8/8/4k3/8/8/4K3/4P3/8 w", "Ke4"), kTakesOpposition);
  EXPECT_EQ(fact("r5k1/p7/8/8/8/8/P7/R5K1 w", "Kf2"), kCentralizesKing);
  EXPECT_EQ(fact("q5k1/p7/8/8/8/8/P7/R5K1 w", "Kf2"), std::nullopt);
}

TEST(Exchange, ATradeThatCostsAPawnIsNoSacrificeOfThePiece) {
  const Position position = Fen("r5k1/p4ppp/K2np3/3pP3/3P2P1/5N2/Pr3P1P/RR6 b");
  EXPECT_EQ(FactOf(FindExchange(position, LineOf(position, "Rb6+ Rxb6 axb6+ Kxb6"))), kOffersTrade);
}

TEST(Hint, AKnightOfferedForAPawnWinsNoPawn) {
  const Hint hint = HintFor(Game(Fen("8/8/1K6/5kp1/8/4PN2/2P5/8 w")), {}, 60'000);
  EXPECT_EQ(std::ranges::count(hint.tips, kWins, &Tip::fact), 0);
}

TEST(Exchange, EveryCaptureIsATradeOrASacrifice) {
  const auto fact = [](std::string_view moves, std::string_view line, int value = 0) {
    return FactOf(FindExchange(After(moves), LineOf(After(moves), line, value)));
  };
  EXPECT_EQ(fact("e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6 dxc6"), kTrades);
  EXPECT_EQ(fact("e4 e5 Nf3 Nf6", "Nxe5 Nxe4"), kTakesInTurn);
  EXPECT_EQ(fact("e4 e5 Bc4 Nc6", "Bxf7+ Kxf7 Nf3 d6"), kSacrifices);
  EXPECT_EQ(fact("e4 e5 Bc4 Nc6", "Bxf7+ Kxf7 Nf3 d6", -600), kGivesUp);
  EXPECT_EQ(fact("e4 e5 Bc4 d6 a3", "Be6 Bxe6 fxe6"), kOffersTrade);
  EXPECT_EQ(fact("e4 e5", "Nf3 Nc6"), std::nullopt);
}

TEST(NewThreat, IsOfMateOrOfAManThatWasSafe) {
  EXPECT_EQ(Squares(Principle(FindNewThreat, After("e4 e5 Bc4 Nc6"), "Qh5"), kThreatensMate),
            "h5 f7 e8");
  EXPECT_EQ(Squares(Principle(FindNewThreat, After("e4 e5"), "Nf3"), kAttacks), "f3 e5");
  EXPECT_FALSE(Principle(FindNewThreat, After("e4 e5 Nf3 a6"), "a3"));
  EXPECT_FALSE(Principle(FindNewThreat, After("e4 e5 Bc4 Nf6"), "Qh5"));  // The queen hangs.
}

TEST(Parry, Mate) {
  const Position position = After("e4 e5 Bc4 Nc6 Qh5");
  EXPECT_EQ(Squares(Parried(position, "g6", "Qxf7#", kMate - 1), kStopsMateInOne), "h5 f7 e8");
  EXPECT_FALSE(Parried(position, "Nf6", "Qxf7#", kMate - 1));
}

TEST(Parry, ALongerMateOnlyAfterADeepSearch) {
  const Position position = Fen("r5k1/5ppp/8/8/8/8/4R3/4R1K1 b");
  EXPECT_EQ(Squares(Parried(position, "h6", "Re8+ Rxe8 Rxe8#", kMate - 3), kStopsMate), "e2 e8 g8");
  EXPECT_FALSE(Parried(position, "h6", "Re8+ Rxe8 Rxe8#", kMate - 3, /*depth=*/2));
  EXPECT_FALSE(Parried(position, "Rb8", "Re8+ Rxe8 Rxe8#", kMate - 3));
}

TEST(Parry, NotAMateThatACheckOnlyPutsOff) {
  EXPECT_FALSE(Parried(After("e4 e5 Bc4 Nc6 d4 a6 Qh5"), "Bb4+ c3", "Qxf7#", kMate - 1));
}

TEST(Parry, AQueenEvenAtTheCostOfAPawn) {
  const Position position = After("e4 d5 exd5 Qxd5 Nf3 e5 Nc3");
  EXPECT_EQ(Squares(Parried(position, "Qd8 Nxe5 Bd6 d4", "Nxd5 c6", 1500), kRescues), "c3 d5");
}

TEST(Parry, Material) {
  const Position pawn = After("e4 e5 Nf3");
  EXPECT_EQ(Squares(Parried(pawn, "Nc6 Bb5", "Nxe5 d6 Nf3", 300), kProtects), "f3 e5");
  EXPECT_FALSE(Parried(pawn, "a6 Bc4", "Nxe5 d6 Nf3", 300));
  const Position queen = After("e4 d5 exd5 Qxd5 Nc3");
  EXPECT_EQ(Squares(Parried(queen, "Qa5 d4", "Nxd5 e6", 1500), kRescues), "c3 d5");
  EXPECT_FALSE(Parried(queen, "Qb5", "Nxd5 e6", 1500));
}

TEST(Parry, AFork) {
  const Position position = Fen("r3k3/5ppp/8/3N4/8/8/5PPP/6K1 b");
  EXPECT_EQ(Squares(Parried(position, "Kd7 g3", "Nc7+ Kd7 Nxa8 h5", 600), kStopsTactic), "d5 c7");
  EXPECT_FALSE(Parried(Fen("q3k3/5ppp/8/1N6/8/8/5PPP/6K1 b"), "h6 g3", "Nc7+ Kd7 Nxa8 h5", 600));
}

TEST(Hint, NamesAMateAndNothingElse) {
  const Hint hint = HintFor(GameOf("f3 e5 g4"));
  ASSERT_EQ(hint.tips.size(), 1);
  EXPECT_EQ(Squares(hint.tips[0], kMates), "e1 h4 d8");
}

TEST(Hint, NamesAForcedMateAndItsPlan) {
  const Hint hint = HintFor(Game(Fen("r5k1/5ppp/8/8/8/8/4R3/4R1K1 w")));
  ASSERT_EQ(hint.tips.size(), 2);
  EXPECT_EQ(Squares(hint.tips[0], kForcesMate), "e2 e8 g8");
  EXPECT_EQ(hint.tips[0].tactic->Motifs(), std::vector{Motif::kBackRankMate});
  EXPECT_EQ(Squares(hint.tips[1], kPlansAhead), "e1 a8 e8");
}

TEST(Hint, DoesNotCountALongMateButPlaysTheQuickest) {
  const Hint hint = HintFor(Game(Fen("8/8/8/4k3/8/8/8/KR6 w")), {}, 1);
  EXPECT_GT(hint.line.score.mate_in(), kLongestCountedMate);
  EXPECT_NE(hint.tips.at(0).fact, kForcesMate);
}

TEST(Hint, GivesNoOpeningAdviceBesideAWin) {
  const Hint hint = HintFor(GameOf("e4 e5 Nf3 Qg5"));
  EXPECT_EQ(Facts(hint), std::vector{kWins});
}

TEST(Hint, FindsTheThreatBySearch) {
  EXPECT_EQ(HintFor(GameOf("e4 e5 Bc4 Nc6 Qh5")).tips.at(0).fact, kStopsMateInOne);
  EXPECT_EQ(HintFor(GameOf("e4 d5 exd5 Qxd5 Nc3")).tips.at(0).fact, kRescues);
  EXPECT_EQ(Squares(HintFor(GameOf("d4 e6 c4 Bb4+")).tips.at(0), kEscapesCheck), "e1 b4");
  const Hint two_knights = HintFor(GameOf("e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5"), {}, 30'000);
  EXPECT_EQ(two_knights.tips.at(0).other.square, "f7"_sq);
}

TEST(Hint, HonoursTouchMoveAndDoesNotPraiseAMoveThatIsMated) {
  const Hint hint = HintFor(GameOf("e4 e5 Bc4 Nc6 Qh5"), {"a7"_sq});
  EXPECT_EQ(hint.line.moves.front().from(), "a7"_sq);
  EXPECT_EQ(Facts(hint), std::vector{kHonoursTouch});
}

TEST(Hint, FollowsAPass) {
  Game game = GameOf("e4 e5 Nf3", Position::Start(), Ruleset::kAnalysis);
  game.Play(Move::None());
  EXPECT_EQ(HintFor(game).tips.at(0).fact, kWins);
}

TEST(Hint, IsLegalAndWellFormedInAnyPositionAtAnyBudget) {
  Random random(7);
  int explained = 0;
  for (int i = 0; i < 150; ++i) {
    const Game game = RandomGame(random, i % 2 == 0 ? Variant::kStandard : Variant::kChess960, i);
    if (CountLegalMoves(game.position()) == 0) continue;
    const Hint hint = HintFor(game, {}, 1 + random.Below(1000));
    const Move move = hint.line.moves.front();
    ASSERT_TRUE(IsLegal(game.position(), move));
    EXPECT_LE(Facts(hint).size(), 3);
    explained += Facts(hint).empty() ? 0 : 1;
    std::set<TipKind> kinds;
    for (const Tip& tip : hint.tips) {
      EXPECT_TRUE(tip.squares);
      EXPECT_TRUE(kinds.insert(KindOf(tip.fact)).second) << i;
    }
    EXPECT_EQ(Facts(hint) == std::vector{kMates}, IsCheckmate(game.position().Play(move)));
  }
  EXPECT_GT(explained, 125);
}

}  // namespace
}  // namespace matas
