#include "tools/train/soap.h"

#include <cblas.h>
#include <lapacke.h>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <functional>
#include <limits>
#include <numeric>
#include <utility>

#include "absl/log/absl_check.h"

namespace matas {
namespace {

constexpr float kCovarianceDecay = 0.9F;
constexpr int kWarmUpSteps = 32;  // The bases and the variance are still rough.
constexpr int kStepsBetweenBases = 48;

void FindEigenvectors(int size, const std::vector<float>& symmetric, std::vector<float>& vectors) {
  vectors = symmetric;
  std::vector<float> values(size);
  // LAPACK reads by columns, so the upper half is its lower, and its columns are our rows.
  ABSL_CHECK_EQ(
      LAPACKE_ssyevd(LAPACK_COL_MAJOR, 'V', 'L', size, vectors.data(), size, values.data()), 0);
}

}  // namespace

Soap::Soap(std::initializer_list<int> shape)
    : momentum_(std::reduce(shape.begin(), shape.end(), 1, std::multiplies())),
      variance_(momentum_.size()),
      change_(momentum_.size()),
      turned_(momentum_.size()) {
  int blocks = 1;
  for (const int size : shape) {
    const std::vector<float> square(static_cast<size_t>(size) * size);
    axes_.push_back({.blocks = blocks,
                     .size = size,
                     .stride = static_cast<int>(momentum_.size()) / blocks / size,
                     .covariance = square,
                     .basis = square});
    blocks *= size;
  }
  openblas_set_num_threads(1);  // The other cores generate data.
}

void Soap::Apply(AdamStep step, std::span<float> weights, std::span<float> gradient) {
  const bool warming_up = ++steps_ <= kWarmUpSteps;
  if (warming_up || steps_ % 2 == 0) Observe(gradient);
  if (warming_up ? std::has_single_bit<unsigned>(steps_) : steps_ % kStepsBetweenBases == 0) {
    RenewBases();
  }
  if (warming_up) step.learning_rate *= static_cast<float>(steps_) / kWarmUpSteps;

  Rotate(kIntoBases, gradient);
  const float max_weight = std::exchange(step.max_weight, std::numeric_limits<float>::max());
  ApplyAdam(step, change_, gradient, momentum_, variance_);
  Rotate(kOutOfBases, change_);
  const float kept = 1 - step.learning_rate * step.weight_decay;
  for (size_t i = 0; i < weights.size(); ++i) {
    weights[i] = std::clamp(kept * weights[i] + change_[i], -max_weight, max_weight);
  }
  std::ranges::fill(change_, 0);
}

void Soap::Observe(std::span<const float> gradient) {
  for (auto& [blocks, size, stride, covariance, basis] : axes_) {
    if (stride == 1) {  // The blocks are the rows of one matrix.
      cblas_ssyrk(CblasRowMajor, CblasUpper, CblasTrans, size, blocks, 1, gradient.data(), size,
                  kCovarianceDecay, covariance.data(), size);
      continue;
    }
    for (size_t start = 0; start < gradient.size(); start += gradient.size() / blocks) {
      cblas_ssyrk(CblasRowMajor, CblasUpper, CblasNoTrans, size, stride, 1, &gradient[start],
                  stride, start == 0 ? kCovarianceDecay : 1, covariance.data(), size);
    }
  }
}

// The variance carries over as it is, since eigenvectors come in the order of their values.
void Soap::RenewBases() {
  Rotate(kOutOfBases, momentum_);
  for (Axis& axis : axes_) FindEigenvectors(axis.size, axis.covariance, axis.basis);
  Rotate(kIntoBases, momentum_);
}

void Soap::Rotate(Direction direction, std::span<float> tensor) {
  const bool into = direction == kIntoBases;
  std::span<float> from = tensor;
  std::span<float> to = turned_;
  for (const auto& [blocks, size, stride, covariance, basis] : axes_) {
    if (stride == 1) {
      cblas_sgemm(CblasRowMajor, CblasNoTrans, into ? CblasTrans : CblasNoTrans, blocks, size, size,
                  1, from.data(), size, basis.data(), size, 0, to.data(), size);
    } else {
      for (size_t start = 0; start < from.size(); start += from.size() / blocks) {
        cblas_sgemm(CblasRowMajor, into ? CblasNoTrans : CblasTrans, CblasNoTrans, size, stride,
                    size, 1, basis.data(), size, &from[start], stride, 0, &to[start], stride);
      }
    }
    std::swap(from, to);
  }
  if (from.data() != tensor.data()) std::ranges::copy(from, tensor.begin());
}

}  // namespace matas
