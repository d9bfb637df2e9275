#include "tools/match/standings.h"

#include "gtest/gtest.h"

namespace matas {
namespace {

// Three points in four, with a standard deviation of a quarter point a game in each pair.
Standings ThreeQuarters(int pairs) {
  Standings standings;
  for (int pair = 0; pair < pairs; ++pair) standings.AddPair(2, pair % 2 * 2);
  return standings;
}

TEST(Standings, GiveEloWithAMarginFromThePairs) {
  EXPECT_EQ(ThreeQuarters(400).Summary(), "800 games: +600 =0 -200, 75.0%, Elo +191 ± 23");
}

TEST(Standings, TheTestNeedsEvidenceAndPicksTheNearerHypothesis) {
  EXPECT_LT(ThreeQuarters(4).LogLikelihoodRatio(0, 10), Standings::kDecisiveRatio);
  EXPECT_GT(ThreeQuarters(100).LogLikelihoodRatio(0, 10), Standings::kDecisiveRatio);
  EXPECT_LT(ThreeQuarters(400).LogLikelihoodRatio(200, 300), -Standings::kDecisiveRatio);
}

}  // namespace
}  // namespace matas
