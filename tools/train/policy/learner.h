#ifndef TOOLS_TRAIN_POLICY_LEARNER_H_
#define TOOLS_TRAIN_POLICY_LEARNER_H_

#include <array>
#include <memory>

#include "core/policy/policy.h"
#include "tools/train/policy/examples.h"

namespace matas::policy {

// Fits a policy to examples by logistic regression.
//
// A move's success also depends on its node, on how many moves failed before it, and on its
// history. Those get weights of their own, which are then left out, so that the policy learns only
// what they do not tell.
class Learner {
 public:
  Learner();

  // The log loss of an example.
  float Loss(const Example& example) const;
  // Adds an example to the gradient.
  void Learn(const Example& example);
  // Applies the gradient, when `progress`, from 0 to 1, of the training is done.
  void Step(double progress);

  std::unique_ptr<Policy> Quantize() const;

 private:
  struct alignas(64) Row : std::array<float, Policy::kWidth> {};

  struct Weights {
    std::array<Row, Features::kRows> rows;
    Row any_move;
    std::array<float, Example::kCircumstances> circumstances;
    float history;
  };

  struct Guess {
    Row hidden;
    Row move;
    float chance;
  };
  Guess Predict(const Example& example) const;

  const std::unique_ptr<Weights> weights_ = std::make_unique<Weights>();
  const std::unique_ptr<Weights> gradient_ = std::make_unique<Weights>();
  const std::unique_ptr<Weights> momentum_ = std::make_unique<Weights>();
  const std::unique_ptr<Weights> variance_ = std::make_unique<Weights>();
};

}  // namespace matas::policy

#endif  // TOOLS_TRAIN_POLICY_LEARNER_H_
