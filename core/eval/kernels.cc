#include "core/eval/kernels.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdlib>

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
using Ints = hn::Vec<decltype(kInts)>;

// As many vectors as stay in registers while the rows pass by.
constexpr int kTile = 8;

HWY_INLINE Shorts Load(const Row& row, size_t unit) { return hn::Load(kShorts, &row[unit]); }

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

// The clipped squares of both sides' sums, as pairs of bytes.
HWY_INLINE auto Squares(const Row& ours, const Row& theirs, size_t unit) {
  const auto square = [](Shorts sums) HWY_ATTR {
    static_assert(Network::kSumOne * Network::kSumOne / Network::kSquareOne == 1 << (15 - 6));
    const Shorts clipped =
        hn::Clamp(sums, hn::Zero(kShorts), hn::Set(kShorts, Network::kSumOne - 1));
    return hn::MulFixedPoint15(hn::ShiftLeft<6>(clipped), clipped);
  };
  return hn::BitCast(hn::ScalableTag<uint8_t>(),
                     square(Load(ours, unit)) | hn::ShiftLeft<8>(square(Load(theirs, unit))));
}

// Widening each product would cost more than making it. So those of every 32nd unit are summed in
// sixteen bits, whatever the vectors' size. Such a sum all but never saturates.
HWY_INLINE FirstLayer RunFirstLayer(const Row& ours, const Row& theirs, const Network::Head& head) {
  constexpr int kStride = 32;
  Ints totals[Network::kFirstWidth];  // NOLINT: std::array drops the vectors' attributes.
  for (Ints& total : totals) total = hn::Zero(kInts);
  for (size_t start = 0; start < kStride; start += kLanes) {
    Shorts sums[Network::kFirstWidth];  // NOLINT: the same.
    for (Shorts& sum : sums) sum = hn::Zero(kShorts);
    HWY_UNROLL(1)
    for (size_t unit = start; unit < Network::kWidth; unit += kStride) {
      const auto squares = Squares(ours, theirs, unit);
      HWY_UNROLL(16)
      for (int i = 0; i < Network::kFirstWidth; ++i) {
        const auto weights = hn::Load(hn::ScalableTag<int8_t>(), &head.first_weights[i][2 * unit]);
        sums[i] = hn::SaturatedAdd(sums[i], hn::SatWidenMulPairwiseAdd(kShorts, squares, weights));
      }
    }
    HWY_UNROLL(16)
    for (int i = 0; i < Network::kFirstWidth; ++i) {
      totals[i] += hn::WidenMulPairwiseAdd(kInts, sums[i], hn::Set(kShorts, 1));
    }
  }
  FirstLayer units;
  HWY_UNROLL(16)
  for (int i = 0; i < Network::kFirstWidth; ++i) {
    units[i] = hn::ReduceSum(kInts, totals[i]) + head.first_bias[i];
  }
  return units;
}

int32_t Output(const Row& ours, const Row& theirs, const Network::Head& head) {
  const FirstLayer first = RunFirstLayer(ours, theirs, head);
  FirstLayer pairs;
  for (int i = 0; i < Network::kFirstWidth; ++i) {
    const int magnitude = std::min(std::abs(first[i]), Network::kUnitOne);
    const int square = magnitude * magnitude / Network::kUnitOne;
    pairs[i] = std::clamp(first[i], 0, Network::kUnitOne) | (square << 16);
  }

  Ints total = hn::Zero(kInts);
  for (size_t unit = 0; unit < Network::kSecondWidth; unit += hn::MaxLanes(kInts)) {
    Ints sums = hn::Load(kInts, &head.second_bias[unit]);
    HWY_UNROLL(16)
    for (int i = 0; i < Network::kFirstWidth; ++i) {
      sums += hn::WidenMulPairwiseAdd(kInts, hn::BitCast(kShorts, hn::Set(kInts, pairs[i])),
                                      hn::Load(kShorts, &head.second_weights[i][2 * unit]));
    }
    constexpr int kUnitBits = std::countr_zero(unsigned{Network::kUnitOne});
    const Ints rectified = hn::ShiftRight<kUnitBits>(hn::Max(sums, hn::Zero(kInts)));
    total += rectified * hn::Load(kInts, &head.output_weights[unit]);
  }
  constexpr int kTotalPerUnit = Network::kWeightOne * Network::kWeightOne / Network::kUnitOne;
  return first[0] + hn::ReduceSum(kInts, total) / kTotalPerUnit;
}

[[maybe_unused]] constexpr Kernels kKernels = {Update, MoveMan, Capture, RunFirstLayer, Output};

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
