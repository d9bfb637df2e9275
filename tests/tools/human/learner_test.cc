#include "tools/train/human/learner.h"

#include <cmath>
#include <memory>
#include <span>
#include <vector>

#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas::opponent {
namespace {

TEST(Learner, LearnsAMoveForEachRatingAndTheIntegerModelAgrees) {
  const auto state = std::make_unique<TrainingState>();
  state->Randomize(1);
  Learner learner(*state);
  const Game game = GameOf("e4 e5");
  const std::vector<Features> lessons = {FeaturesOf(game, 800), FeaturesOf(game, 2400)};
  Random random(1);
  for (int step = 0; step < 80; ++step) {
    for (const int played : {0, 1}) {
      learner.Predict(lessons[played]);
      learner.Learn(lessons[played], played, random);
    }
    learner.Step(0.002F);
  }

  const auto model = std::make_unique<MoveModel>();
  state->Quantize(*model);
  for (const int played : {0, 1}) {
    const std::span<const float> chances = learner.Predict(lessons[played]);
    EXPECT_GT(chances[played], 0.9);
    const std::vector<int> logits = model->Logits(lessons[played]);
    for (int move = 0; move < std::ssize(logits); ++move) {
      EXPECT_NEAR(static_cast<double>(logits[move] - logits[played]) / MoveModel::kOne,
                  std::log(chances[move] / chances[played]), 0.1);
    }
  }
}

}  // namespace
}  // namespace matas::opponent
