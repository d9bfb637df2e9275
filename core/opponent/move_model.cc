#include "core/opponent/move_model.h"

#include <algorithm>

namespace matas::opponent {
namespace {

using Row = MoveModel::Row;
using Sums = std::array<int32_t, MoveModel::kWidth>;

int16_t Clip(int32_t sum) {
  return static_cast<int16_t>(std::clamp(sum, 0, MoveModel::kMaxActivation * MoveModel::kOne));
}

Row Activate(Sums sums, const Row* rows, std::span<const uint16_t> active) {
  for (const uint16_t input : active) {
    for (int i = 0; i < MoveModel::kWidth; ++i) sums[i] += rows[input][i];
  }
  Row activations;
  std::ranges::transform(sums, activations.begin(), Clip);
  return activations;
}

int32_t Dot(const Row& a, const Row& b) {
  int32_t sum = 0;
  for (int i = 0; i < MoveModel::kWidth; ++i) sum += a[i] * b[i];
  return sum / MoveModel::kOne;
}

}  // namespace

const MoveModel* MoveModel::FromBytes(std::span<const std::byte> bytes) {
  if (bytes.size() != sizeof(MoveModel)) return nullptr;
  const auto* model = reinterpret_cast<const MoveModel*>(bytes.data());
  return model->header == Header() ? model : nullptr;
}

std::vector<int> MoveModel::Logits(const Features& features) const {
  const Row context = Activate({}, &rows[kPositionRows], features.position.active());
  Sums projected{};
  for (int unit = 0; unit < kWidth; ++unit) {
    const Row& row = rows[kProjectionRows + unit];
    for (int i = 0; i < kWidth; ++i) projected[i] += context[unit] * row[i];
  }
  for (int32_t& sum : projected) sum /= kOne;

  std::vector<int> logits;
  logits.reserve(features.moves.size());
  for (const MoveFeatures& move : features.moves) {
    const Row first = Activate(projected, &rows[kMoveRows], move.active());
    Row second{};
    for (int unit = 0; unit < kSecondWidth; ++unit) {
      second[unit] = Clip(Dot(rows[kSecondRows + unit], first) + rows[kSecondBiasRow][unit]);
    }
    int logit = Dot(rows[kOutputRow], second) + Dot(rows[kShortcutRow], first);
    for (const uint16_t input : move.active().first(kSquareFeatures)) {
      logit += Dot(rows[kSquareRows + input], context);
    }
    logits.push_back(logit);
  }
  return logits;
}

}  // namespace matas::opponent
