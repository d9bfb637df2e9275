// The step of TreeSearch that plays out captures, so that only quiet positions are judged.

#include <algorithm>

#include "core/board/legal_moves.h"
#include "core/eval/bare_king.h"
#include "core/search/exchange.h"
#include "core/search/margins.h"
#include "core/search/tree_search.h"

namespace matas {
namespace {

bool ShouldPruneCapture(const Node& node, Move move, int number) {
  if (node.position.in_check() || node.TakesLastMover(move) || move.is_promotion()) return false;
  if (number > kQuiescenceMoves) return true;
  const int shortfall = node.window.alpha - node.evaluation - kQuiescenceFutilityMargin;
  return shortfall >= 0 &&
         !ExchangeGains(node.position, move, QuiescenceExchangeThreshold(shortfall));
}

// A quiet move from the table is worth a try too, if it has raised alpha before.
Move TableMoveToTry(const Node& node) {
  const TableEntry& entry = node.entry;
  const bool worth_trying = node.position.in_check() || IsNoisy(node.position, entry.move) ||
                            (!node.is_pv && entry.bound != Bound::kUpper);
  return worth_trying ? entry.move : Move::None();
}

}  // namespace

int TreeSearch::Quiesce(Node& node) {
  const Position& position = node.position;
  int best_value = node.ply - kMate;
  if (!position.in_check()) {
    // Stalemate is too rare to look for, except where it is the last hope.
    if (HasBareKing(position) && CountLegalMoves(position) == 0) return 0;
    best_value = node.estimate;
    if (best_value >= node.window.beta) return best_value;
    node.window.alpha = std::max(node.window.alpha, best_value);
  }

  if (position.in_check()) SetMoveContext(node);
  MovePicker picker(position, history_, node.context, TableMoveToTry(node), Move::None());
  Move best = Move::None();
  for (int number = 1; best_value < node.window.beta; ++number) {
    // In check, every way out is tried until one avoids mate.
    const bool may_skip = !IsLoss(best_value);
    if (may_skip) picker.SkipQuietMoves();
    const Move move = picker.Next();
    if (move.is_none() || (may_skip && picker.at_bad_captures())) break;
    table_.Prefetch(position.LikelyHashAfter(move));
    if (may_skip && ShouldPruneCapture(node, move, number)) continue;

    const int value = Search(node, move, position.Play(move), node.window, 0, false);
    if (budget_->stopped()) return 0;
    best_value = std::max(best_value, value);
    if (value > node.window.alpha) {
      best = move;
      node.window.alpha = value;
      if (node.is_pv) UpdatePv(node.ply, move);
    }
  }
  best_value = node.Tempered(best_value, 0);
  Store(node, best, best_value, best_value >= node.window.beta ? Bound::kLower : Bound::kUpper, 0);
  return best_value;
}

}  // namespace matas
