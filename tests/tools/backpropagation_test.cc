#include "tools/train/backpropagation.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "core/board/legal_moves.h"
#include "core/eval/network_evaluator.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"
#include "tools/train/numbers.h"
#include "tools/train/optimizer.h"

namespace matas {
namespace {

constexpr float kSiblingWeight = 3;

// Pairs of siblings, scored as the engine scores them, plus `offset` and minus half of it in turn.
std::vector<Sample> Samples(int offset) {
  Random random(6);
  NetworkEvaluator evaluator(1);
  std::vector<Sample> samples;
  while (samples.size() < 2000) {
    const Position parent = RandomGame(random, Variant::kStandard, random.Below(60)).position();
    const MoveList moves = LegalMoves(parent);
    if (moves.empty()) continue;
    for (const int error : {offset, -offset / 2}) {
      const Position position = parent.Play(moves[random.Below(moves.size())]);
      evaluator.Begin(position);
      samples.emplace_back(position, evaluator.Output(0) / kUnitsPerCentipawn + error);
    }
  }
  return samples;
}

double WholeLoss(const Model& model, std::span<const Sample> samples, Model* gradient = nullptr) {
  const Backpropagation::Loss loss = Backpropagation(kSiblingWeight).Run(model, samples, gradient);
  return loss.own + kSiblingWeight * loss.sibling;
}

TEST(Model, HoldsANetworkExactly) {
  const auto network = std::make_unique<Network>();
  Model::From(EmbeddedNetwork())->Quantize(*network);
  EXPECT_TRUE(std::ranges::equal(std::as_bytes(std::span(network.get(), 1)),
                                 std::as_bytes(std::span(&EmbeddedNetwork(), 1))));
}

TEST(Backpropagation, SeesPositionsAsTheEngineDoes) {
  EXPECT_LT(WholeLoss(*Model::From(EmbeddedNetwork()), Samples(0)), 0.03);
}

TEST(Backpropagation, OnlyTheDifferenceOfSiblingsErrorsCountsAgain) {
  const auto model = std::make_unique<Model>();  // It scores everything as level.
  const auto loss = [&](std::string_view other_fen, int other_score) {
    const std::vector<Sample> samples = {{Fen("4k3/8/8/8/8/8/PPP5/4K3 w"), 3000},
                                         {Fen(other_fen), other_score}};
    return Backpropagation(1).Run(*model, samples, nullptr);
  };
  EXPECT_NEAR(loss("4k3/8/8/8/8/P7/1PP5/4K3 w", 3000).own, 0.5, 0.001);
  EXPECT_EQ(loss("4k3/8/8/8/8/P7/1PP5/4K3 w", 3000).sibling, 0);
  EXPECT_NEAR(loss("4k3/8/8/8/8/P7/1PP5/4K3 w", 0).sibling, 0.25, 0.001);
  EXPECT_EQ(loss("4k3/8/8/8/8/PPP5/8/4K3 w", 0).sibling, 0);
}

TEST(Optimizer, RoundsAndHoldsOnlyTheFirstWeightsOfSettledSums) {
  constexpr int kSettled = 100;
  const auto start = Model::From(EmbeddedNetwork());
  const auto model = std::make_unique<Model>(*start);
  for (float& weight : Numbers(model->first_weights)) weight += 0.4F / Network::kFirstWeightOne;
  const auto unrounded = model->first_weights.back()[1][1];
  const auto gradient = std::make_unique<Model>();
  WholeLoss(*model, Samples(150), gradient.get());
  Optimizer().Apply({.learning_rate = 0.01F, .settled_sums = kSettled}, *model, *gradient);

  const auto& row = model->first_weights.back()[1][1];
  const auto& rounded = start->first_weights.back()[1][1];
  EXPECT_EQ(std::ranges::mismatch(row, rounded).in1 - row.begin(), kSettled);
  EXPECT_NE(row[kSettled], unrounded[kSettled]);
  EXPECT_FALSE(model->second_weights == start->second_weights);
  EXPECT_FALSE(model->mark_weights == start->mark_weights);
  EXPECT_EQ(std::ranges::count(Numbers(*gradient), 0.0F), std::ssize(Numbers(*gradient)));

  *model = *start;
  WholeLoss(*model, Samples(150), gradient.get());
  Optimizer().Apply({.learning_rate = 0.01F, .settled_sums = Network::kWidth}, *model, *gradient);
  EXPECT_TRUE(model->first_weights == start->first_weights);
}

struct LossChange {
  double predicted = 0;
  double measured = 0;
};

// Every number of a part of the model moves by `step`, up its slope and down it.
template <typename PartOf>
LossChange ChangeOfLoss(PartOf part_of, float step) {
  static const std::vector<Sample> samples = Samples(150);
  const auto lowered = Model::From(EmbeddedNetwork());
  const auto raised = std::make_unique<Model>(*lowered);
  const auto gradient = std::make_unique<Model>();
  WholeLoss(*lowered, samples, gradient.get());

  double predicted = 0;
  const std::span<const float> slopes = part_of(*gradient);
  for (size_t i = 0; i < slopes.size(); ++i) {
    part_of(*raised)[i] += std::copysign(step, slopes[i]);
    part_of(*lowered)[i] -= std::copysign(step, slopes[i]);
    predicted += 2 * step * std::abs(slopes[i]);
  }
  return {predicted, WholeLoss(*raised, samples) - WholeLoss(*lowered, samples)};
}

void ExpectAsPredicted(LossChange change) {
  EXPECT_GT(change.predicted, 0.01);
  EXPECT_NEAR(change.measured / change.predicted, 1, 0.1);
}

template <typename PartOf>
void ExpectGradientToPredictLoss(PartOf part_of, float step) {
  ExpectAsPredicted(ChangeOfLoss(part_of, step));
}

TEST(Backpropagation, TheGradientOfTheSumsPredictsTheChangeOfTheLoss) {
  const Viewpoint view(Color::kWhite, "e1"_sq);
  const int pawn = view.Feature({Color::kWhite, Role::kPawn}, "g2"_sq);
  constexpr float kStep = 32.0F / Network::kSumOne;  // Enough to outweigh the squares' rounding.
  ExpectGradientToPredictLoss(
      [&](Model& model) { return Numbers(model.bucket_weights[view.bucket()][pawn]); }, kStep);
  ExpectGradientToPredictLoss([](Model& model) { return Numbers(model.vectors.bias); }, kStep);
  // The rows of the opponent's blocked pawns.
  const int blocked = Network::MarkFeature(7, {Color::kBlack, Role::kPawn}, "a1"_sq);
  ExpectGradientToPredictLoss(
      [&](Model& model) {
        return Numbers(model.mark_weights)
            .subspan(size_t{Network::kMarkWidth} * blocked,
                     size_t{Network::kMarkWidth} * Square::kCount);
      },
      2.0F / Network::kMarkOne);
}

TEST(Backpropagation, TheGradientOfAHeadPredictsTheChangeOfTheLoss) {
  const auto change_by = [](int unit) {
    return ChangeOfLoss(
        [&](Model& model) { return Numbers(model.first_weights.back()[unit][1]).last(128); },
        0.25F / Network::kFirstWeightOne);  // Too little to change the engine's weights.
  };
  ExpectAsPredicted(change_by(0));
  LossChange others;  // Their slopes are small, so rounding shows unless they are taken together.
  for (int unit = 1; unit < Network::kFirstWidth; ++unit) {
    const LossChange change = change_by(unit);
    others = {others.predicted + change.predicted, others.measured + change.measured};
  }
  ExpectAsPredicted(others);
  constexpr float kStep = 1.0F / Network::kWeightOne;
  ExpectGradientToPredictLoss([](Model& model) { return Numbers(model.vectors.first_bias); },
                              kStep);
  ExpectGradientToPredictLoss([](Model& model) { return Numbers(model.second_weights); }, kStep);
  ExpectGradientToPredictLoss([](Model& model) { return Numbers(model.vectors.second_bias); },
                              kStep);
  ExpectGradientToPredictLoss([](Model& model) { return Numbers(model.vectors.output_weights); },
                              kStep);
}

}  // namespace
}  // namespace matas
