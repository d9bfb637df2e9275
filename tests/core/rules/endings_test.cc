#include <optional>
#include <string_view>

#include "core/rules/status.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

using enum Ruleset;
using enum Termination;

GameStatus Status(std::string_view fen, std::string_view line, Ruleset ruleset) {
  return StatusOf(GameOf(line, Fen(fen), ruleset));
}

TEST(Endings, CheckmateAndStalemateEndEveryGame) {
  for (const Ruleset ruleset : {kOnline, kOverTheBoard, kAnalysis}) {
    EXPECT_EQ(StatusOf(GameOf("f3 e5 g4 Qh4#", Position::Start(), ruleset)).outcome,
              (Outcome{kCheckmate, Color::kBlack}));
    EXPECT_EQ(Status("7k/8/5K2/8/8/8/8/6Q1", "Qg6", ruleset).outcome, Outcome{kStalemate});
  }
}

TEST(Endings, HopelessPositionsAreDrawnExceptInAnalysis) {
  constexpr std::string_view kKings = "k7/8/8/8/8/8/8/K7";
  constexpr std::string_view kWall = "4k3/8/8/1p2p2p/1P2P2P/8/8/4K3";
  EXPECT_EQ(Status(kKings, "", kOverTheBoard).outcome, Outcome{kInsufficientMaterial});
  EXPECT_EQ(Status(kWall, "", kOnline).outcome, Outcome{kDeadPosition});
  EXPECT_FALSE(Status(kKings, "", kAnalysis).outcome);
  EXPECT_FALSE(Status(kWall, "", kAnalysis).outcome);
}

TEST(Endings, FiftyMovesEndAnOnlineGameAndAreClaimedElsewhere) {
  constexpr std::string_view kFen = "6k1/5ppp/8/8/8/8/7P/R3K3 w - - 98 120";
  EXPECT_FALSE(Status(kFen, "Ra2", kOnline).outcome);
  EXPECT_FALSE(Status(kFen, "Ra2", kOverTheBoard).can_claim_fifty_moves);
  EXPECT_FALSE(Status(kFen, "Ra2 h6", kOnline).outcome);
  EXPECT_EQ(Status(kFen, "Ra2 Kh8", kOnline).outcome, Outcome{kFiftyMoves});
  EXPECT_FALSE(Status(kFen, "Ra2 Kh8", kOnline).can_claim_fifty_moves);
  for (const Ruleset ruleset : {kOverTheBoard, kAnalysis}) {
    EXPECT_FALSE(Status(kFen, "Ra2 Kh8", ruleset).outcome);
    EXPECT_TRUE(Status(kFen, "Ra2 Kh8", ruleset).can_claim_fifty_moves);
  }
}

TEST(Endings, SeventyFiveMovesNeedNoClaimButYieldToMate) {
  constexpr std::string_view kFen = "6k1/5ppp/8/8/8/8/7P/R3K3 w - - 149 120";
  EXPECT_FALSE(Status(kFen, "", kOverTheBoard).outcome);
  EXPECT_EQ(Status(kFen, "Ra2", kOverTheBoard).outcome, Outcome{kSeventyFiveMoves});
  EXPECT_EQ(Status(kFen, "Ra2", kOnline).outcome, Outcome{kSeventyFiveMoves});
  EXPECT_FALSE(Status(kFen, "Ra2", kAnalysis).outcome);
  EXPECT_EQ(Status(kFen, "Ra8#", kOverTheBoard).outcome, (Outcome{kCheckmate, Color::kWhite}));
}

TEST(Endings, TheEarliestOfSeveralIsReported) {
  EXPECT_EQ(Status("k7/2K5/1B6/8/8/8/8/8 b", "", kOnline).outcome, Outcome{kStalemate});
  EXPECT_EQ(Status("6k1/8/8/8/8/8/8/R5K1 w - - 92 100", "Ra2 Kh8 Ra1 Kg8 Ra2 Kh8 Ra1 Kg8", kOnline)
                .outcome,
            Outcome{kThreefoldRepetition});
}

}  // namespace
}  // namespace matas
