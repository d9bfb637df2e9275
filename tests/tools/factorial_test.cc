#include "tools/match/factorial.h"

#include <string>
#include <vector>

#include "core/base/random.h"
#include "gtest/gtest.h"

namespace matas {
namespace {

Factorial NewExperiment() { return Factorial({{"gain", 0, 5}, {"loss", 2, -1}, {"idle", 0, 9}}); }

// Each unit of the first two options is worth a hundredth of a point, or seven Elo.
void PlayPairs(int pairs, Factorial& experiment) {
  while (experiment.pairs() < pairs) {
    const auto [plus, minus] = experiment.NextTrial();
    Random luck(1'000'000 + experiment.pairs());
    const int percent = 50 + plus[0] - minus[0] + plus[1] - minus[1];
    experiment.Record(luck.Percent(percent) ? 2 : -2);
  }
}

TEST(Factorial, TellsEachFactorsEffectFromTheOthers) {
  Factorial experiment = NewExperiment();
  PlayPairs(20'000, experiment);
  const std::vector<Factorial::Effect> effects = experiment.Effects();
  EXPECT_NEAR(effects[0].elo, 35, 7);
  EXPECT_NEAR(effects[1].elo, -21, 7);
  EXPECT_NEAR(effects[2].elo, 0, 7);
  EXPECT_NEAR(effects[2].margin, 4.8, 0.1);
}

TEST(Factorial, ResumesExactly) {
  Factorial whole = NewExperiment();
  PlayPairs(77, whole);
  Factorial resumed = NewExperiment();
  ASSERT_EQ(resumed.Load(whole.Save()), absl::OkStatus());
  PlayPairs(200, whole);
  PlayPairs(200, resumed);
  EXPECT_EQ(resumed.Save(), whole.Save());
}

TEST(Factorial, RefusesAnImpossibleLead) {
  EXPECT_EQ(NewExperiment().Load("1\n3\n").message(), "expected a lead from -2 to 2, not: 3");
}

TEST(Factor, IsANameAndTwoNumbers) {
  EXPECT_EQ(Factor::Parse("Move Overhead:-3:4")->first, -3);
  for (const std::string text : {"", "Hash", "Hash:1", "Hash:1:x", "Hash:1:2:3"}) {
    EXPECT_EQ(Factor::Parse(text).status().message(), "expected name:first:second, not: " + text);
  }
}

}  // namespace
}  // namespace matas
