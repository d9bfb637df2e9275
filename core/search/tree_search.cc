#include "core/search/tree_search.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/board/legal_moves.h"
#include "core/search/exchange.h"
#include "core/search/margins.h"
#include "core/search/move_pruning.h"

namespace matas {
namespace {

bool IsWorthThePolicy(const Node& node) {
  return node.depth >= (node.is_pv ? kPvPolicyDepth : kPolicyDepth) && node.excluded.is_none() &&
         !node.position.in_check();
}

// A check on the way into quiescence is answered in full, and a forcing one in a won game extended.
int DepthInCheck(const Node& node) {
  if (node.depth <= 0) return 1;
  const bool may_lead_to_mate =
      node.expects_to_lose() && CountLegalMoves(node.position) <= kRepliesToForcingCheck;
  return std::min(node.depth + (may_lead_to_mate ? 1 : 0), kMaxPly);
}

int TableCutoff(const Node& node) {
  // A move that may be played is searched: a landmark does not know of a new way to repeat.
  if (node.is_pv && node.ply == 1) return kNoValue;
  const TableEntry& entry = node.entry;
  const auto [alpha, beta] = node.window;
  if (entry.depth >= node.depth) {
    // A value inside the window would come without its line.
    const bool decides = entry.IsAtLeast(beta) || entry.IsAtMost(alpha);
    return decides ? entry.value : kNoValue;
  }
  const bool passes_probcut =
      !node.is_pv && entry.depth > 0 && entry.depth + kProbCutTableSlack >= node.depth &&
      entry.IsAtLeast(beta + kProbCutMargin) && !IsDecisive(entry.value) && !IsDecisive(beta);
  return passes_probcut ? TableProbCutValue(beta) : kNoValue;
}

}  // namespace

void TreeSearch::Begin(const Game& game, Budget& budget, TrialObserver on_trial) {
  root_ = &game.position();
  budget_ = &budget;
  on_trial_ = std::move(on_trial);
  null_move_min_ply_ = 0;
  draws_.Begin(game);
  network_.Begin(*root_);
  table_.Reset(budget.expected_nodes(), budget.interrupted());
  plies_.fill({});
  recent_priors_.Clear();
  std::memset(&history_, 0, sizeof history_);
  std::memset(&corrections_, 0, sizeof corrections_);
}

int TreeSearch::StaticValue(Move move) {
  const Position position = root_->Play(move);
  if (CountLegalMoves(position) == 0) return position.in_check() ? kMate - 1 : 0;
  if (draws_.Reach(position, 1, /*by_null_move=*/false)) return 0;
  const Node root(*root_, {}, 0);
  network_.Reach(position, move, 1);
  const int at_risk =
      ExchangeGains(*root_, move, 0) ? 0 : MaterialValue(root_->RoleAt(move.from()));
  const int value = -Evaluate(Node(root, move, position, {}, 0, false));
  return Flattened(value - at_risk * kUnitsPerCentipawn);
}

int TreeSearch::SearchRoot(std::span<RootMove> moves, int depth, int alpha, int beta) {
  root_depth_ = depth;
  Node root(*root_, {alpha, beta}, depth);
  SetStaticEvaluation(root);
  SetMoveContext(root);
  // Moves that were hard to refute are the likeliest to become the best.
  std::ranges::stable_sort(moves.subspan(1), std::ranges::greater(), &RootMove::nodes);

  int best_value = -kInfinity;
  for (auto current = moves.begin(); current != moves.end() && best_value < beta; ++current) {
    const Move move = current->line.front();
    const int64_t nodes_before = budget_->nodes();
    const int number = static_cast<int>(current - moves.begin()) + 1;
    scouted_value_ = -kInfinity;
    int value =
        SearchMove(root, MakeCandidate(root, move, number, MovePicker::kNoPrior), depth - 1);
    const bool is_finished = !budget_->stopped();
    if (!is_finished) value = scouted_value_;
    current->nodes += budget_->nodes() - nodes_before;
    best_value = std::max(best_value, value);
    if (value > root.window.alpha) {
      root.window.alpha = current->value = value;
      UpdatePv(0, move);
      const int known_plies = is_finished ? plies_[0].pv_length : 1;
      current->line.assign(plies_[0].pv.begin(), plies_[0].pv.begin() + known_plies);
      if (value >= beta || !is_finished) ContinueFromTable(current->line, depth);
      std::rotate(moves.begin(), current, current + 1);
    }
    if (!is_finished) break;
  }
  return best_value;
}

int TreeSearch::Search(const Node& parent, Move move, const Position& position, Window window,
                       int depth, bool cut_node) {
  Node node(parent, move, position, -window, depth, cut_node);
  if (position.in_check() && parent.depth > 0 && MayExtend(parent)) node.depth = DepthInCheck(node);
  plies_[node.ply].pv_length = 0;
  if (!budget_->Spend()) return 0;
  corrections_.Prefetch(node.correction_keys);
  network_.Reach(position, move, node.ply);
  if (const int value = EarlyCutoff(node); value != kNoValue) return -value;
  SetStaticEvaluation(node);
  return -(node.depth > 0 ? Expand(node) : Quiesce(node));
}

// The value of a node that needs no search: a draw, one past any useful mate, or one in the table.
int TreeSearch::EarlyCutoff(Node& node) {
  if (draws_.Reach(node.position, node.ply, node.last_move.is_none())) return 0;
  if (node.ply == kMaxPly) return Flattened(Evaluate(node));

  Window& window = node.window;
  window = {std::max(window.alpha, node.ply - kMate), std::min(window.beta, kMate - node.ply)};
  if (window.alpha >= window.beta) return window.alpha;

  node.entry = table_.Find(node.position.hash(), node.ply);
  node.was_pv = node.is_pv || node.entry.was_pv;
  const int value = TableCutoff(node);
  const bool holds =
      value != kNoValue && !draws_.ClockMayChange(node.position, node.entry.value, node.ply);
  return holds ? value : kNoValue;
}

int TreeSearch::Expand(Node& node) {
  plies_[node.ply + 1].killer = Move::None();
  plies_[node.ply + 2].cutoffs = 0;
  UpdateHistoryByEvaluation(node);
  if (const int value = Prune(node); value != kNoValue) return value;
  node.improving |=
      !node.position.in_check() && node.evaluation >= node.window.beta + kImprovingSurplus;
  const bool unguided = node.entry.move.is_none() || node.entry.depth + kIirTableSlack < node.depth;
  if (node.depth >= kIirDepth && unguided) --node.depth;
  return SearchMoves(node);
}

int TreeSearch::SearchMoves(Node& node) {
  SetMoveContext(node);
  if (node.entry.move.is_none()) history_.PrefetchQuiet(node.position.turn(), node.context);
  MovePicker picker(node.position, history_, node.context, node.entry.move,
                    plies_[node.ply].killer);
  if (IsWorthThePolicy(node)) picker.UsePolicy(node.situation(), recent_priors_);
  std::array<Move, kMostMaluses> failures;
  size_t failure_count = 0;
  Move best = Move::None();
  int best_value = -kInfinity;
  int count = 0;
  for (Move move = picker.Next(); !move.is_none(); move = picker.Next()) {
    if (move == node.excluded) continue;
    table_.Prefetch(node.position.LikelyHashAfter(move));
    const Candidate candidate = MakeCandidate(node, move, ++count, picker.prior());
    // Nothing is skipped until some move avoids mate.
    if (!IsLoss(best_value) && ShouldPrune(node, candidate, picker, best_value)) continue;

    const Extension extension = Extend(node, candidate);
    if (extension.cutoff != kNoValue) return extension.cutoff;
    const int value = SearchMove(node, candidate, node.depth - 1 + extension.plies);
    if (budget_->stopped()) return 0;
    if (on_trial_) ReportTrial(node, candidate, value);

    best_value = std::max(best_value, value);
    if (value > node.window.alpha) {
      best = move;
      node.window.alpha = value;
      if (node.is_pv) UpdatePv(node.ply, move);
      if (value >= node.window.beta) break;
    } else if (failure_count < failures.size()) {
      failures[failure_count++] = move;
    }
  }

  if (count == 0) {
    if (!node.excluded.is_none()) return node.window.alpha;
    return node.position.in_check() ? node.ply - kMate : 0;
  }
  const bool cuts_off = best_value >= node.window.beta;
  if (cuts_off && !IsNoisy(node.position, best)) plies_[node.ply].killer = best;
  best_value = node.Tempered(best_value, node.depth);
  // A singular search lacks the best move and has a lower bar, so only its killer is kept.
  if (!node.excluded.is_none()) return best_value;
  if (!best.is_none()) UpdateMoveHistory(node, best, std::span(failures).first(failure_count));
  UpdateTables(node, best, best_value);
  return best_value;
}

// The first move gets the whole window. Later ones are expected to fail, which a null window
// usually shows at a reduced depth; they are searched again only if it does not.
int TreeSearch::SearchMove(Node& node, const Candidate& candidate, int depth) {
  const Position position = node.position.Play(candidate.move);
  const auto search = [&](Window window, int to_depth, bool cut_node) {
    return Search(node, candidate.move, position, window, to_depth, cut_node);
  };
  if (candidate.number == 1) {
    return search(node.window, depth, !node.is_pv && !node.cut_node);
  }

  const int alpha = node.window.alpha;
  const auto scout = [&](int to_depth, bool cut_node) {
    const int64_t nodes_before = budget_->nodes();
    const int value = search(Window::Above(alpha), to_depth, cut_node);
    // Not if the table answered at once, by a cutoff or by an estimate that stood. Nor if a
    // shallower search may just have missed a mate.
    if (node.ply == 0 && !budget_->stopped() && budget_->nodes() > nodes_before + 1 &&
        depth - to_depth <= (IsLoss(alpha) ? 0 : kTrustedReduction)) {
      scouted_value_ = value;
    }
    return value;
  };
  int value = 0;
  if (node.depth >= kReductionDepth) {
    const int deepest = std::max(depth + (MayExtend(node) ? 1 : 0), 1);
    const int reduced =
        std::clamp(depth - Reduction(node, candidate, position.in_check()), 1, deepest);
    node.reduction = depth - reduced;
    value = scout(reduced, true);
    node.reduction = 0;
    if (value > alpha && reduced < depth) {
      if (node.ply > 0) depth += ResearchAdjustment(value - alpha, depth);
      if (reduced < depth) value = scout(depth, !node.cut_node);
    }
  } else {
    value = scout(depth, !node.cut_node);
  }
  return node.is_pv && value > alpha ? search(node.window, depth, false) : value;
}

Candidate TreeSearch::MakeCandidate(const Node& node, Move move, int number, int prior) const {
  const Position& position = node.position;
  if (IsNoisy(position, move)) {
    return {.move = move,
            .number = number,
            .is_noisy = true,
            .history = history_.Noisy(position, move)};
  }
  return {.move = move,
          .number = number,
          .is_noisy = false,
          .history = history_.Quiet(position, node.context, move),
          .promise = prior != MovePicker::kNoPrior
                         ? Promise(prior)
                         : RecentPromise(recent_priors_.Get(position.turn(), move))};
}

// A move that beats beta comes with no line, and the search may be stopped before it finds one.
void TreeSearch::ContinueFromTable(std::vector<Move>& line, int plies) {
  Position position = *root_;
  for (int ply = 0; ply < std::max(plies, static_cast<int>(line.size())); ++ply) {
    if (ply == std::ssize(line)) {
      const Move move = table_.Find(position.hash(), ply).move;
      if (!IsLegal(position, move)) return;
      line.push_back(move);
    }
    position = position.Play(line[ply]);
    if (draws_.Reach(position, ply + 1, /*by_null_move=*/false)) return;
  }
}

void TreeSearch::UpdatePv(int ply, Move move) {
  const Ply& rest = plies_[ply + 1];
  plies_[ply].pv[0] = move;
  std::copy_n(rest.pv.begin(), rest.pv_length, plies_[ply].pv.begin() + 1);
  plies_[ply].pv_length = rest.pv_length + 1;
}

}  // namespace matas
