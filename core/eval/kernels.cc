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

// As many vectors as stay in registers while the rows pass by.
constexpr int kTile = 8;

void Update(const Network::Row& base, const RowList& added, const RowList& removed,
            Network::Row& result) {
  for (int start = 0; start < Network::kWidth; start += kTile * kLanes) {
    const auto load = [start](const Network::Row& row, int vector)
                          HWY_ATTR { return hn::Load(kShorts, &row[start + vector * kLanes]); };
    hn::Vec<decltype(kShorts)> sums[kTile];  // NOLINT: std::array drops the vectors' attributes.
    HWY_UNROLL(16)
    for (int i = 0; i < kTile; ++i) sums[i] = load(base, i);
    for (int row = 0; row < added.size; ++row) {
      HWY_UNROLL(16)
      for (int i = 0; i < kTile; ++i) sums[i] += load(*added.rows[row], i);
    }
    for (int row = 0; row < removed.size; ++row) {
      HWY_UNROLL(16)
      for (int i = 0; i < kTile; ++i) sums[i] -= load(*removed.rows[row], i);
    }
    HWY_UNROLL(16)
    for (int i = 0; i < kTile; ++i) hn::Store(sums[i], kShorts, &result[start + i * kLanes]);
  }
}

int32_t Weigh(const Network::Row& ours, const Network::Row& theirs,
              const std::array<Network::Row, 2>& weights) {
  const auto term = [](const int16_t* sums, const int16_t* weight) HWY_ATTR {
    const auto clipped = hn::Clamp(hn::Load(kShorts, sums), hn::Zero(kShorts),
                                   hn::Set(kShorts, Network::kHiddenOne));
    return hn::WidenMulPairwiseAdd(kInts, clipped * hn::Load(kShorts, weight), clipped);
  };
  auto total = hn::Zero(kInts);
  HWY_UNROLL(4)
  for (int i = 0; i < Network::kWidth; i += kLanes) {
    total += term(&ours[i], &weights[0][i]) + term(&theirs[i], &weights[1][i]);
  }
  return hn::ReduceSum(kInts, total);
}

}  // namespace
}  // namespace matas::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace matas {

std::vector<Kernels> SupportedKernels() {
  std::vector<Kernels> kernels;
#if HWY_ARCH_X86
  static const int64_t supported = hwy::SupportedTargets();  // Slow in a virtual machine.
  if ((supported & HWY_AVX3) != 0) kernels.push_back({N_AVX3::Update, N_AVX3::Weigh});
  if ((supported & HWY_AVX2) != 0) kernels.push_back({N_AVX2::Update, N_AVX2::Weigh});
#endif
  kernels.push_back({HWY_STATIC_DISPATCH(Update), HWY_STATIC_DISPATCH(Weigh)});
  return kernels;
}

}  // namespace matas
#endif  // HWY_ONCE
