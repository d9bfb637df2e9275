#include "tools/train/backpropagation.h"

#include "core/eval/network_evaluator.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

// Positions scored as the engine scores them, plus `offset`.
std::vector<Sample> Samples(int offset) {
  Random random(6);
  NetworkEvaluator evaluator(1);
  std::vector<Sample> samples;
  while (samples.size() < 600) {
    const Position position = RandomGame(random, Variant::kStandard, random.Below(60)).position();
    evaluator.Begin(position);
    samples.emplace_back(position, evaluator.Evaluate(0) / kUnitsPerCentipawn + offset);
  }
  return samples;
}

TEST(Model, HoldsANetworkExactly) {
  const auto network = std::make_unique<Network>();
  Model::From(EmbeddedNetwork())->Quantize(*network);
  EXPECT_EQ(network->feature_weights, EmbeddedNetwork().feature_weights);
  EXPECT_EQ(network->output_weights, EmbeddedNetwork().output_weights);
  EXPECT_EQ(network->output_bias, EmbeddedNetwork().output_bias);
}

TEST(Backpropagation, SeesPositionsAsTheEngineDoes) {
  EXPECT_LT(Backpropagation().Run(*Model::From(EmbeddedNetwork()), Samples(0), nullptr), 0.002);
}

TEST(Backpropagation, TheGradientPredictsTheChangeOfTheLoss) {
  const std::vector<Sample> samples = Samples(150);
  const auto model = Model::From(EmbeddedNetwork());
  const auto gradient = std::make_unique<Model>();
  Backpropagation backpropagation;
  backpropagation.Run(*model, samples, gradient.get());

  // Every weight of one pawn's row moves by the network's smallest step, up its slope and down it.
  const int feature =
      Viewpoint(Color::kWhite, "e1"_sq).Feature({Color::kWhite, Role::kPawn}, "g2"_sq);
  double predicted = 0;
  const auto raised = std::make_unique<Model>(*model);
  for (int unit = 0; unit < Network::kWidth; ++unit) {
    const float slope = gradient->feature_weights[feature][unit];
    const float step = (slope > 0 ? 1.0F : -1.0F) / Network::kHiddenOne;
    raised->feature_weights[feature][unit] += step;
    model->feature_weights[feature][unit] -= step;
    predicted += 2 * step * slope;
  }
  const double measured = backpropagation.Run(*raised, samples, nullptr) -
                          backpropagation.Run(*model, samples, nullptr);
  EXPECT_GT(predicted, 0.01);
  EXPECT_NEAR(measured / predicted, 1, 0.1);
}

}  // namespace
}  // namespace matas
