#ifndef CORE_POLICY_POLICY_H_
#define CORE_POLICY_POLICY_H_

#include <array>
#include <cstdint>
#include <span>

#include "core/board/position.h"
#include "core/policy/features.h"
#include "core/policy/situation.h"

namespace matas::policy {

// A small network that guesses which quiet moves will raise alpha. The sum of a node's rows,
// clipped to 0..1, is multiplied by the sum of a move's rows.
//
// It is stored as these bytes, little-endian.
struct Policy {
  static constexpr int kWidth = 32;
  static constexpr int kOne = 240;
  static constexpr int kMaxWeight = 2 * kOne;
  static constexpr int kHiddenBias = 96;
  static constexpr int kLargestPrior = 8 * kOne;
  static_assert(Features::kMostNodeRows * kMaxWeight + kHiddenBias <= INT16_MAX);

  struct alignas(64) Row : std::array<int16_t, kWidth> {};

  // The one built into the program. A program built with a file of another size ends here.
  static const Policy& Embedded();

  // Writes a prior for each of the quiet `moves`: by how much its log-odds of raising alpha are
  // above the average of them all, where kOne is 1.0. There must be at least one.
  void Judge(const Position& position, const Situation& situation, std::span<const Move> moves,
             std::span<int> priors) const;

  std::array<Row, Features::kRows> rows;
};

}  // namespace matas::policy

#endif  // CORE_POLICY_POLICY_H_
