#include "core/search/searcher.h"

#include <algorithm>
#include <span>

#include "core/base/invariant.h"
#include "core/board/legal_moves.h"
#include "core/search/budget.h"
#include "core/search/margins.h"
#include "core/search/memory.h"
#include "core/search/tree_search.h"

namespace matas {

constexpr std::string_view kEngineVersion = "14.1+259417";

namespace {

constexpr int kMaxDepth = kMaxPly - 8;

void SortByValue(std::span<RootMove> moves) {
  std::ranges::stable_sort(moves, std::ranges::greater(), &RootMove::value);
}

std::vector<RootMove> RootMoves(TreeSearch& tree, const Game& game, std::span<const Move> wanted) {
  std::vector<RootMove> moves;
  for (const Move move : LegalMoves(game.position())) {
    if (wanted.empty() || std::ranges::find(wanted, move) != wanted.end()) {
      moves.push_back({.line = {move}, .value = tree.StaticValue(move)});
    }
  }
  MATAS_INVARIANT(!moves.empty());
  SortByValue(moves);
  return moves;
}

// Brings the best of `moves` to their front, trying a narrow window around its last value first.
void SearchWithAspiration(TreeSearch& tree, const Budget& budget, std::span<RootMove> moves,
                          int depth) {
  const int expected = moves.front().value;
  int width = depth >= kAspirationDepth ? AspirationWidth(expected) : 2 * kInfinity;
  int alpha = std::max(expected - width, -kInfinity);
  int beta = std::min(expected + width, kInfinity);
  for (int shortened = 0;; width = WiderAspiration(width)) {
    const int value = tree.SearchRoot(moves, std::max(depth - shortened, 1), alpha, beta);
    if (budget.stopped() || (value > alpha && value < beta)) return;
    if (value <= alpha) {
      beta = BetaAfterFailLow(alpha, beta);
      alpha = std::max(value - width, -kInfinity);
      shortened = 0;
    } else {
      // A move that is better than expected is confirmed more cheaply.
      beta = std::min(value + width, kInfinity);
      shortened = IsDecisive(value) ? 0 : std::min(shortened + 1, kMostAspirationReduction);
    }
  }
}

Score ScoreOf(int value) {
  return IsDecisive(value) ? Score(value) : Score::OfEvaluation(Clamped(Unflattened(value)));
}

std::vector<Line> LinesOf(std::span<const RootMove> moves) {
  std::vector<Line> lines;
  for (const RootMove& move : moves) lines.push_back({move.line, ScoreOf(move.value)});
  return lines;
}

bool AllMatesSettled(const SearchResult& result) {
  return std::ranges::all_of(result.lines, [&](const Line& line) {
    const int plies = line.score.plies_to_mate();
    return line.score.is_mate() && (plies <= 2 || result.depth >= SettledMateDepth(plies));
  });
}

// A move that took few of the nodes had rivals, and a falling value means trouble.
double SoftLimitScale(const RootMove& best, int previous_value, int64_t nodes) {
  return EffortScale(static_cast<double>(best.nodes) / static_cast<double>(nodes)) *
         FallingValueScale(previous_value - best.value);
}

}  // namespace

Searcher::Searcher(size_t table_bytes) : tree_(std::make_unique<TreeSearch>(table_bytes)) {}
Searcher::~Searcher() = default;

SearchResult Searcher::Search(const Game& game, const SearchRequest& request) {
  const SearchLimits& limits = request.limits;
  Budget budget(limits, request.interrupted);
  tree_->Begin(game, budget, request.on_trial);
  if (request.memory) UnpackMemory(*request.memory, kEngineVersion, tree_->tables());
  std::vector<RootMove> moves = RootMoves(*tree_, game, request.search_moves);
  const std::span<RootMove> best =
      std::span(moves).first(std::min<size_t>(std::max(request.line_count, 1), moves.size()));
  const bool forced = limits.clock && CountLegalMoves(game.position()) == 1;

  SearchResult result{.lines = LinesOf(best)};
  for (int depth = 1; !budget.stopped(); ++depth) {
    const int previous_value = best.front().value;
    for (size_t line = 0; line < best.size() && !budget.stopped(); ++line) {
      SearchWithAspiration(*tree_, budget, std::span(moves).subspan(line), depth);
    }
    // An unfinished depth can improve a single line, but several would not be comparable. Nor does
    // it prove a loss, since a move not yet searched may escape.
    if (budget.stopped() && (best.size() > 1 || IsLoss(best.front().value))) break;
    SortByValue(best);
    result.lines = LinesOf(best);
    if (budget.stopped()) break;

    result.depth = depth;
    result.nodes = budget.nodes();
    if (request.on_depth) request.on_depth(result);
    if (depth == limits.depth) budget.Stop(StopReason::kLimit);
    if (depth == kMaxDepth || AllMatesSettled(result) || (forced && depth == kForcedMoveDepth)) {
      budget.Stop(StopReason::kSolved);
    }
    budget.StopIfPast(SoftLimitScale(best.front(), previous_value, budget.nodes()));
  }
  result.nodes = budget.nodes();
  result.stop_reason = budget.stop_reason().value_or(StopReason::kLimit);
  if (request.memory) result.memory = PackMemory(kEngineVersion, tree_->tables());
  return result;
}

}  // namespace matas
