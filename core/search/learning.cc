// The steps of TreeSearch that judge a position, and that record what its search showed.

#include <algorithm>

#include "core/eval/bare_king.h"
#include "core/search/margins.h"
#include "core/search/tree_search.h"

namespace matas {
namespace {

int Clamped(int evaluation) { return std::clamp(evaluation, -kMaxEvaluation, kMaxEvaluation); }

// An advantage that makes no progress is worth less and less: half, after fifty moves.
int Faded(int evaluation, const Position& position) {
  if (HasBareKing(position)) return evaluation;
  const int clock = std::min(position.halfmove_clock(), kFiftyMovePlies);
  return evaluation * (2 * kFiftyMovePlies - clock) / (2 * kFiftyMovePlies);
}

const Node* Grandparent(const Node* node) {
  return node != nullptr && node->parent != nullptr ? node->parent->parent : nullptr;
}

bool IsImproving(const Node& node) {
  const Node* earlier = Grandparent(&node);
  if (earlier != nullptr && earlier->position.in_check()) earlier = Grandparent(earlier);
  return earlier == nullptr || earlier->position.in_check() ||
         node.evaluation > earlier->evaluation;
}

bool FollowsQuietMove(const Node& node) {
  return !node.last_move.is_none() && !IsNoisy(node.parent->position, node.last_move);
}

}  // namespace

int TreeSearch::Evaluate(const Node& node) {
  if (HasBareKing(node.position)) {
    if (const std::optional<int> value = EvaluateBareKing(node.position)) return Clamped(*value);
  }
  return Clamped(network_.Evaluate(node.position, node.ply));
}

void TreeSearch::Appraise(Node& node) {
  if (node.position.in_check()) return;
  const TableEntry& known = node.known;
  node.raw_evaluation = known.evaluation;
  if (known.evaluation == kNoValue) {
    node.raw_evaluation = Evaluate(node);
    Remember(node, Move::None(), kNoValue, Bound::kNone, 0);
  }
  node.evaluation = Clamped(Faded(node.raw_evaluation, node.position) +
                            corrections_.Correction(node.correction_keys));
  const bool knows_better = known.Decides(node.evaluation) && !IsDecisive(known.value);
  node.estimate = knows_better ? known.value : node.evaluation;
  node.improving = IsImproving(node);
}

void TreeSearch::Prepare(Node& node) {
  const Node* fourth = node.parent != nullptr ? Grandparent(node.parent) : nullptr;
  node.context = {.earlier = {node.last_placing,
                              node.parent != nullptr ? node.parent->last_placing : kNoPlacing,
                              fourth != nullptr ? fourth->last_placing : kNoPlacing},
                  .threatened = node.position.AttackedBy(Opponent(node.position.turn()),
                                                         node.position.occupied())};
}

void TreeSearch::LearnFromEvaluation(const Node& node) {
  const Node& parent = *node.parent;
  if (node.position.in_check() || parent.position.in_check() || !FollowsQuietMove(node)) return;
  history_.NudgeSquares(parent.position, parent.context, node.last_move,
                        EvaluationReward(-node.evaluation - parent.evaluation));
}

void TreeSearch::RewardBest(const Node& node, Move best, std::span<const Move> failures) {
  const Position& position = node.position;
  const bool best_is_quiet = !IsNoisy(position, best);
  const auto nudge = [&](Move move, int by) {
    if (IsNoisy(position, move)) {
      history_.NudgeNoisy(position, move, by);
    } else if (best_is_quiet) {
      history_.NudgeQuiet(position, node.context, move, by);
    }
  };
  nudge(best, HistoryReward(node.depth));
  for (const Move move : failures) nudge(move, HistoryPenalty(node.depth));
  if (node.window.alpha >= node.window.beta) {
    ++plies_[node.ply].cutoffs;
    if (best_is_quiet) plies_[node.ply].killer = best;
  }
}

void TreeSearch::Remember(const Node& node, Move best, int value, Bound bound, int depth) {
  table_.Store(node.position.hash(), node.ply,
               {.move = best,
                .value = static_cast<int16_t>(value),
                .evaluation = static_cast<int16_t>(node.raw_evaluation),
                .depth = static_cast<uint8_t>(depth),
                .bound = bound,
                .was_principal = node.was_principal});
}

void TreeSearch::Conclude(const Node& node, Move best, int value) {
  Bound bound = best.is_none() ? Bound::kUpper : Bound::kExact;
  if (value >= node.window.beta) bound = Bound::kLower;
  Remember(node, best, value, bound, node.depth);

  // The opponent's last move has no answer, so it was a good one.
  if (best.is_none() && FollowsQuietMove(node)) {
    history_.NudgeQuiet(node.parent->position, node.parent->context, node.last_move,
                        HistoryReward(node.depth) / 2);
  }

  // Tactics are not the evaluation's fault, and a bound shows an error in one direction only.
  if (node.position.in_check() || (!best.is_none() && IsNoisy(node.position, best))) return;
  const int error = value - node.evaluation;
  if (bound != (error > 0 ? Bound::kUpper : Bound::kLower)) {
    corrections_.Learn(node.correction_keys, error, node.depth);
  }
}

}  // namespace matas
