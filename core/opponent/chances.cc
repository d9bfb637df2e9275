#include "core/opponent/chances.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <functional>

#include "core/opponent/move_model.h"

namespace matas::opponent {
namespace {

constexpr int64_t kUnit = int64_t{1} << 30;
constexpr int kMostCentipawnsLost = 1000;

// kUnit times e to the power of minus `logit`, which is not negative: (1 - x / n)^n for a large n.
int64_t Decay(int64_t logit) {
  constexpr int kSquarings = 14;
  int64_t power = std::max<int64_t>(kUnit - (logit * (kUnit / MoveModel::kOne) >> kSquarings), 0);
  for (int i = 0; i < kSquarings; ++i) power = power * power / kUnit;
  return power;
}

// Score::WinPercent, in hundredths.
int WinningChances(int centipawns) {
  const int64_t logit = int64_t{std::abs(centipawns)} * MoveModel::kOne * 368 / 100'000;
  const auto leaders = static_cast<int>(10'000 * kUnit / (kUnit + Decay(logit)));
  return centipawns >= 0 ? leaders : 10'000 - leaders;
}

}  // namespace

int Loss(int best, int centipawns) {
  if (centipawns >= best) return 0;
  return WinningChances(best) - WinningChances(centipawns) +
         std::min(best - centipawns, kMostCentipawnsLost);
}

std::vector<MoveChance> ChancesOf(std::span<const CandidateMove> candidates,
                                  const Strength& strength) {
  std::vector<int64_t> weights;
  for (const CandidateMove& candidate : candidates) {
    weights.push_back(int64_t{candidate.logit} * strength.focus / 100 -
                      int64_t{candidate.loss} * strength.caution * MoveModel::kOne / 100'000);
  }
  const int64_t greatest = std::ranges::max(weights);
  int64_t total = 0;
  for (int64_t& weight : weights) total += weight = Decay(greatest - weight);

  std::vector<MoveChance> chances;
  int left_over = MoveChance::kCertain;
  for (size_t i = 0; i < candidates.size(); ++i) {
    chances.push_back(
        {candidates[i].move, static_cast<int>(weights[i] * MoveChance::kCertain / total)});
    left_over -= chances.back().chance;
  }
  std::ranges::stable_sort(chances, std::ranges::greater(), &MoveChance::chance);
  chances.front().chance += left_over;
  return chances;
}

Move Sample(std::span<const MoveChance> chances, Random& random) {
  int drawn = random.Below(MoveChance::kCertain);
  while ((drawn -= chances.front().chance) >= 0) chances = chances.subspan(1);
  return chances.front().move;
}

}  // namespace matas::opponent
