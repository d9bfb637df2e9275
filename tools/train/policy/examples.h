#ifndef TOOLS_TRAIN_POLICY_EXAMPLES_H_
#define TOOLS_TRAIN_POLICY_EXAMPLES_H_

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/board/position.h"
#include "core/policy/features.h"
#include "core/search/trial.h"

namespace matas::policy {

// A trial, as the numbers that the learner needs.
struct Example {
  static constexpr int kMostNodeRows = 50;
  static constexpr int kDepths = 6;
  static constexpr int kNumbers = 32;
  static constexpr int kCircumstances = kDepths * kNumbers * 4;

  // The trial's node must have no more rows than fit.
  Example(const Trial& trial, const Features& features);

  std::span<const uint16_t> node_rows() const { return std::span(rows).first(row_count); }

  std::array<uint16_t, kMostNodeRows> rows{};
  Features::MoveRows move_rows;
  uint16_t circumstance;  // The depth, the move's number, and what kind of moves came before.
  float history;          // In units of a history table's limit.
  uint8_t row_count;
  bool raised_alpha;
};

// Examples from a short search of each root. Failures are so common that only some are kept, which
// shifts all log-odds alike.
std::vector<Example> CollectExamples(std::span<const Position> roots, uint64_t seed);

}  // namespace matas::policy

#endif  // TOOLS_TRAIN_POLICY_EXAMPLES_H_
