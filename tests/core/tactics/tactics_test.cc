#include <optional>
#include <string_view>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/tactics/short_mate.h"
#include "core/tactics/tactic.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

using enum Motif;
using enum Role;
using Motifs = std::vector<Motif>;

std::vector<Move> Moves(const Position& position, std::string_view line) {
  const Game game = GameOf(line, position);
  return {game.moves().begin(), game.moves().end()};
}

std::optional<Tactic> Win(const Game& game, std::string_view line) {
  return FindWin(game, Moves(game.position(), line));
}

Motifs MotifsOfWin(std::string_view fen, std::string_view line) {
  return Win(Game(Fen(fen)), line).value().Motifs();
}

Motifs MotifsOfMate(std::string_view fen, std::string_view line) {
  return MatingTactic(Fen(fen), Moves(Fen(fen), line)).Motifs();
}

TEST(Gain, StopsWhereThePointIsMade) {
  const Tactic tactic = Win(Game(Fen("r3k3/7p/8/3N4/8/8/P7/K7 w")), "Nc7+ Kd7 Nxa8 h5 a4").value();
  EXPECT_EQ(tactic.moves.size(), 3);
  EXPECT_EQ(tactic.gain->value, 500);
  EXPECT_EQ(tactic.gain->won, std::vector{kRook});
}

TEST(Gain, LeavesOutWhatIsMerelyTraded) {
  const Gain gain =
      *Win(Game(Fen("3qk3/7p/8/8/1n6/P7/8/3QK3 w")), "axb4 Qxd1+ Kxd1 h5 b5").value().gain;
  EXPECT_EQ(gain.value, 300);
  EXPECT_EQ(gain.won, std::vector{kKnight});
  EXPECT_TRUE(gain.given.empty());
  EXPECT_EQ(gain.prize_ply, 0);
}

TEST(Gain, DoesNotCountHalfOfATradeThatEndsTheLine) {
  const Position position = After("e4 Nf6 Qg4");
  const Gain gain =
      FindGain(position, Moves(position, "Nxg4 h3 Nh6 d4 e6 Bxh6"), Color::kBlack).value();
  EXPECT_EQ(gain.value, 900);
  EXPECT_TRUE(gain.is_plain);
}

TEST(Gain, IsTheFirstManTakenRatherThanOneThatIsTradedLater) {
  const Position position = Fen("r1bqk2r/pppp1ppp/5n2/2bPp3/2BnP3/4B3/PPP2PPP/RN1QK1NR w");
  const Gain gain =
      FindGain(position, Moves(position, "c3 Nf5 exf5 Bxe3 fxe3 d6 Nf3 a6"), Color::kWhite).value();
  EXPECT_EQ(gain.won, std::vector{kKnight});
  EXPECT_EQ(gain.prize_ply, 2);
}

TEST(Gain, TwoRooksForABishopAreNotOneRookForIt) {
  const Position position = Fen("3r2k1/RQ3ppp/3r4/4p1B1/2P5/3P2P1/3K3P/5B2 b");
  const auto line = Moves(position, "Rxd3+ Bxd3 Rxd3+ Kxd3 h6 Be3 Kh7 Qd5");
  const Gain gain = FindGain(position, line, Color::kWhite).value();
  EXPECT_EQ(gain.won, (std::vector{kRook, kRook}));
  EXPECT_FALSE(gain.is_plain);
}

TEST(Gain, IsNoTradeAndNothingThatIsLostAgain) {
  EXPECT_FALSE(Win(GameOf("e4 d5"), "exd5 Qxd5 Nc3"));
  EXPECT_FALSE(Win(GameOf("e4 d5"), "exd5"));
  EXPECT_FALSE(Win(GameOf("e4 e5 Nf3 Nf6"), "Nxe5 d6 Nf3 Nxe4 d4"));
  // The line stops before Black takes the queen.
  EXPECT_FALSE(Win(GameOf("e4 e5 Nf3 Nf6 Qe2 a6 Qe3 Bc5"), "Nxe5"));
}

TEST(Gain, IsNoneAtThePriceOfStalemate) {
  EXPECT_FALSE(Win(Game(Fen("k7/8/1p6/8/8/8/8/1Q2K3 w")), "Qxb6"));
}

TEST(Gain, CountsEnPassantAndPromotion) {
  EXPECT_EQ(Win(GameOf("d5", Fen("k7/3p4/8/4P3/8/8/8/K7 b")), "exd6 Kb7").value().gain->value, 100);
  EXPECT_EQ(Win(Game(Fen("8/4P3/8/8/8/k7/8/K7 w")), "e8=Q Kb4").value().gain->value, 800);
}

TEST(Punishment, IsNetOfWhatTheMoveTook) {
  const Position position = After("e4 e5 Qh5 Nc6");
  const Tactic tactic = FindPunishment(position, Moves(position, "Qxe5+ Nxe5 d4 Nc6")).value();
  EXPECT_EQ(tactic.moves.size(), 1);
  EXPECT_EQ(tactic.gain->value, 800);
  EXPECT_EQ(tactic.gain->won, std::vector{kQueen});
  EXPECT_EQ(tactic.gain->given, std::vector{kPawn});
  EXPECT_FALSE(FindPunishment(After("e4 d5"), Moves(After("e4 d5"), "exd5 Qxd5 Nc3 Qa5")));
}

TEST(Motif, AHangingPieceIsUndefendedAndNoRecapture) {
  EXPECT_EQ(Win(GameOf("e4 e5 Nf3 Qg5"), "Nxg5 h6 Nf3").value().Motifs(), Motifs{kHangingPiece});
  const Game traded = GameOf("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6");
  const Tactic recapture = Win(traded, "dxc6 d3 f6").value();
  EXPECT_TRUE(recapture.Motifs().empty());
  EXPECT_TRUE(TakesBack(traded, recapture));
}

TEST(Motif, OfWins) {
  EXPECT_EQ(MotifsOfWin("r3k3/7p/8/3N4/8/8/P7/K7 w", "Nc7+ Kd7 Nxa8 h5"), Motifs{kFork});
  EXPECT_EQ(MotifsOfWin("4k3/7p/3p4/4n3/8/8/5P2/K3R3 w", "f4 h5 fxe5 dxe5"), Motifs{kPin});
  EXPECT_EQ(MotifsOfWin("r3k3/7p/8/8/8/8/P7/K5R1 w", "Rg8+ Kd7 Rxa8 h5"), Motifs{kSkewer});
  EXPECT_EQ(MotifsOfWin("3q2k1/5ppp/8/8/8/3B4/P7/K2R4 w", "Bxh7+ Kxh7 Rxd8 g5"),
            Motifs{kDiscoveredAttack});
  EXPECT_EQ(MotifsOfWin("4k3/7p/8/8/8/8/bPP4P/2K5 w", "b3 h5 Kb2 Bxb3 cxb3 h4"),
            Motifs{kTrappedPiece});
  EXPECT_EQ(MotifsOfWin("6k1/6p1/5n2/3b2B1/8/8/P7/K2R4 w", "Bxf6 gxf6 Rxd5 Kf7"),
            Motifs{kRemovesDefender});
  EXPECT_EQ(MotifsOfWin("8/4P3/8/8/8/k7/8/K7 w", "e8=Q Kb4"), Motifs{kPromotion});
}

TEST(Motif, OfMates) {
  EXPECT_EQ(MotifsOfMate("6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#"), Motifs{kBackRankMate});
  EXPECT_EQ(MotifsOfMate("r5k1/5Npp/8/8/8/1Q6/8/4K3 w", "Nh6+ Kh8 Qg8+ Rxg8 Nf7#"),
            (Motifs{kDoubleCheck, kSmotheredMate}));
  EXPECT_EQ(MotifsOfMate("7k/8/6K1/8/8/8/8/R7 w", "Ra8#"), Motifs{});
}

TEST(Motif, AShapeThatTheLineDoesNotUseIsNone) {
  // The knight forks king and rook, but it is the bishop that is won.
  EXPECT_EQ(MotifsOfWin("r3k3/7p/8/3N4/8/7b/P5P1/K7 w", "Nc7+ Kd7 gxh3 Ra5"), Motifs{});
}

std::vector<Move> ShortMate(const Game& game, int effort = 30'000) {
  return FindShortMate(game.position(), LegalMoves(game.position()), ClaimableDraws(game), effort);
}

TEST(ShortMate, IsPlayedOutAgainstTheLongestDefence) {
  const Position position = Fen("r5k1/5Npp/8/8/8/1Q6/8/4K3 w");
  EXPECT_EQ(ShortMate(Game(position)), Moves(position, "Nh6+ Kh8 Qg8+ Rxg8 Nf7#"));
}

TEST(ShortMate, FindsAQuietFirstMoveAndNoStalemate) {
  const Position position = Fen("kbK5/pp6/1P6/8/8/8/8/R7 w");
  EXPECT_EQ(ShortMate(Game(position)).at(0), MoveOf(position, "Ra6"));
  EXPECT_TRUE(ShortMate(Game(Fen("k7/8/1K6/8/8/8/8/2B5 w"))).empty());
}

TEST(ShortMate, YieldsToADrawThatCanBeClaimed) {
  EXPECT_EQ(ShortMate(Game(Fen("7k/8/5K2/8/8/8/8/R7 w - - 97 80"))).size(), 3);
  EXPECT_TRUE(ShortMate(Game(Fen("7k/8/5K2/8/8/8/8/R7 w - - 98 80"))).empty());
}

TEST(ShortMate, FindsAMateInOneWithNoEffortAtAll) {
  EXPECT_EQ(ShortMate(GameOf("f3 e5 g4"), 0).size(), 1);
}

}  // namespace
}  // namespace matas
