#include "tools/match/spsa.h"

#include <cmath>

#include "core/base/random.h"
#include "gtest/gtest.h"

namespace matas {
namespace {

constexpr int kSteps = 5000;

Spsa NewRun() {
  return {{{"low", 20, 0, 200}, {"too high", 900, -1000, 1000}, {"at edge", 3, 0, 5}},
          kSteps,
          0.05,
          0.01};
}

// Best at 120, -200 and as high as may be.
double Strength(const std::vector<int>& values) {
  return -std::pow((values[0] - 120) / 100.0, 2) - std::pow((values[1] + 200) / 1000.0, 2) +
         values[2] / 40.0;
}

void PlayUntil(int steps, Spsa& spsa) {
  while (spsa.steps_done() < steps) {
    const SelfPlay::Trial trial = spsa.NextTrial();
    ASSERT_LE(std::max(trial.plus[2], trial.minus[2]), 5);
    Random luck(1'000'000 + spsa.steps_done());
    const int percent = 50 + static_cast<int>(100 * (Strength(trial.plus) - Strength(trial.minus)));
    spsa.Step(luck.Percent(percent) ? 1 : -1);
  }
}

TEST(Spsa, FindsTheBestValuesThroughNoise) {
  Spsa spsa = NewRun();
  PlayUntil(kSteps, spsa);
  EXPECT_TRUE(spsa.finished());
  EXPECT_NEAR(spsa.values()[0], 120, 15);
  EXPECT_NEAR(spsa.values()[1], -200, 150);
  EXPECT_GT(spsa.values()[2], 4.5);
}

TEST(Spsa, ResumesExactly) {
  Spsa whole = NewRun();
  PlayUntil(77, whole);
  Spsa resumed = NewRun();
  ASSERT_EQ(resumed.Load(whole.Save()), absl::OkStatus());
  PlayUntil(200, whole);
  PlayUntil(200, resumed);
  EXPECT_EQ(resumed.values(), whole.values());
}

TEST(Spsa, RefusesTheStateOfAnotherRun) {
  EXPECT_EQ(NewRun().Load("7\nlow 1\n").message(), "expected a count of steps and 3 parameters");
  for (const std::string line : {"lower 1", "low 201", "low nan"}) {
    EXPECT_EQ(NewRun().Load("7\n" + line + "\ntoo high 1\nat edge 1\n").message(),
              "expected low from 0 to 200, not: " + line);
  }
}

}  // namespace
}  // namespace matas
