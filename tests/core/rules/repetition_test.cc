#include <string>
#include <string_view>

#include "core/rules/status.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

// The knights go out and come back, `times` times.
std::string Shuffle(int times) {
  std::string line;
  for (int time = 0; time < times; ++time) line += " Nf3 Nf6 Ng1 Ng8 ";
  return line;
}

GameStatus Status(std::string_view line, Ruleset ruleset) {
  return StatusOf(GameOf(line, Position::Start(), ruleset));
}

TEST(Repetition, ThreefoldEndsAnOnlineGameAndIsClaimedElsewhere) {
  EXPECT_FALSE(Status(Shuffle(1), Ruleset::kOnline).outcome);
  EXPECT_EQ(Status(Shuffle(2), Ruleset::kOnline).outcome,
            Outcome{Termination::kThreefoldRepetition});
  EXPECT_FALSE(Status(Shuffle(1), Ruleset::kOverTheBoard).can_claim_repetition);
  EXPECT_TRUE(Status(Shuffle(2), Ruleset::kOverTheBoard).can_claim_repetition);
}

TEST(Repetition, FivefoldNeedsNoClaim) {
  EXPECT_FALSE(Status(Shuffle(3), Ruleset::kOverTheBoard).outcome);
  EXPECT_EQ(Status(Shuffle(4), Ruleset::kOverTheBoard).outcome,
            Outcome{Termination::kFivefoldRepetition});
  EXPECT_FALSE(Status(Shuffle(4), Ruleset::kAnalysis).outcome);
}

TEST(Repetition, AGameThatPlayedOnIsJudgedByItsLastPosition) {
  EXPECT_FALSE(Status(Shuffle(4) + "e4", Ruleset::kOnline).outcome);
}

TEST(Repetition, CastlingRightsMakePositionsDiffer) {
  EXPECT_EQ(GameOf("e4 e5 Ke2 Ke7 Ke1 Ke8 Ke2 Ke7 Ke1 Ke8").RepetitionCount(), 2);
}

TEST(Repetition, EnPassantMakesPositionsDifferOnlyIfItIsLegal) {
  EXPECT_EQ(GameOf("e4 a6 e5 d5 Nf3 Nc6 Ng1 Nb8").RepetitionCount(), 1);
  EXPECT_EQ(GameOf("d5 Nf3 Kh8 Ng1 Kg8", Fen("4r1k1/3p4/8/4P3/8/8/8/4K1N1 b")).RepetitionCount(),
            2);
}

TEST(Repetition, IsCountedThroughTheLongestGame) {
  EXPECT_EQ(GameOf(Shuffle(Game::kMaxPlies / 4)).RepetitionCount(), Game::kMaxPlies / 4 + 1);
}

TEST(Game, KeepsTheHashesSinceTheLastCaptureOrPawnMove) {
  const Game game = GameOf("Nf3 e5 Nc3 Nc6");
  ASSERT_EQ(game.recent_hashes().size(), 3);
  EXPECT_EQ(game.recent_hashes().front(), After("Nf3 e5").hash());
  EXPECT_EQ(game.recent_hashes().back(), game.position().hash());
}

}  // namespace
}  // namespace matas
