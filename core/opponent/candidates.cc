#include "core/opponent/candidates.h"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <limits>

#include "absl/log/absl_check.h"
#include "core/opponent/features.h"
#include "core/opponent/move_model_bytes.h"

namespace matas::opponent {
namespace {

// A move whose logit is this far below the first's, a fiftieth as likely, is not worth a search.
constexpr int kCheckedLogits = 4 * MoveModel::kOne;
// An unchecked move may have a fault that a check would find, and must not gain by that.
constexpr int kUncheckedLoss = 300;

// Each ply nearer to mate counts as a pawn.
int CentipawnsOf(Score score) {
  constexpr int kGreatestLead = 3000;
  constexpr int kLongMatePlies = 20;
  if (!score.is_mate()) return std::clamp(score.engine_centipawns(), -kGreatestLead, kGreatestLead);
  const int size = kGreatestLead + 100 * std::max(kLongMatePlies - score.plies_to_mate(), 1);
  return score.is_win() ? size : -size;
}

}  // namespace

const MoveModel& EmbeddedMoveModel() {
  const MoveModel* model = MoveModel::FromBytes(MoveModelBytes());
  ABSL_CHECK(model != nullptr) << "move_model.bin was not trained for these features";
  return *model;
}

std::vector<CandidateMove> CandidatesOf(const Game& game, std::span<const Move> allowed,
                                        int rating) {
  Features features = FeaturesOf(game, rating);
  std::erase_if(features.moves, [&](const MoveFeatures& move) {
    return !allowed.empty() && std::ranges::find(allowed, move.value.move) == allowed.end();
  });
  int best = std::numeric_limits<int>::min();
  for (const MoveFeatures& move : features.moves) best = std::max(best, move.value.settled);

  const std::vector<int> logits = EmbeddedMoveModel().Logits(features);
  std::vector<CandidateMove> candidates;
  for (size_t i = 0; i < logits.size(); ++i) {
    const MoveValue& value = features.moves[i].value;
    candidates.push_back(
        {.move = value.move, .logit = logits[i], .loss = Loss(best, value.settled)});
  }
  std::ranges::stable_sort(candidates, std::ranges::greater(), &CandidateMove::logit);
  return candidates;
}

void SearchCandidates(Move best, const Strength& strength, SearchAllowance& allowance,
                      std::span<CandidateMove> candidates) {
  if (strength.checked_moves == 0) return;
  std::vector<Move> moves;
  for (const CandidateMove& candidate : candidates) {
    const bool likely = std::ssize(moves) < strength.checked_moves &&
                        candidate.logit >= candidates.front().logit - kCheckedLogits;
    if (likely || candidate.move == best) moves.push_back(candidate.move);
  }
  for (CandidateMove& candidate : candidates) candidate.loss += kUncheckedLoss;
  const auto loss_of = [&](Move move) -> int& {
    return std::ranges::find(candidates, move, &CandidateMove::move)->loss;
  };
  if (moves.size() == 1) {
    loss_of(best) = 0;
    return;
  }
  const SearchResult checked =
      allowance.Search(strength.check_nodes, static_cast<int>(moves.size()), moves);
  for (const Line& line : checked.lines) {
    loss_of(line.moves.front()) =
        Loss(CentipawnsOf(checked.lines.front().score), CentipawnsOf(line.score));
  }
}

}  // namespace matas::opponent
