// The steps of TreeSearch that cut a whole node short, or change the depth of a move.

#include <algorithm>
#include <utility>

#include "core/search/exchange.h"
#include "core/search/margins.h"
#include "core/search/move_pruning.h"
#include "core/search/tree_search.h"

namespace matas {
namespace {

// The parent reduced its move before it could see what the move did to the evaluation.
int HindsightAdjustment(const Node& node) {
  const Node& parent = *node.parent;
  if (parent.reduction == 0 || parent.position.in_check()) return 0;
  const int our_gain = node.evaluation + parent.evaluation;
  if (parent.reduction >= kHindsightReduction && our_gain < 0) return 1;
  return node.depth >= 2 && our_gain > kHindsightMargin ? -1 : 0;
}

bool StaysAboveBeta(const Node& node) {
  return node.depth <= kReverseFutilityDepth &&
         node.estimate - ReverseFutilityMargin(node.depth, node.improving) >= node.window.beta;
}

bool IsFarBelowAlpha(const Node& node) {
  return node.depth <= kRazoringDepth &&
         node.estimate + RazoringMargin(node.depth) < node.window.alpha;
}

}  // namespace

std::optional<int> TreeSearch::Prune(Node& node) {
  if (node.is_principal || node.position.in_check()) return std::nullopt;
  node.depth += HindsightAdjustment(node);
  // No guess says anything about the length of a mate.
  if (IsDecisive(node.window.alpha) || IsDecisive(node.window.beta)) return std::nullopt;

  if (StaysAboveBeta(node)) return (node.estimate + node.window.beta) / 2;
  if (IsFarBelowAlpha(node)) {
    Node captures_only = node;
    const int value = Quiesce(captures_only);
    if (value <= node.window.alpha) return value;
  }
  if (const std::optional<int> value = TryNullMove(node)) return value;
  return TryProbCut(node);
}

std::optional<int> TreeSearch::TryNullMove(Node& node) {
  const int beta = node.window.beta;
  if (node.depth < kNullMoveDepth || node.estimate < beta ||
      node.evaluation < beta + NullMoveMargin(node.depth) || node.last_move.is_none() ||
      node.ply < first_ply_to_pass_ || !HasPieces(node.position)) {
    return std::nullopt;
  }
  const int depth = node.depth - NullMoveReduction(node.depth, node.estimate - beta);
  const int value = Search(node, Move::None(), node.position.Pass(), node.window, depth, false);
  if (value < beta) return std::nullopt;

  if (node.depth >= kNullVerificationDepth && first_ply_to_pass_ == 0 && depth > 0) {
    Node verification = node;
    verification.depth = depth;
    first_ply_to_pass_ = node.ply + depth;
    const int verified = SearchMoves(verification);
    first_ply_to_pass_ = 0;
    if (verified < beta) return std::nullopt;
  }
  // A mate that begins with a pass is none.
  return IsWin(value) ? beta : value;
}

std::optional<int> TreeSearch::TryProbCut(Node& node) {
  const int target = node.window.beta + kProbCutMargin;
  const int depth = node.depth - kProbCutReduction;
  const bool known_short = node.known.bound != Bound::kNone && node.known.value < target;
  if (node.depth < kProbCutDepth || known_short || IsWin(target)) return std::nullopt;

  MovePicker picker(node.position, history_, node.context, Move::None(), Move::None());
  picker.SkipQuietMoves();
  const int needed = (target - node.evaluation) / kUnitsPerCentipawn;
  for (Move move = picker.Next(); !move.is_none(); move = picker.Next()) {
    if (!ExchangeGains(node.position, move, needed)) continue;
    const Position position = node.position.Play(move);
    const auto search = [&](int to_depth) {
      return Search(node, move, position, Window::AtLeast(target), to_depth, !node.expects_cutoff);
    };
    if (search(0) < target) continue;
    const int value = search(depth);
    if (budget_->stopped()) return 0;
    if (value >= target) {
      Remember(node, move, value, Bound::kLower, depth + 1);
      return IsWin(value) ? value : value - kProbCutMargin;
    }
  }
  return std::nullopt;
}

// Searches the node without the table's move, to learn whether that move stands alone.
TreeSearch::Extension TreeSearch::TrySingular(const Node& node) {
  const TableEntry& known = node.known;
  if (node.depth < kSingularDepth || node.ply >= 2 * root_depth_ ||
      known.depth + kSingularTableSlack < node.depth || IsDecisive(known.value) ||
      known.bound == Bound::kUpper) {
    return {};
  }
  const int target = known.value - SingularMargin(node.depth);
  Node others = node;
  others.excluded = known.move;
  others.depth = (node.depth - 1) / 2;
  others.window = Window::AtLeast(target);
  others.is_principal = false;
  const int value = SearchMoves(others);

  if (value < target) {
    if (node.is_principal || value >= target - kDoubleExtensionMargin) return {.plies = 1};
    const bool by_far =
        value < target - kTripleExtensionMargin && !IsNoisy(node.position, known.move);
    return {.plies = by_far ? 3 : 2};
  }
  // With a second move above beta, one of them will hold.
  if (!node.is_principal && value >= node.window.beta && !IsDecisive(value)) {
    return {.cutoff = value};
  }
  return {.plies = known.value >= node.window.beta || node.expects_cutoff ? -2 : 0};
}

int TreeSearch::Reduction(const Node& node, const Candidate& candidate, bool gives_check) const {
  int reduction = BaseReduction(node.depth, candidate.number) + HistoryReduction(candidate.history);
  if (candidate.is_noisy) reduction += kNoisyReduction;
  if (node.expects_cutoff) reduction += kCutNodeReduction;
  if (node.was_principal) reduction += kPrincipalReduction;
  if (!node.improving) reduction += kNotImprovingReduction;
  if (gives_check) reduction += kCheckReduction;
  if (!node.known.move.is_none() && IsNoisy(node.position, node.known.move)) {
    reduction += kNoisyTableMoveReduction;
  }
  if (plies_[node.ply + 1].cutoffs > 2) reduction += kRefutedSiblingsReduction;
  return reduction / kPly;
}

}  // namespace matas
