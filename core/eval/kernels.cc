#include "core/eval/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/eval/kernels.cc"
#include "core/eval/vector_targets.h"
#include "hwy/foreach_target.h"  // Compiles this file once for each instruction set.
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace matas::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<int16_t> kShorts;
constexpr hn::ScalableTag<int32_t> kInts;
constexpr int kLanes = hn::MaxLanes(kShorts);

using Row = Network::Row;
using Shorts = hn::Vec<decltype(kShorts)>;

// As many vectors as stay in registers while the rows pass by.
constexpr int kTile = 8;

HWY_INLINE Shorts Load(const Row& row, int unit) { return hn::Load(kShorts, &row[unit]); }

void Update(const Row& base, const RowList& added, const RowList& removed, Row& result) {
  for (int start = 0; start < Network::kWidth; start += kTile * kLanes) {
    Shorts sums[kTile];  // NOLINT: std::array drops the vectors' attributes.
    HWY_UNROLL(16)
    for (int i = 0; i < kTile; ++i) sums[i] = Load(base, start + i * kLanes);
    for (int row = 0; row < added.size; ++row) {
      HWY_UNROLL(16)
      for (int i = 0; i < kTile; ++i) sums[i] += Load(*added.rows[row], start + i * kLanes);
    }
    for (int row = 0; row < removed.size; ++row) {
      HWY_UNROLL(16)
      for (int i = 0; i < kTile; ++i) sums[i] -= Load(*removed.rows[row], start + i * kLanes);
    }
    HWY_UNROLL(16)
    for (int i = 0; i < kTile; ++i) hn::Store(sums[i], kShorts, &result[start + i * kLanes]);
  }
}

void MoveMan(const Row& base, const Row& to, const Row& from, Row& result) {
  HWY_UNROLL(16)
  for (int i = 0; i < Network::kWidth; i += kLanes) {
    hn::Store(Load(base, i) + Load(to, i) - Load(from, i), kShorts, &result[i]);
  }
}

void Capture(const Row& base, const Row& to, const Row& from, const Row& taken, Row& result) {
  HWY_UNROLL(16)
  for (int i = 0; i < Network::kWidth; i += kLanes) {
    hn::Store(Load(base, i) + Load(to, i) - Load(from, i) - Load(taken, i), kShorts, &result[i]);
  }
}

HWY_INLINE auto Activate(Shorts sums, Shorts weights) {
  const auto clipped = hn::Clamp(sums, hn::Zero(kShorts), hn::Set(kShorts, Network::kHiddenOne));
  return hn::WidenMulPairwiseAdd(kInts, clipped * weights, clipped);
}

int32_t Weigh(const Row& ours, const Row& theirs, const std::array<Row, 2>& weights) {
  auto total = hn::Zero(kInts);
  HWY_UNROLL(16)
  for (int i = 0; i < Network::kWidth; i += kLanes) {
    total += Activate(Load(ours, i), Load(weights[0], i)) +
             Activate(Load(theirs, i), Load(weights[1], i));
  }
  return hn::ReduceSum(kInts, total);
}

[[maybe_unused]] constexpr Kernels kKernels = {Update, MoveMan, Capture, Weigh};

}  // namespace
}  // namespace matas::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace matas {

std::vector<Kernels> SupportedKernels() {
  std::vector<Kernels> kernels;
#if HWY_ARCH_X86
  static const int64_t supported = hwy::SupportedTargets();  // Slow in a virtual machine.
  if ((supported & HWY_AVX3) != 0) kernels.push_back(N_AVX3::kKernels);
  if ((supported & HWY_AVX2) != 0) kernels.push_back(N_AVX2::kKernels);
#endif
  kernels.push_back(HWY_STATIC_DISPATCH(kKernels));
  return kernels;
}

}  // namespace matas
#endif  // HWY_ONCE
