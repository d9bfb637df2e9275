#include "core/coach/hint.h"

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/coach/best_line.h"
#include "core/coach/ideas.h"
#include "core/coach/parries.h"
#include "core/coach/scores.h"
#include "core/rules/touch_move.h"
#include "core/tactics/gain.h"
#include "core/tactics/short_mate.h"

namespace matas {
namespace {

using Fact = Tip::Fact;

constexpr size_t kMostReasons = 3;
// The move, the answer and the next move.
constexpr int kPlanPlies = 3;
// A move that a touch forces, and that loses this much, has nothing to be praised for.
constexpr int kLeastRuinousLoss = 2 * kPawnValue;

std::optional<Tip> FindMate(const Position& position, const Line& line) {
  if (!line.score.is_win() || line.score.mate_in() > kLongestCountedMate) return std::nullopt;
  Tactic tactic = MatingTactic(position, line.moves);
  const Bitboard squares = SquaresOf(tactic);
  return Tip{
      line.score.mate_in() == 1 ? Fact::kMates : Fact::kForcesMate, squares, {}, std::move(tactic)};
}

std::optional<Tip> FindMaterialWon(const Game& game, const Line& line) {
  std::optional<Tactic> tactic = IsMated(line.score) ? std::nullopt : FindWin(game, line.moves);
  if (!tactic) return std::nullopt;
  // A piece offered for a pawn is a sacrifice, even if the best answer declines it.
  if (tactic->gain->plies == 1 && tactic->gain->value == kPawnValue && tactic->patterns.empty() &&
      OffersMaterial(game.position(), line.moves.front(), kPawnValue)) {
    return std::nullopt;
  }
  const Bitboard squares = SquaresOf(*tactic);
  if (!TakesBack(game, *tactic)) return Tip{Fact::kWins, squares, {}, std::move(tactic)};
  return Tip{Fact::kTakesBack, squares, ManOn(game.position(), line.moves.front().to()),
             std::move(tactic)};
}

std::optional<Tip> FindPlan(const Line& line, int depth) {
  if (depth < kPlanPlies || line.moves.size() < kPlanPlies) return std::nullopt;
  return Tip{Fact::kPlansAhead, SquaresOf(line.moves[1]) | SquaresOf(line.moves[2])};
}

// `bound` says whether a touch has ruled some moves out.
std::vector<Tip> FindReasons(const Game& game, const Line& line, int depth, bool bound,
                             const std::optional<Line>& threat, const RunSearch& search) {
  const Position& position = game.position();
  const Move move = line.moves.front();
  std::vector<Tip> tips;
  const auto add = [&](std::optional<Tip> tip) {
    if (!tip) return false;
    tips.push_back(*std::move(tip));
    return true;
  };
  if (add(FindMate(position, line))) {
    if (OffersMaterial(position, move, kPawnValue)) add(FindExchange(position, line));
    return tips;
  }
  const bool only_move = CountLegalMoves(position) == 1;
  if (only_move) add(Tip{Fact::kOnlyMove, SquaresOf(move)});
  const bool wins = add(FindMaterialWon(game, line));
  const bool parries = add(FindParry(game, line, depth, threat, search));
  if (wins) return tips;

  if (bound && (IsMated(line.score) || -NetGain(position, line.moves) >= kLeastRuinousLoss)) {
    add(Tip{Fact::kHonoursTouch, SquaresOf(move)});
    return tips;
  }
  if (IsMated(line.score) && !parries) {
    add(Tip{Fact::kHoldsOut, SquaresOf(move) | Bitboard(position.king(position.turn()))});
  }
  if (IsMated(line.score) || only_move) {
    if (position.IsCapture(move)) add(FindExchange(position, line));
    return tips;
  }
  for (Tip& idea : FindIdeas(position, line)) {
    if (tips.size() < kMostReasons) tips.push_back(std::move(idea));
  }
  if (bound && tips.empty()) add(Tip{Fact::kHonoursTouch, SquaresOf(move)});
  return tips;
}

}  // namespace

Hint FindHint(const Game& game, std::span<const Square> touched, const SearchLimits& limits,
              const RunSearch& search) {
  const MoveList allowed = MovesHonouringTouch(game.position(), touched);
  const std::optional<Line> proved = FindProvedLine(game, allowed, kMateEffort);
  // The threat comes first, because the main search may use all the time.
  const std::optional<Line> threat = proved ? std::nullopt : FindThreat(game, limits, search);
  const SearchResult result = proved ? SearchResult{.lines = {*proved}, .depth = kMaxPly}
                                     : SearchBestLine(game, allowed, limits, search);

  const Line& line = result.lines.front();
  const bool bound = allowed.size() < CountLegalMoves(game.position());
  Hint hint = {line, FindReasons(game, line, result.depth, bound, threat, search)};
  if (std::optional<Tip> plan = FindPlan(line, result.depth)) hint.tips.push_back(*std::move(plan));
  return hint;
}

}  // namespace matas
