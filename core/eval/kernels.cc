#include "core/eval/kernels.h"

#include <bit>
#include <cstddef>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/eval/kernels.cc"
#include "core/eval/vector_targets.h"
#include "hwy/foreach_target.h"  // Compiles this file once for each instruction set.
#include "hwy/highway.h"
// This one must follow them.
#include "core/eval/marks-inl.h"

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

// Calls `visit(feature, is_gained)`. Few marks change, so one loop for them all is far easier on
// the branch predictor than a loop for each.
template <typename Visit>
HWY_INLINE void ForEachChangedMark(const MarkedPosition& before, const MarkedPosition& after,
                                   Bitboard replaced, Visit visit) {
  constexpr hn::ScalableTag<uint64_t> kSets;
  static_assert(kMarkCount % hn::MaxLanes(kSets) == 0);
  alignas(64) std::array<uint64_t, size_t{2} * kMarkCount> sets;  // The lost, and then the gained.
  uint64_t unfinished = 0;
  for (size_t mark = 0; mark < kMarkCount; mark += hn::MaxLanes(kSets)) {
    const auto old = hn::LoadU(kSets, reinterpret_cast<const uint64_t*>(&before.marks[mark]));
    const auto now = hn::LoadU(kSets, reinterpret_cast<const uint64_t*>(&after.marks[mark]));
    const auto kept = hn::AndNot(hn::Set(kSets, replaced.bits()), old & now);
    hn::Store(old ^ kept, kSets, &sets[mark]);
    hn::Store(now ^ kept, kSets, &sets[kMarkCount + mark]);
    unfinished |= hn::BitsFromMask(kSets, old != kept) << mark;
    unfinished |= hn::BitsFromMask(kSets, now != kept) << (kMarkCount + mark);
  }
  const std::array positions = {before.position, after.position};
  while (unfinished != 0) {
    const unsigned i = std::countr_zero(unfinished);
    const Square square = Bitboard(sets[i]).First();
    sets[i] &= sets[i] - 1;
    unfinished &= unfinished - (sets[i] == 0 ? 1 : 0);
    const Position& position = *positions[i / kMarkCount];
    const Piece piece{static_cast<Color>(position.pieces(Color::kBlack).Has(square)),
                      position.RoleAt(square)};
    visit(Network::MarkFeature(static_cast<int>(i % kMarkCount), piece, square), i >= kMarkCount);
  }
}

void SumMarks(const Network& network, const MarkedPosition& before, const MarkedPosition& after,
              Bitboard replaced, BothMarkSums& result) {
  constexpr hn::Rebind<int8_t, decltype(kShorts)> kWeights;
  constexpr int kVectors = Network::kMarkWidth / kLanes;
  constexpr int kScale = Network::kSumOne / Network::kMarkOne;
  const Viewpoint white(Color::kWhite, after.position->king(Color::kWhite));
  const Viewpoint black(Color::kBlack, after.position->king(Color::kBlack));
  Shorts sums[2][kVectors];  // NOLINT: std::array drops the vectors' attributes.
  HWY_UNROLL(32)
  for (int i = 0; i < kVectors; ++i) sums[0][i] = sums[1][i] = hn::Zero(kShorts);
  ForEachChangedMark(before, after, replaced, [&](int feature, bool is_gained) HWY_ATTR {
    const Shorts scale = hn::Set(kShorts, kScale * (2 * int{is_gained} - 1));
    const auto weights = [&](Viewpoint view, size_t i) HWY_ATTR {
      const Network::MarkRow& row = network.mark_weights[view.MarkFeature(feature)];
      return scale * hn::PromoteTo(kShorts, hn::Load(kWeights, &row[i * kLanes]));
    };
    HWY_UNROLL(32)
    for (int i = 0; i < kVectors; ++i) {
      sums[0][i] += weights(white, i);
      sums[1][i] += weights(black, i);
    }
  });
  HWY_UNROLL(32)
  for (size_t i = 0; i < kVectors; ++i) {
    hn::Store(sums[0][i], kShorts, &result[0][i * kLanes]);
    hn::Store(sums[1][i], kShorts, &result[1][i * kLanes]);
  }
}

HWY_INLINE Shorts ApplyAt(const Change& change, size_t unit) {
  Shorts sums = (Load(*change.base, unit) + Load(*change.to, unit)) -
                (Load(*change.from, unit) + Load(*change.taken, unit));
  if (unit < Network::kMarkWidth) sums += hn::Load(kShorts, &(*change.marks)[unit]);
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

[[maybe_unused]] constexpr Kernels kKernels = {Update, marks::FindMarks, SumMarks,
                                               Apply,  FirstLayerOf,     ApplyAndOutput};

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
