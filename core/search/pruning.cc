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
  if (parent.reduction <= 0 || parent.position.in_check()) return 0;
  const int our_gain = node.evaluation + parent.evaluation;
  if (parent.reduction >= kHindsightReduction && our_gain < kHindsightExtensionMargin) return 1;
  return node.depth >= kHindsightDepth && our_gain > kHindsightMargin ? -1 : 0;
}

// Not if the table's move is quiet: the evaluation alone has not sufficed here before.
bool IsReverseFutile(const Node& node) {
  const int margin = ReverseFutilityMargin(node.depth, node.improving, node.correction, node.men());
  const Move known = node.entry.move;
  return node.depth <= kReverseFutilityDepth &&
         node.estimate >= node.window.beta + std::max(margin, 0) &&
         (known.is_none() || IsNoisy(node.position, known));
}

bool ShouldRazor(const Node& node) {
  return node.depth <= kRazoringDepth &&
         node.estimate + RazoringMargin(node.depth) < node.window.alpha;
}

int NoisyReduction(const Node& node, Move move) {
  return kNoisyReduction + (node.TakesLastMover(move) ? kRecaptureReduction : 0);
}

int QuietReduction(const Node& node, Move move) {
  const Bitboard threatened = node.context.threatened;
  const bool hangs = threatened.Has(move.to()) && !ExchangeGains(node.position, move, 0);
  const bool escapes = threatened.Has(move.from()) && !threatened.Has(move.to());
  return (hangs ? kHangingReduction : 0) + (escapes ? kEscapeReduction : 0) +
         (node.position.in_check() ? 0 : DeficitReduction(node.window.alpha - node.evaluation));
}

}  // namespace

int TreeSearch::Prune(Node& node) {
  if (node.is_pv || node.position.in_check()) return kNoValue;
  node.depth += HindsightAdjustment(node);
  // No guess says anything about the length of a mate.
  if (IsDecisive(node.window.alpha) || IsDecisive(node.window.beta)) return kNoValue;

  if (IsReverseFutile(node)) return ReverseFutilityValue(node.estimate, node.window.beta);
  if (ShouldRazor(node)) {
    Node leaf = node;
    leaf.depth = 0;
    const int value = Quiesce(leaf);
    if (value <= node.window.alpha) return value;
  }
  if (const int value = TryNullMove(node); value != kNoValue) return value;
  return TryProbCut(node);
}

int TreeSearch::TryNullMove(Node& node) {
  const int beta = node.window.beta;
  if (!node.cut_node || node.depth < kNullMoveDepth || node.estimate < beta ||
      node.evaluation < beta + NullMoveMargin(node.depth) || node.last_move.is_none() ||
      node.ply < null_move_min_ply_ || node.expects_to_lose() ||
      !HasNonPawnMaterial(node.position)) {
    return kNoValue;
  }
  const int depth = node.depth - NullMoveReduction(node.depth, node.estimate - beta);
  const Position passed = node.position.Pass();
  table_.Prefetch(passed.hash());
  const int value = Search(node, Move::None(), passed, node.window, depth, false);
  if (value < beta) return kNoValue;

  if (node.depth >= kNullVerificationDepth && null_move_min_ply_ == 0 && depth > 0) {
    Node verification = node;
    verification.depth = depth;
    null_move_min_ply_ = node.ply + depth;
    const int verified = SearchMoves(verification);
    null_move_min_ply_ = 0;
    if (verified < beta) return kNoValue;
  }
  // A mate that begins with a pass is none.
  return IsWin(value) ? beta : node.Tempered(value, 1);
}

int TreeSearch::TryProbCut(Node& node) {
  const int target = node.window.beta + kProbCutMargin;
  const int depth = node.depth - kProbCutReduction;
  const bool table_falls_short = node.entry.bound != Bound::kNone && node.entry.value < target;
  if (node.depth < kProbCutDepth || table_falls_short || IsWin(target)) return kNoValue;

  MovePicker picker(node.position, history_, node.context, Move::None(), Move::None());
  picker.SkipQuietMoves();
  const int needed = (target - node.evaluation) / kUnitsPerCentipawn;
  for (Move move = picker.Next(); !move.is_none(); move = picker.Next()) {
    if (!ExchangeGains(node.position, move, needed)) continue;
    const Position position = node.position.Play(move);
    const auto search = [&](int to_depth) {
      return Search(node, move, position, Window::AtLeast(target), to_depth, !node.cut_node);
    };
    if (search(0) < target) continue;
    const int value = search(depth);
    if (budget_->stopped()) return 0;
    if (value >= target) {
      Store(node, move, value, Bound::kLower, depth + 1);
      return IsWin(value) ? value : value - kProbCutMargin;
    }
  }
  return kNoValue;
}

TreeSearch::Extension TreeSearch::Extend(const Node& node, const Candidate& candidate) {
  if (!MayExtend(node)) return {};
  Extension extension = candidate.move == node.entry.move ? TrySingular(node) : Extension{};
  // An exchange on the principal variation is played out before the line is judged.
  if (node.is_pv && extension.plies == 0 && candidate.number == 1 && candidate.is_noisy &&
      node.TakesLastMover(candidate.move)) {
    extension.plies = 1;
  }
  return extension;
}

// Whether the table's move stands alone. A deep node is searched without it; a shallow one guesses.
TreeSearch::Extension TreeSearch::TrySingular(const Node& node) {
  const TableEntry& entry = node.entry;
  if (node.depth < SingularDepth(node.was_pv)) {
    const bool needs_move = node.cut_node && entry.bound == Bound::kLower &&
                            !node.position.in_check() &&
                            node.evaluation + kShallowSingularMargin <= node.window.alpha;
    return {.plies = needs_move ? 1 : 0};
  }
  if (entry.depth + kSingularTableSlack < node.depth || IsDecisive(entry.value) ||
      entry.bound == Bound::kUpper) {
    return {};
  }
  const int target = entry.value - SingularMargin(node.depth);
  Node others = node;
  others.excluded = entry.move;
  others.depth = SingularSearchDepth(node.depth);
  others.window = Window::AtLeast(target);
  others.is_pv = false;
  const int value = SearchMoves(others);

  if (value < target) {
    if (node.is_pv || value >= target - kDoubleExtensionMargin) return {.plies = 1};
    const bool by_far =
        value < target - kTripleExtensionMargin && !IsNoisy(node.position, entry.move);
    return {.plies = by_far ? 3 : 2};
  }
  // Multi-cut: with a second move above beta, one of them will hold.
  if (!node.is_pv && value >= node.window.beta && !IsDecisive(value)) {
    return {.cutoff = value};
  }
  if (entry.value >= node.window.beta || node.cut_node) {
    return {.plies = kLikelyCutNegativeExtension};
  }
  return {.plies = node.is_pv ? 0 : kAllNodeNegativeExtension};
}

int TreeSearch::Reduction(const Node& node, const Candidate& candidate, bool gives_check) const {
  int reduction =
      BaseReduction(node.depth, candidate.lateness()) + HistoryReduction(candidate.history);
  reduction += PromiseReduction(candidate.promise);
  reduction += CorrectionReduction(node.correction);
  reduction += candidate.is_noisy ? NoisyReduction(node, candidate.move)
                                  : QuietReduction(node, candidate.move);
  if (node.cut_node) reduction += kCutNodeReduction;
  if (node.is_pv) reduction += kPvReduction;
  if (node.was_pv) reduction += kFormerPvReduction;
  if (node.was_pv && node.entry.value <= node.window.alpha) reduction += kFailedPvReduction;
  if (!node.was_pv && node.entry.bound == Bound::kUpper && node.entry.value <= node.window.alpha) {
    reduction += kFailedLowReduction;
  }
  if (node.parent == nullptr) {
    reduction += kRootReduction;
  } else {
    if (node.parent->reduction > 0) reduction += kReducedParentReduction;
    if (node.parent->is_pv && !node.is_pv) reduction += kPvParentReduction;
  }
  if (node.position.in_check()) reduction += kInCheckReduction;
  if (candidate.move == plies_[node.ply].killer) reduction += kKillerReduction;
  if (!node.improving) reduction += kNotImprovingReduction;
  if (gives_check) reduction += kCheckReduction;
  if (!node.entry.move.is_none() && IsNoisy(node.position, node.entry.move)) {
    reduction += kNoisyTableMoveReduction;
  }
  if (plies_[node.ply + 1].cutoffs > kCutoffCount) reduction += kCutoffCountReduction;
  return reduction / kPly;
}

}  // namespace matas
