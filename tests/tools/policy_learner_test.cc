#include <span>
#include <vector>

#include "core/board/legal_moves.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"
#include "tools/train/policy/examples.h"
#include "tools/train/policy/learner.h"

namespace matas::policy {
namespace {

constexpr Situation kSituation = {
    .last_role = Role::kPawn, .last_to = "e5"_sq, .type = NodeType::kCut, .depth = 4, .deficit = 0};

// An example for each quiet move, of which only `good` raises alpha.
std::vector<Example> Lesson(const Position& position, Move good) {
  MoveList moves;
  AddQuietMoves(position, moves);
  std::vector<Example> examples;
  for (const Move move : moves) {
    examples.emplace_back(Trial{.position = position,
                                .situation = kSituation,
                                .move = move,
                                .number = 2,
                                .raised_alpha = move == good},
                          Features(position, kSituation));
  }
  return examples;
}

// By how much a policy that has learnt the examples prefers one move to another.
int Preference(std::span<const Example> examples, const Position& position, Move move, Move other) {
  constexpr int kSteps = 150;
  Learner learner;
  for (int step = 0; step < kSteps; ++step) {
    for (const Example& example : examples) learner.Learn(example);
    learner.Step(double{1} * step / kSteps);
  }
  std::vector<int> priors(2);
  learner.Quantize()->Judge(position, kSituation, std::vector{move, other}, priors);
  return priors[0] - priors[1];
}

TEST(PolicyLearner, TeachesTheEnginesPolicyWhichMoveSucceeds) {
  const Position position = After("e4 e5");
  const Move first = MoveOf(position, "Nf3");
  const Move second = MoveOf(position, "h4");
  EXPECT_GT(Preference(Lesson(position, first), position, first, second), Policy::kOne);
  EXPECT_LT(Preference(Lesson(position, second), position, first, second), -Policy::kOne);
}

}  // namespace
}  // namespace matas::policy
