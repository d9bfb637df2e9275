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

// Whether a move that gains at most `margin` cannot reach alpha. A check may gain anything.
inline bool IsFutile(const Node& node, Move move, int depth, int margin) {
  return depth <= kFutilityDepth && !node.position.in_check() &&
         node.evaluation + margin <= node.window.alpha && !node.position.GivesCheck(move);
}

inline bool ShouldPruneBadCapture(const Node& node, const Candidate& candidate, int depth) {
  return (depth <= kBadCapturePruningDepth &&
          candidate.history < BadCapturePruningThreshold(node.depth)) ||
         !ExchangeGains(node.position, candidate.move,
                        NoisyExchangeThreshold(node.depth, candidate.history));
}

// Whether a move is not worth a search. It tells `picker` when no later quiet move is either, and
// raises `best_value` to what a futile quiet move might have reached.
inline bool ShouldPrune(const Node& node, const Candidate& candidate, MovePicker& picker,
                        int& best_value) {
  const Position& position = node.position;
  if (!HasNonPawnMaterial(position)) return false;
  if (candidate.number >= LateMoveCount(node.depth, node.improving, node.is_pv, node.men())) {
    picker.SkipQuietMoves();
  }
  const Move move = candidate.move;
  const int reduction =
      PruningReduction(node.depth, candidate.lateness(), candidate.history, candidate.promise);
  const int depth = std::max(node.depth - reduction / kPly, 0);

  if (candidate.is_noisy) {
    return IsFutile(node, move, depth,
                    CaptureFutilityMargin(depth, MaterialGain(position, move))) ||
           (picker.at_bad_captures() && ShouldPruneBadCapture(node, candidate, depth));
  }
  if (depth <= kHistoryPruningDepth && candidate.history < HistoryPruningThreshold(node.depth)) {
    return true;
  }
  const int margin =
      FutilityMargin(depth, node.improving, node.is_pv, candidate.history, candidate.promise);
  if (IsFutile(node, move, depth, margin)) {
    best_value = std::max(best_value, node.evaluation + margin);
    picker.SkipQuietMoves();
    return true;
  }
  // The opponent may reach the new square through the old one.
  const Bitboard squares = Bitboard(move.from()) | Bitboard(move.to());
  return (node.context.threatened & squares) &&
         !ExchangeGains(position, move, QuietExchangeThreshold(depth, candidate.promise));
}

}  // namespace matas

#endif  // CORE_SEARCH_MOVE_PRUNING_H_
