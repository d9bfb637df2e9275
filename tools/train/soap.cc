#include "tools/train/soap.h"

#include <cblas.h>
#include <lapacke.h>

#include <algorithm>
#include <bit>
#include <limits>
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

Soap::Soap(int rows, int columns)
    : rows_(rows),
      columns_(columns),
      left_(rows),
      right_(columns),
      momentum_(static_cast<size_t>(rows) * columns),
      variance_(momentum_.size()),
      change_(momentum_.size()),
      half_turned_(momentum_.size()) {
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
  cblas_ssyrk(CblasRowMajor, CblasUpper, CblasNoTrans, rows_, columns_, 1, gradient.data(),
              columns_, kCovarianceDecay, left_.covariance.data(), rows_);
  cblas_ssyrk(CblasRowMajor, CblasUpper, CblasTrans, columns_, rows_, 1, gradient.data(), columns_,
              kCovarianceDecay, right_.covariance.data(), columns_);
}

// The variance carries over as it is, since eigenvectors come in the order of their values.
void Soap::RenewBases() {
  Rotate(kOutOfBases, momentum_);
  FindEigenvectors(rows_, left_.covariance, left_.basis);
  FindEigenvectors(columns_, right_.covariance, right_.basis);
  Rotate(kIntoBases, momentum_);
}

void Soap::Rotate(Direction direction, std::span<float> matrix) {
  const bool into = direction == kIntoBases;
  cblas_sgemm(CblasRowMajor, into ? CblasNoTrans : CblasTrans, CblasNoTrans, rows_, columns_, rows_,
              1, left_.basis.data(), rows_, matrix.data(), columns_, 0, half_turned_.data(),
              columns_);
  cblas_sgemm(CblasRowMajor, CblasNoTrans, into ? CblasTrans : CblasNoTrans, rows_, columns_,
              columns_, 1, half_turned_.data(), columns_, right_.basis.data(), columns_, 0,
              matrix.data(), columns_);
}

}  // namespace matas
