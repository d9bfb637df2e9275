#include "core/policy/policy.h"

#include <algorithm>

#include "absl/log/absl_check.h"
#include "core/policy/policy_bytes.h"
#include "hwy/highway.h"

namespace matas::policy {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::Full128<int16_t> kShorts;
constexpr hn::Full128<int32_t> kInts;
constexpr int kLanes = hn::MaxLanes(kShorts);

using Sum = std::array<hn::Vec<decltype(kShorts)>, Policy::kWidth / kLanes>;

template <typename Indices>
HWY_INLINE Sum SumOf(const Policy& policy, const Indices& indices) {
  Sum sum;
  sum.fill(hn::Zero(kShorts));  // Braces would not clear NEON's vectors.
  HWY_UNROLL(5)
  for (const uint16_t index : indices) {
    HWY_UNROLL(4)
    for (size_t i = 0; i < sum.size(); ++i) {
      sum[i] += hn::Load(kShorts, &policy.rows[index][i * kLanes]);
    }
  }
  return sum;
}

HWY_INLINE int Dot(const Sum& a, const Sum& b) {
  auto total = hn::Zero(kInts);
  HWY_UNROLL(4)
  for (size_t i = 0; i < a.size(); ++i) total += hn::WidenMulPairwiseAdd(kInts, a[i], b[i]);
  return hn::ReduceSum(kInts, total);
}

}  // namespace

const Policy& Policy::Embedded() {
  ABSL_CHECK_EQ(PolicyBytes().size(), sizeof(Policy));
  return *reinterpret_cast<const Policy*>(PolicyBytes().data());
}

[[gnu::flatten]] void Policy::Judge(const Position& position, const Situation& situation,
                                    std::span<const Move> moves, std::span<int> priors) const {
  const Features features(position, situation);
  Sum hidden = SumOf(*this, features.node_rows());
  for (auto& units : hidden) {
    units =
        hn::Clamp(units + hn::Set(kShorts, kHiddenBias), hn::Zero(kShorts), hn::Set(kShorts, kOne));
  }

  int total = 0;
  for (size_t i = 0; i < moves.size(); ++i) {
    priors[i] = Dot(hidden, SumOf(*this, features.Of(moves[i]))) / kOne;
    total += priors[i];
  }
  const int average = total / static_cast<int>(moves.size());
  for (int& prior : priors.first(moves.size())) {
    prior = std::clamp(prior - average, -kLargestPrior, kLargestPrior);
  }
}

}  // namespace matas::policy
