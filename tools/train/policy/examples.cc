#include "tools/train/policy/examples.h"

#include <algorithm>

#include "core/base/random.h"
#include "core/board/legal_moves.h"
#include "core/rules/game.h"
#include "core/search/searcher.h"

namespace matas::policy {
namespace {

// Many roots teach more than deep searches do, but some nodes must be deep.
constexpr int kShortSearch = 1200;
constexpr int kLongSearch = 8000;
constexpr int kLongPercent = 10;

constexpr int kFailurePercent = 20;
constexpr int kMostExamplesPerRoot = 200;  // On average.
constexpr int kShallowestDepth = 2;
constexpr float kHistoryUnit = 8192;

uint16_t Circumstance(const Trial& trial) {
  const int depth = std::min(trial.situation.depth, Example::kDepths) - 1;
  const int number = std::min(trial.number, Example::kNumbers) - 1;
  return static_cast<uint16_t>((depth * Example::kNumbers + number) * 4 + int{trial.is_killer} * 2 +
                               int{trial.follows_table_move});
}

}  // namespace

Example::Example(const Trial& trial, const Features& features)
    : move_rows(features.Of(trial.move)),
      circumstance(Circumstance(trial)),
      history(static_cast<float>(trial.history) / kHistoryUnit),
      row_count(static_cast<uint8_t>(features.node_rows().size())),
      raised_alpha(trial.raised_alpha) {
  std::ranges::copy(features.node_rows(), rows.begin());
}

std::vector<Example> CollectExamples(std::span<const Position> roots, uint64_t seed) {
  Random random(seed);
  std::vector<Example> examples;
  // Growing would take twice the memory, and pages that are never used take none.
  examples.reserve(roots.size() * kMostExamplesPerRoot);
  SearchRequest request;
  request.on_trial = [&](const Trial& trial) {
    if (trial.situation.depth < kShallowestDepth) return;
    if (!trial.raised_alpha && !random.Percent(kFailurePercent)) return;
    const Features features(trial.position, trial.situation);
    if (features.node_rows().size() <= Example::kMostNodeRows)
      examples.emplace_back(trial, features);
  };
  Searcher searcher;
  for (const Position& root : roots) {
    if (CountLegalMoves(root) == 0) continue;
    request.limits.nodes = random.Percent(kLongPercent) ? kLongSearch : kShortSearch;
    searcher.Search(Game(root), request);
  }
  return examples;
}

}  // namespace matas::policy
