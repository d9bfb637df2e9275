#include "tools/train/backpropagation.h"

#include <cmath>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tools/train/backpropagation.cc"
#include "core/eval/vector_targets.h"
#include "hwy/foreach_target.h"  // Compiles this file once for each instruction set.
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace matas::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Slopes = Backpropagation::Slopes;
using Sums = std::array<Network::Row, 2>;

constexpr hn::ScalableTag<float> kTag;
constexpr hn::RebindToUnsigned<decltype(kTag)> kWords;
constexpr int kLanes = hn::MaxLanes(kTag);
using Vector = hn::Vec<decltype(kTag)>;

HWY_INLINE Vector Get(const Model::Row& row, int unit) { return hn::Load(kTag, &row[unit]); }
HWY_INLINE void Increase(Model::Row& row, int unit, Vector by) {
  hn::Store(Get(row, unit) + by, kTag, &row[unit]);
}

HWY_INLINE Vector Clipped(const Network::Row& sums, int unit) {
  const auto shorts = hn::Load(hn::Rebind<int16_t, decltype(kTag)>(), &sums[unit]);
  const Vector sum =
      hn::ConvertTo(kTag, hn::PromoteTo(hn::RebindToSigned<decltype(kTag)>(), shorts));
  return hn::Clamp(sum, hn::Zero(kTag), hn::Set(kTag, Network::kHiddenOne));
}

constexpr float kPerHiddenUnit = 1.0F / Network::kHiddenOne;

float Output(const Sums& sums, const std::array<Model::Row, 2>& weights) {
  Vector ours = hn::Zero(kTag);
  Vector theirs = ours;
  for (int unit = 0; unit < Network::kWidth; unit += kLanes) {
    const Vector our = Clipped(sums[0], unit);
    const Vector their = Clipped(sums[1], unit);
    ours = hn::MulAdd(our * our, Get(weights[0], unit), ours);
    theirs = hn::MulAdd(their * their, Get(weights[1], unit), theirs);
  }
  return hn::ReduceSum(kTag, ours + theirs) * kPerHiddenUnit * kPerHiddenUnit;
}

// Takes the loss's slope by the output back through one side's half of the output layer.
void HiddenSlopes(float slope, const Network::Row& sums, const Model::Row& weights,
                  Model::Row& weights_gradient, Slopes& slopes) {
  const Vector for_weight = hn::Set(kTag, slope * kPerHiddenUnit * kPerHiddenUnit);
  const Vector for_sum = hn::Set(kTag, 2 * slope * kPerHiddenUnit);
  const auto rounded_slope = [&](int unit) HWY_ATTR {
    const Vector clipped = Clipped(sums, unit);
    Increase(weights_gradient, unit, for_weight * clipped * clipped);
    const Vector result = hn::IfThenElseZero(clipped < hn::Set(kTag, Network::kHiddenOne),
                                             for_sum * clipped * Get(weights, unit));
    return hn::ShiftRight<16>(hn::BitCast(kWords, result) + hn::Set(kWords, 0x8000));
  };
  for (int unit = 0; unit < Network::kWidth; unit += 2 * kLanes) {
    hn::Store(rounded_slope(unit) | hn::ShiftLeft<16>(rounded_slope(unit + kLanes)), kWords,
              &slopes[unit / 2]);
  }
}

void AddSlopes(const Slopes* slopes, std::span<const uint16_t> views, Model::Row& gradient) {
  constexpr int kTile = HWY_TARGET <= HWY_AVX3 ? 16 : 8;
  for (int start = 0; start < Network::kWidth; start += kTile * kLanes) {
    Vector sums[kTile];  // NOLINT: std::array drops the vectors' attributes.
    HWY_UNROLL(16)
    for (int i = 0; i < kTile; ++i) sums[i] = Get(gradient, start + i * kLanes);
    for (const uint16_t view : views) {
      HWY_UNROLL(8)
      for (int i = 0; i < kTile; i += 2) {
        const auto pair = hn::Load(kWords, &slopes[view][(start + i * kLanes) / 2]);
        sums[i] += hn::BitCast(kTag, hn::ShiftLeft<16>(pair));
        sums[i + 1] += hn::BitCast(kTag, pair & hn::Set(kWords, 0xffff0000));
      }
    }
    HWY_UNROLL(16)
    for (int i = 0; i < kTile; ++i) hn::Store(sums[i], kTag, &gradient[start + i * kLanes]);
  }
}

}  // namespace
}  // namespace matas::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace matas {
namespace {

HWY_EXPORT(Output);
HWY_EXPORT(HiddenSlopes);
HWY_EXPORT(AddSlopes);

float Logistic(float value) { return 1 / (1 + std::exp(-value)); }

}  // namespace

void Backpropagation::Sum(const Sample& sample, int first_view, std::array<Network::Row, 2>& sums) {
  std::array<Square, Piece::kCount> squares{};
  sample.ForEachPiece([&](Piece piece, Square square) { squares[piece.index()] = square; });
  const auto viewpoint = [&](Color color) {
    return Viewpoint(color, squares[Piece{color, Role::kKing}.index()]);
  };
  const std::array viewpoints = {viewpoint(Color::kWhite), viewpoint(Color::kBlack)};
  std::array<RowList, 2> rows;
  sample.ForEachPiece([&](Piece piece, Square square) {
    for (int side = 0; side < 2; ++side) {
      const int feature = viewpoints[side].Feature(piece, square);
      rows[side].push_back(network_->feature_weights[feature]);
      views_[feature][view_counts_[feature]++] = first_view + side;
    }
  });
  RowList none;
  for (int side = 0; side < 2; ++side) {
    kernels_.update(network_->hidden_bias, rows[side], none, sums[side]);
  }
}

void Backpropagation::Spread(int view_count, Model& gradient) const {
  const auto add_slopes = HWY_DYNAMIC_POINTER(AddSlopes);
  std::array<uint16_t, kViewsAtOnce> all;
  std::iota(all.begin(), all.end(), 0);
  add_slopes(slopes_.data(), std::span(all).first(view_count), gradient.hidden_bias);
  for (int feature = 0; feature < Network::kFeatures; ++feature) {
    if (view_counts_[feature] == 0) continue;
    add_slopes(slopes_.data(), std::span(views_[feature]).first(view_counts_[feature]),
               gradient.feature_weights[feature]);
  }
}

double Backpropagation::Run(const Model& model, std::span<const Sample> samples, Model* gradient) {
  model.Quantize(*network_);
  double loss = 0;
  while (!samples.empty()) {
    view_counts_.fill(0);
    int view = 0;
    for (; view < kViewsAtOnce && !samples.empty(); view += 2, samples = samples.subspan(1)) {
      const Sample& sample = samples.front();
      const int bucket = Network::Bucket(sample.piece_count());
      std::array<Network::Row, 2> sums;
      Sum(sample, view, sums);
      const float guess =
          Logistic(HWY_DYNAMIC_DISPATCH(Output)(sums, model.output_weights[bucket]) +
                   model.output_bias[bucket]);
      const float error =
          guess - Logistic(static_cast<float>(sample.centipawns()) / Network::kCentipawnsPerOutput);
      loss += error * error;
      if (gradient == nullptr) continue;

      const float slope = 2 * error * guess * (1 - guess);
      gradient->output_bias[bucket] += slope;
      for (int side = 0; side < 2; ++side) {
        HWY_DYNAMIC_DISPATCH(HiddenSlopes)
        (slope, sums[side], model.output_weights[bucket][side],
         gradient->output_weights[bucket][side], slopes_[view + side]);
      }
    }
    if (gradient != nullptr) Spread(view, *gradient);
  }
  return loss;
}

}  // namespace matas
#endif  // HWY_ONCE
