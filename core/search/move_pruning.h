#ifndef CORE_SEARCH_MOVE_PRUNING_H_
#define CORE_SEARCH_MOVE_PRUNING_H_

#include <algorithm>

#include "core/search/exchange.h"
#include "core/search/margins.h"
#include "core/search/move_picker.h"
#include "core/search/node.h"

namespace matas {

// Whether the side to move has more than king and pawns. Without, zugzwang is too common to prune.
inline bool HasNonPawnMaterial(const Position& position) {
  return (position.pieces(position.turn()) - position.pieces(Role::kPawn)).HasSeveral();
}

inline bool IsFutile(const Node& node, int depth) {
  return depth <= kFutilityDepth && !node.position.in_check() &&
         node.evaluation + FutilityMargin(depth) <= node.window.alpha;
}

// Whether a move is not worth a search. It tells `picker` when no later quiet move is either.
inline bool ShouldPrune(const Node& node, const Candidate& candidate, MovePicker& picker) {
  const Position& position = node.position;
  if (!HasNonPawnMaterial(position)) return false;
  if (candidate.number >= LateMoveCount(node.depth, node.improving)) picker.SkipQuietMoves();
  if (candidate.is_noisy) {
    return picker.at_bad_captures() &&
           !ExchangeGains(position, candidate.move,
                          NoisyExchangeThreshold(node.depth, candidate.history));
  }

  const int reduction =
      BaseReduction(node.depth, candidate.number) + HistoryReduction(candidate.history);
  const int depth = std::max(node.depth - reduction / kPly, 0);
  if (depth <= kHistoryPruningDepth && candidate.history < HistoryPruningThreshold(node.depth)) {
    return true;
  }
  if (IsFutile(node, depth) && !position.GivesCheck(candidate.move)) {
    picker.SkipQuietMoves();
    return true;
  }
  return !ExchangeGains(position, candidate.move, QuietExchangeThreshold(depth));
}

}  // namespace matas

#endif  // CORE_SEARCH_MOVE_PRUNING_H_
