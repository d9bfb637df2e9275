#include "core/coach/hint.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/coach/material.h"
#include "core/coach/principles.h"
#include "core/coach/tactics.h"
#include "core/rules/touch_move.h"

namespace matas {
namespace {

constexpr int64_t kThreatNodes = 10'000;
// The move, the answer and the next move.
constexpr int kPlanPlies = 3;

// What the opponent would do with a free move: mate if it can, else take a loose man, even if a
// quiet move is better still.
std::optional<Line> FindThreat(const Game& game, SearchLimits limits, const RunSearch& search) {
  if (game.position().in_check()) return std::nullopt;
  const Game passed(game.position().Pass(), game.ruleset());
  if (CountLegalMoves(passed.position()) == 0) return std::nullopt;
  limits.nodes = std::min(limits.nodes.value_or(kThreatNodes), kThreatNodes);
  Line best = search(passed, {.limits = limits}).lines.front();
  std::vector<Move> captures = WinningCaptures(passed.position());
  if (best.score.is_mate() || captures.empty() || std::ranges::count(captures, best.moves[0]) > 0) {
    return best;
  }
  return search(passed, {.limits = limits, .search_moves = std::move(captures)}).lines.front();
}

// The main search may have passed over a mate that a search from the other side finds at once.
bool MateMayStand(Game game, Move answer, Move threat, const RunSearch& search) {
  game.Play(answer);
  if (CountLegalMoves(game.position()) == 0) return false;
  const auto may_mate = [&](std::vector<Move> first_moves) {
    const SearchResult result =
        search(game, {.limits = {.nodes = kThreatNodes}, .search_moves = std::move(first_moves)});
    return result.stop_reason == StopReason::kInterrupted || result.lines.front().score.is_win();
  };
  return may_mate({}) || (IsLegal(game.position(), threat) && may_mate({threat}));
}

std::optional<Tip> FindPlan(const Line& line, int depth) {
  if (depth < kPlanPlies || line.moves.size() < kPlanPlies) return std::nullopt;
  Bitboard squares;
  for (const Move move : {line.moves[1], line.moves[2]}) {
    squares |= Bitboard(move.from()) | Bitboard(Destination(move));
  }
  return Tip{Tip::Fact::kPlansAhead, squares};
}

}  // namespace

Hint FindHint(const Game& game, std::span<const Square> touched, const SearchLimits& limits,
              const RunSearch& search) {
  const Position& position = game.position();
  // The threat comes first, because the main search may use all the time.
  const std::optional<Line> threat = FindThreat(game, limits, search);
  const MoveList allowed = MovesHonouringTouch(position, touched);
  const SearchResult result =
      search(game, {.limits = limits, .search_moves = {allowed.begin(), allowed.end()}});

  Hint hint = {.line = result.lines.front(), .tips = {}};
  const Line& line = hint.line;
  const auto add = [&](const std::optional<Tip>& tip) {
    if (tip) hint.tips.push_back(*tip);
  };
  add(FindMate(position, line));
  if (hint.tips.empty()) {
    add(FindMaterialWon(game, line));
    if (!threat || !threat->score.is_win() ||
        !MateMayStand(game, line.moves.front(), threat->moves.front(), search)) {
      add(FindThreatParried(position, line, result.depth, threat));
    }
  }
  // Beside a mate for either side, good habits are not the point.
  if (!line.score.is_mate()) {
    add(FindKingSafety(position, line.moves.front()));
    add(FindCenterControl(position, line.moves.front()));
    add(FindDevelopment(position, line.moves.front()));
  }
  add(FindPlan(line, result.depth));
  return hint;
}

}  // namespace matas
