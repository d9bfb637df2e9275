#include "tools/train/backpropagation.h"

#include <algorithm>
#include <cstddef>
#include <numeric>

#include "core/eval/marks.h"
#include "tools/train/numbers.h"

namespace matas {
namespace {

std::array<Viewpoint, 2> Viewpoints(const Sample& sample) {
  std::array<Square, Piece::kCount> squares{};
  sample.ForEachPiece([&](Piece piece, Square square) { squares[piece.index()] = square; });
  const auto viewpoint = [&](Color color) {
    return Viewpoint(color, squares[Piece{color, Role::kKing}.index()]);
  };
  return {viewpoint(Color::kWhite), viewpoint(Color::kBlack)};
}

std::array<int, 2> Buckets(const Sample& sample) {
  const auto [ours, theirs] = Viewpoints(sample);
  return {ours.bucket(), theirs.bucket()};
}

void ListMarks(const Kernels& kernels, const Sample& sample, std::vector<int>& list) {
  std::array<Bitboard, Piece::kCount> men;
  std::array<Piece, Square::kCount> pieces;
  sample.ForEachPiece([&](Piece piece, Square square) {
    men[piece.index()] |= Bitboard(square);
    pieces[square.index()] = piece;
  });
  Marks marks;
  kernels.find_marks(Board(men), marks);
  list.clear();
  for (int mark = 0; mark < kMarkCount; ++mark) {
    for (const Square square : marks[mark]) {
      list.push_back(Network::MarkFeature(mark, pieces[square.index()], square));
    }
  }
}

int HeadOf(const Sample& sample) { return Network::HeadIndex(sample.piece_count()); }

// By buckets, so that a few weights serve many samples in a row, and then by the number of men,
// which keeps the loops regular. Siblings stay together.
std::vector<Sample> Sorted(std::span<const Sample> samples) {
  std::vector<int> keys;
  std::vector<int> next(size_t{Network::kKingBuckets} * Network::kKingBuckets * Square::kCount);
  for (const Sample& sample : samples) {
    const auto [ours, theirs] = Buckets(sample);
    keys.push_back((ours * Network::kKingBuckets + theirs) * Square::kCount + sample.piece_count());
    ++next[keys.back()];
  }
  std::exclusive_scan(next.begin(), next.end(), next.begin(), 0);
  std::vector<Sample> sorted(samples.size());
  for (size_t i = 0; i < samples.size(); ++i) sorted[next[keys[i]]++] = samples[i];
  return sorted;
}

// Takes from the front of sorted `samples` up to `most` that have the same `key`.
template <typename Key>
std::span<const Sample> TakeAlike(std::span<const Sample>& samples, size_t most, Key key) {
  const auto front = samples.first(std::min(most, samples.size()));
  const std::span alike(front.begin(), std::ranges::upper_bound(front, key(front[0]), {}, key));
  samples = samples.subspan(alike.size());
  return alike;
}

}  // namespace

Backpropagation::Loss Backpropagation::Run(const Model& model, std::span<const Sample> samples,
                                           Model* gradient) {
  model.Quantize(*network_);
  model.QuantizeRemainders(remainders_);
  const std::vector<Sample> sorted = Sorted(samples);
  Loss loss;
  for (samples = sorted; !samples.empty();) {
    loss += RunBuckets(model, TakeAlike(samples, kViewsAtOnce / 2, Buckets), gradient);
  }
  return loss;
}

Backpropagation::Loss Backpropagation::RunBuckets(const Model& model,
                                                  std::span<const Sample> samples,
                                                  Model* gradient) {
  const std::array<int, 2> buckets = Buckets(samples.front());
  view_counts_.fill(0);
  Loss loss;
  for (int view = 0; !samples.empty();) {
    const std::span<const Sample> alike = TakeAlike(samples, kPassesAtOnce, HeadOf);
    loss += RunHead(model, alike, view, gradient);
    view += 2 * static_cast<int>(alike.size());
  }
  if (gradient != nullptr) Spread(buckets, *gradient);
  return loss;
}

Backpropagation::Loss Backpropagation::RunHead(const Model& model, std::span<const Sample> samples,
                                               int first_view, Model* gradient) {
  const int head = HeadOf(samples.front());
  const std::span<Pass> passes = std::span(passes_).first(samples.size());
  std::array<float, kPassesAtOnce> guesses;
  std::array<float, kPassesAtOnce> pulls;  // Half the loss's slope by each guess.
  Loss loss;
  float last_error = 0;
  for (int i = 0; i < std::ssize(samples); ++i) {
    guesses[i] = Logistic(Forward(model, samples[i], first_view + 2 * i, passes[i]));
    const float error = guesses[i] - Logistic(static_cast<float>(samples[i].centipawns()) /
                                              Network::kCentipawnsPerOutput);
    loss.own += error * error;
    pulls[i] = error;
    if (i > 0 && samples[i].IsSiblingOf(samples[i - 1])) {
      const float difference = error - last_error;
      loss.sibling += difference * difference;
      pulls[i] += sibling_weight_ * difference;
      pulls[i - 1] -= sibling_weight_ * difference;
    }
    last_error = error;
  }
  if (gradient == nullptr) return loss;

  for (size_t i = 0; i < passes.size(); ++i) {
    const float slope = 2 * pulls[i] * guesses[i] * (1 - guesses[i]);
    BackToFirstLayer(model, head, slope, passes[i], *gradient);
  }
  BackToSums(model, head, passes, &slopes_[first_view], *gradient);
  for (int i = 0; i < std::ssize(samples); ++i) {
    const std::array<Viewpoint, 2> viewpoints = Viewpoints(samples[i]);
    for (int side = 0; side < 2; ++side) {
      AddMarkSlopes(slopes_[first_view + 2 * i + side], viewpoints[side], passes[i].marks,
                    gradient->mark_weights);
    }
  }
  return loss;
}

float Backpropagation::Forward(const Model& model, const Sample& sample, int first_view,
                               Pass& pass) {
  const std::array<Viewpoint, 2> viewpoints = Viewpoints(sample);
  std::array<RowList, 2> rows;
  sample.ForEachPiece([&](Piece piece, Square square) {
    for (int side = 0; side < 2; ++side) {
      const int feature = viewpoints[side].Feature(piece, square);
      rows[side].push_back(network_->feature_weights[viewpoints[side].bucket()][feature]);
      const int list = side * Network::kFeatures + feature;
      views_[list][view_counts_[list]++] = first_view + side;
    }
  });
  ListMarks(kernels_, sample, pass.marks);
  RowList none;
  for (int side = 0; side < 2; ++side) {
    kernels_.update(network_->bias, rows[side], none, pass.sums[side]);
    AddMarkRows(*network_, viewpoints[side], pass.marks, pass.sums[side]);
  }
  const int head = HeadOf(sample);
  const auto& [ours, theirs] = pass.sums;
  std::ranges::transform(kernels_.first_layer(ours, theirs, network_->heads[head]),
                         kernels_.first_layer(ours, theirs, remainders_[head]), pass.first.begin(),
                         [](int unit, int remainder) {
                           return static_cast<float>(unit * Model::kFineness + remainder) /
                                  (Network::kUnitOne * Model::kFineness);
                         });
  return ForwardFromFirstLayer(model, head, pass);
}

void Backpropagation::Spread(std::array<int, 2> buckets, Model& gradient) const {
  for (int list = 0; list < std::ssize(views_); ++list) {
    if (view_counts_[list] == 0) continue;
    const std::span<const uint16_t> views = std::span(views_[list]).first(view_counts_[list]);
    const int feature = list % Network::kFeatures;
    AddSlopes(slopes_.data(), views,
              gradient.bucket_weights[buckets[list / Network::kFeatures]][feature]);
    // Each view has one king of its own, and so adds to the bias once.
    if (feature / Square::kCount == Piece{Color::kWhite, Role::kKing}.index()) {
      AddSlopes(slopes_.data(), views, gradient.vectors.bias);
    }
  }
}

}  // namespace matas
