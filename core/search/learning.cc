// The steps of TreeSearch that judge a position, and that record what its search showed.

#include <algorithm>

#include "core/eval/bare_king.h"
#include "core/eval/bishop_knight.h"
#include "core/search/margins.h"
#include "core/search/tree_search.h"

namespace matas {
namespace {

// An advantage that makes no progress is worth less and less.
int Faded(int evaluation, const Position& position) {
  if (HasBareKing(position)) return evaluation;
  const int clock = std::min(position.halfmove_clock(), kFiftyMovePlies);
  return evaluation * (kFadingPlies - clock) / kFadingPlies;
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
  return Clamped(network_.Evaluate(node.ply) + kTempo);
}

void TreeSearch::SetStaticEvaluation(Node& node) {
  if (node.position.in_check()) return;
  const TableEntry& entry = node.entry;
  node.raw_evaluation = entry.evaluation;
  if (entry.evaluation == kNoValue) {
    node.raw_evaluation = Evaluate(node);
    Store(node, Move::None(), kNoValue, Bound::kNone, 0);
  }
  // The tablebase makes no errors to correct.
  node.correction =
      IsBishopKnightEnding(node.position) ? 0 : corrections_.Correction(node.correction_keys);
  node.evaluation = Flattened(Faded(node.raw_evaluation, node.position) + node.correction);
  const bool table_is_better = entry.Decides(node.evaluation) && !IsDecisive(entry.value);
  node.estimate = table_is_better ? entry.value : node.evaluation;
  node.improving = IsImproving(node);
}

void TreeSearch::SetMoveContext(Node& node) {
  const Node* fourth = node.parent != nullptr ? Grandparent(node.parent) : nullptr;
  node.context = {.earlier = {node.last_piece_to,
                              node.parent != nullptr ? node.parent->last_piece_to : kNoPieceTo,
                              fourth != nullptr ? fourth->last_piece_to : kNoPieceTo},
                  .threatened = node.position.AttackedBy(Opponent(node.position.turn()),
                                                         node.position.occupied())};
}

void TreeSearch::UpdateHistoryByEvaluation(const Node& node) {
  const Node& parent = *node.parent;
  if (node.position.in_check() || parent.position.in_check() || !FollowsQuietMove(node)) return;
  history_.NudgeQuiet(parent.position, parent.context, node.last_move,
                      EvaluationBonus(-node.evaluation - parent.evaluation));
}

void TreeSearch::UpdateMoveHistory(const Node& node, Move best, std::span<const Move> failures) {
  const Position& position = node.position;
  const bool best_is_quiet = !IsNoisy(position, best);
  const auto update = [&](Move move, int bonus) {
    if (IsNoisy(position, move)) {
      history_.UpdateNoisy(position, move, bonus);
    } else if (best_is_quiet) {
      history_.UpdateQuiet(position, node.context, move, bonus);
    }
  };
  update(best, HistoryBonus(node.depth));
  for (int place = 0; place < std::ssize(failures); ++place) {
    update(failures[place], HistoryMalus(node.depth, place));
  }
  if (node.window.alpha >= node.window.beta) ++plies_[node.ply].cutoffs;
}

void TreeSearch::ReportTrial(const Node& node, const Candidate& candidate, int value) const {
  const bool is_guess = !candidate.is_noisy && candidate.move != node.entry.move;
  if (!is_guess || node.position.in_check() || IsDecisive(node.window.alpha)) return;
  on_trial_({.position = node.position,
             .situation = node.situation(),
             .move = candidate.move,
             .number = candidate.number,
             .history = candidate.history,
             .is_killer = candidate.move == plies_[node.ply].killer,
             .follows_table_move = !node.entry.move.is_none(),
             .raised_alpha = value > node.window.alpha});
}

void TreeSearch::Store(const Node& node, Move best, int value, Bound bound, int depth) {
  table_.Store(node.position.hash(), node.ply,
               {.move = best,
                .value = value,
                .evaluation = node.raw_evaluation,
                .bound = bound,
                .depth = depth,
                .was_pv = node.was_pv});
}

void TreeSearch::UpdateTables(const Node& node, Move best, int value) {
  Bound bound = best.is_none() ? Bound::kUpper : Bound::kExact;
  if (value >= node.window.beta) bound = Bound::kLower;
  Store(node, best, value, bound, node.depth);
  if (node.depth >= kLandmarkDepth) {
    table_.Nominate(node.position.hash(), LandmarkRank(node.depth, node.was_pv));
  }

  // The opponent's last move has no answer, so it was a good one.
  if (best.is_none() && FollowsQuietMove(node)) {
    history_.UpdateQuiet(node.parent->position, node.parent->context, node.last_move,
                         FailLowBonus(node.depth, node.cut_node));
  } else if (best.is_none() && !node.last_move.is_none()) {
    history_.UpdateNoisy(node.parent->position, node.last_move, NoisyFailLowBonus(node.depth));
  }

  // Tactics are not the evaluation's fault, and a bound shows an error in one direction only.
  if (node.position.in_check() || (!best.is_none() && IsNoisy(node.position, best))) return;
  const int error = value - node.evaluation;  // Flattened, so a decided game teaches little.
  if (bound != (error > 0 ? Bound::kUpper : Bound::kLower)) {
    corrections_.Update(node.correction_keys, error, node.depth);
  }
}

}  // namespace matas
