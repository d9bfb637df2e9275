#include "core/search/tree_search.h"

#include <algorithm>
#include <cstring>

#include "core/board/legal_moves.h"
#include "core/search/exchange.h"
#include "core/search/margins.h"
#include "core/search/move_pruning.h"

namespace matas {
namespace {

// Moves beyond this many escape their penalty when a later one causes the cutoff.
constexpr int kMostBlamed = 32;

Node RootNode(const Position& position, int depth, Window window) {
  return {.position = position,
          .parent = nullptr,
          .last_move = Move::None(),
          .ply = 0,
          .depth = depth,
          .window = window,
          .is_principal = true,
          .expects_cutoff = false,
          .was_principal = true,
          .correction_keys = CorrectionHistory::KeysOf(position, kNoPlacing)};
}

Node ChildNode(const Node& parent, Move move, const Position& position, Window window, int depth,
               bool expects_cutoff) {
  const int placing = move.is_none() ? kNoPlacing : Placing(parent.position, move);
  return {.position = position,
          .parent = &parent,
          .last_move = move,
          .ply = parent.ply + 1,
          .depth = std::min(depth, kMaxPly),
          .window = window,
          .is_principal = window.beta - window.alpha > 1,
          .expects_cutoff = expects_cutoff,
          .last_placing = placing,
          .correction_keys = CorrectionHistory::KeysOf(position, placing)};
}

}  // namespace

void TreeSearch::Begin(const Game& game, Budget& budget) {
  root_ = &game.position();
  budget_ = &budget;
  first_ply_to_pass_ = 0;
  draws_.Begin(game);
  network_.Prepare(*root_, 0);
  table_.Reset(budget.expected_nodes());
  plies_.fill({});
  std::memset(&history_, 0, sizeof history_);
  std::memset(&corrections_, 0, sizeof corrections_);
}

int TreeSearch::Glance(Move move) {
  const Position position = root_->Play(move);
  if (CountLegalMoves(position) == 0) return position.in_check() ? kMate - 1 : 0;
  if (draws_.Reach(position, 1, /*by_pass=*/false)) return 0;
  const Node root = RootNode(*root_, 0, {});
  const int at_risk =
      ExchangeGains(*root_, move, 0) ? 0 : MaterialValue(root_->RoleAt(move.from()));
  const int value = -Evaluate(ChildNode(root, move, position, {}, 0, false));
  return std::max(value - at_risk * kUnitsPerCentipawn, -kMaxEvaluation);
}

int TreeSearch::SearchRoot(std::span<RootMove> moves, int depth, int alpha, int beta) {
  root_depth_ = depth;
  Node root = RootNode(*root_, depth, {alpha, beta});
  Appraise(root);
  Prepare(root);
  // Moves that were hard to refute are the likeliest to become the best.
  std::ranges::stable_sort(moves.subspan(1), std::ranges::greater(), &RootMove::nodes);

  int best_value = -kInfinity;
  for (auto current = moves.begin(); current != moves.end() && best_value < beta; ++current) {
    const Move move = current->line.front();
    const int64_t nodes_before = budget_->nodes();
    const int value = SearchMove(
        root, Describe(root, move, static_cast<int>(current - moves.begin()) + 1), depth - 1);
    if (budget_->stopped()) break;
    current->nodes += budget_->nodes() - nodes_before;
    best_value = std::max(best_value, value);
    if (value > root.window.alpha) {
      root.window.alpha = current->value = value;
      ExtendLine(0, move);
      current->line.assign(plies_[0].line.begin(), plies_[0].line.begin() + plies_[0].line_length);
      if (value >= beta) ContinueFromTable(current->line, depth);
      std::rotate(moves.begin(), current, current + 1);
    }
  }
  return best_value;
}

int TreeSearch::Search(const Node& parent, Move move, const Position& position, Window window,
                       int depth, bool expects_cutoff) {
  Node node = ChildNode(parent, move, position, -window, depth, expects_cutoff);
  plies_[node.ply].line_length = 0;
  if (!budget_->Spend()) return 0;
  corrections_.Prefetch(node.correction_keys);
  if (const std::optional<int> value = Foregone(node)) return -*value;
  Appraise(node);
  return -(depth > 0 ? Expand(node) : Quiesce(node));
}

// The value of a node that needs no search: a draw, one past any useful mate, or one in the table.
std::optional<int> TreeSearch::Foregone(Node& node) {
  if (draws_.Reach(node.position, node.ply, node.last_move.is_none())) return 0;
  if (node.ply == kMaxPly) return Evaluate(node);

  Window& window = node.window;
  window = {std::max(window.alpha, node.ply - kMate), std::min(window.beta, kMate - node.ply)};
  if (window.alpha >= window.beta) return window.alpha;

  // The table's memory is still on its way, so this costs little even if it proves needless.
  network_.Prepare(node.position, node.ply);
  node.known = table_.Find(node.position.hash(), node.ply);
  node.was_principal = node.is_principal || node.known.was_principal;
  if (!node.is_principal && node.known.depth >= node.depth && node.known.Decides(window.beta) &&
      !draws_.ClockMayChange(node.position, node.known.value, node.ply)) {
    return node.known.value;
  }
  return std::nullopt;
}

int TreeSearch::Expand(Node& node) {
  plies_[node.ply + 1].killer = Move::None();
  plies_[node.ply + 2].cutoffs = 0;
  LearnFromEvaluation(node);
  if (const std::optional<int> value = Prune(node)) return *value;
  if (node.depth >= kUnknownNodeDepth && node.known.move.is_none() &&
      (node.is_principal || node.expects_cutoff)) {
    --node.depth;
  }
  return SearchMoves(node);
}

int TreeSearch::SearchMoves(Node& node) {
  Prepare(node);
  MovePicker picker(node.position, history_, node.context, node.known.move,
                    plies_[node.ply].killer);
  std::array<Move, kMostBlamed> failures;
  size_t failure_count = 0;
  Move best = Move::None();
  int best_value = -kInfinity;
  int count = 0;
  for (Move move = picker.Next(); !move.is_none(); move = picker.Next()) {
    if (move == node.excluded) continue;
    table_.Prefetch(node.position.LikelyHashAfter(move));
    const Candidate candidate = Describe(node, move, ++count);
    // Nothing is skipped until some move avoids mate.
    if (!IsLoss(best_value) && IsHopeless(node, candidate, picker)) continue;

    const Extension extension = move == node.known.move ? TrySingular(node) : Extension{};
    if (extension.cutoff) return *extension.cutoff;
    const int value = SearchMove(node, candidate, node.depth - 1 + extension.plies);
    if (budget_->stopped()) return 0;

    best_value = std::max(best_value, value);
    if (value > node.window.alpha) {
      best = move;
      node.window.alpha = value;
      if (node.is_principal) ExtendLine(node.ply, move);
      if (value >= node.window.beta) break;
    } else if (failure_count < failures.size()) {
      failures[failure_count++] = move;
    }
  }

  if (count == 0) {
    if (!node.excluded.is_none()) return node.window.alpha;
    return node.position.in_check() ? node.ply - kMate : 0;
  }
  if (!best.is_none()) RewardBest(node, best, std::span(failures).first(failure_count));
  if (node.excluded.is_none()) Conclude(node, best, best_value);
  return best_value;
}

// The first move gets the whole window. Later ones are expected to fail, which a shallower search
// with a null window usually shows; they are searched again only if it does not.
int TreeSearch::SearchMove(Node& node, const Candidate& candidate, int depth) {
  const Position position = node.position.Play(candidate.move);
  const auto search = [&](Window window, int to_depth, bool expects_cutoff) {
    return Search(node, candidate.move, position, window, to_depth, expects_cutoff);
  };
  if (candidate.number == 1) {
    return search(node.window, depth, !node.is_principal && !node.expects_cutoff);
  }

  const int alpha = node.window.alpha;
  int value = 0;
  if (node.depth >= 2) {
    const int reduced =
        std::clamp(depth - Reduction(node, candidate, position.in_check()), 1, std::max(depth, 1));
    node.reduction = depth - reduced;
    value = search(Window::Above(alpha), reduced, true);
    node.reduction = 0;
    if (value > alpha && reduced < depth) {
      if (node.ply > 0) depth += ResearchAdjustment(value - alpha, depth);
      if (reduced < depth) value = search(Window::Above(alpha), depth, !node.expects_cutoff);
    }
  } else {
    value = search(Window::Above(alpha), depth, !node.expects_cutoff);
  }
  return node.is_principal && value > alpha ? search(node.window, depth, false) : value;
}

Candidate TreeSearch::Describe(const Node& node, Move move, int number) const {
  const bool noisy = IsNoisy(node.position, move);
  return {.move = move,
          .number = number,
          .is_noisy = noisy,
          .history = noisy ? history_.Noisy(node.position, move)
                           : history_.Quiet(node.position, node.context, move)};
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
    if (draws_.Reach(position, ply + 1, /*by_pass=*/false)) return;
  }
}

void TreeSearch::ExtendLine(int ply, Move move) {
  const Ply& rest = plies_[ply + 1];
  plies_[ply].line[0] = move;
  std::copy_n(rest.line.begin(), rest.line_length, plies_[ply].line.begin() + 1);
  plies_[ply].line_length = rest.line_length + 1;
}

}  // namespace matas
