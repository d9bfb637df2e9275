#include "core/eval/kernels.h"

#include <bit>
#include <cstddef>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/eval/kernels.cc"
#include "core/eval/vector_targets.h"
#include "hwy/foreach_target.h"  // Compiles this file once for each instruction set.
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace matas::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<int8_t> kBytes;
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

HWY_INLINE Shorts ApplyAt(const Change& change, size_t unit) {
  const Shorts sums = (Load(*change.base, unit) + Load(*change.to, unit)) -
                      (Load(*change.from, unit) + Load(*change.taken, unit));
  hn::Store(sums, kShorts, &(*change.result)[unit]);
  return sums;
}

void Apply(const Change& wanted) {
  const Change change = wanted;  // A vector's store could alias the original.
  HWY_UNROLL(8)
  for (size_t unit = 0; unit < Network::kWidth; unit += kLanes) ApplyAt(change, unit);
}

// The clipped squares of both sides' sums, as bytes. Narrowing them does the clipping, and takes
// eight from each side in turn.
HWY_INLINE auto Squares(Shorts ours, Shorts theirs) {
  static_assert(Network::kSumOne * Network::kSumOne / Network::kSquareOne == 1 << 15);
  const auto square = [](Shorts sums) HWY_ATTR {
    return hn::MulFixedPoint15(sums, hn::Max(sums, hn::Zero(kShorts)));
  };
  return hn::BitCast(hn::ScalableTag<uint8_t>(),
                     hn::ReorderDemote2To(kBytes, square(ours), square(theirs)));
}

// Adds up a vector's blocks of 128 bits.
template <typename Vector>
HWY_INLINE auto SumOfBlocks(Vector vector) {
  if constexpr (sizeof(Vector) == 16) {
    return vector;
  } else {
    constexpr hn::Half<hn::DFromV<Vector>> kHalf;
    return SumOfBlocks(hn::LowerHalf(kHalf, vector) + hn::UpperHalf(kHalf, vector));
  }
}

// `sums_at(unit)` gives a vector of each side's sums.
//
// Widening each product would cost more than making it. So they are summed in eight lanes of
// sixteen bits, whatever the vectors' size. Real positions use half of that range. One with a dozen
// queens may wrap round, alike on every processor.
template <typename SumsAt>
HWY_INLINE FirstLayer RunFirstLayer(const Network::Head& head, SumsAt sums_at) {
  Shorts totals[Network::kFirstWidth];  // NOLINT: std::array drops the vectors' attributes.
  for (Shorts& total : totals) total = hn::Zero(kShorts);
  HWY_UNROLL(4)
  for (size_t unit = 0; unit < Network::kWidth; unit += kLanes) {
    const auto [ours, theirs] = sums_at(unit);
    const auto squares = Squares(ours, theirs);
    HWY_UNROLL(16)
    for (int i = 0; i < Network::kFirstWidth; ++i) {
      const auto weights = hn::Load(kBytes, &head.first_weights[i][2 * unit]);
      totals[i] += hn::SatWidenMulPairwiseAdd(kShorts, squares, weights);
    }
  }

  constexpr hn::Full128<int32_t> kFour;
  const auto widened = [&](int i) HWY_ATTR {
    const auto total = SumOfBlocks(totals[i]);
    return hn::WidenMulPairwiseAdd(kFour, total, hn::Set(hn::Full128<int16_t>(), 1));
  };
  const auto add_pairs = [&](auto first, auto second)
                             HWY_ATTR { return hn::PairwiseAdd128(kFour, first, second); };
  FirstLayer units;
  HWY_UNROLL(2)
  for (int i = 0; i < Network::kFirstWidth; i += 4) {
    const auto four =
        add_pairs(add_pairs(widened(i), widened(i + 1)), add_pairs(widened(i + 2), widened(i + 3)));
    hn::StoreU(four + hn::Load(kFour, &head.first_bias[i]), kFour, &units[i]);
  }
  return units;
}

struct BothSums {
  Shorts ours;
  Shorts theirs;
};

FirstLayer FirstLayerOf(const Row& ours, const Row& theirs, const Network::Head& head) {
  return RunFirstLayer(
      head, [&](size_t unit) HWY_ATTR { return BothSums{Load(ours, unit), Load(theirs, unit)}; });
}

int32_t ApplyAndOutput(const Change& ours, const Change& theirs, const Network::Head& head) {
  const FirstLayer first = RunFirstLayer(head, [ours, theirs](size_t unit) HWY_ATTR {
    return BothSums{ApplyAt(ours, unit), ApplyAt(theirs, unit)};
  });
  constexpr int kUnitBits = std::countr_zero(unsigned{Network::kUnitOne});
  constexpr hn::Full128<int32_t> kFour;
  FirstLayer pairs;  // A clipped unit, below its clipped square.
  HWY_UNROLL(2)
  for (int i = 0; i < Network::kFirstWidth; i += 4) {
    const auto one = hn::Set(kFour, Network::kUnitOne);
    const auto units = hn::LoadU(kFour, &first[i]);
    const auto magnitudes = hn::Min(hn::Abs(units), one);
    const auto squares = hn::ShiftRight<kUnitBits>(magnitudes * magnitudes);
    hn::StoreU(hn::Clamp(units, hn::Zero(kFour), one) | hn::ShiftLeft<16>(squares), kFour,
               &pairs[i]);
  }

  Ints total = hn::Zero(kInts);
  for (size_t unit = 0; unit < Network::kSecondWidth; unit += hn::MaxLanes(kInts)) {
    Ints sums = hn::Load(kInts, &head.second_bias[unit]);
    HWY_UNROLL(16)
    for (int i = 0; i < Network::kFirstWidth; ++i) {
      sums += hn::WidenMulPairwiseAdd(kInts, hn::BitCast(kShorts, hn::Set(kInts, pairs[i])),
                                      hn::Load(kShorts, &head.second_weights[i][2 * unit]));
    }
    const Ints rectified = hn::ShiftRight<kUnitBits>(hn::Max(sums, hn::Zero(kInts)));
    total += rectified * hn::Load(kInts, &head.output_weights[unit]);
  }
  constexpr int kTotalPerUnit = Network::kWeightOne * Network::kWeightOne / Network::kUnitOne;
  return first[0] + hn::ReduceSum(kInts, total) / kTotalPerUnit;
}

[[maybe_unused]] constexpr Kernels kKernels = {Update, Apply, FirstLayerOf, ApplyAndOutput};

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
