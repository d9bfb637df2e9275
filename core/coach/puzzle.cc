#include "core/coach/puzzle.h"

#include <vector>

#include "core/board/legal_moves.h"
#include "core/coach/best_line.h"
#include "core/coach/scores.h"
#include "core/tactics/gain.h"
#include "core/tactics/material.h"

namespace matas {
namespace {

constexpr int kLeastGain = 2 * kPawnValue;
// By either of these, every other move must fall short. The second matters only once a game is
// decided, where the engine counts a lead in material about twice.
constexpr double kLeastMarginInChances = 13;
constexpr int kLeastMarginInCentipawns = 800;

std::optional<Tactic> FindMissedWin(const Game& game, const Comparison& comparison) {
  const Position& position = game.position();
  const Line& best = comparison.best;
  if (best.score.is_win()) {
    Tactic mate = MatingTactic(position, best.moves);
    if (IsCheckmate(PositionsOf(position, mate.moves).back())) return mate;
  }
  std::optional<Tactic> win = IsMated(best.score) ? std::nullopt : FindWin(game, best.moves);
  if (!win || win->gain->value < kLeastGain ||
      win->gain->value <= NetGain(position, comparison.played.moves)) {
    return std::nullopt;
  }
  return win;
}

// `score` is that of `move`.
bool IsOnlyGoodMove(const Game& game, Move move, Score score, bool mates, int64_t nodes,
                    const RunSearch& search) {
  std::vector<Move> others;
  for (const Move other : LegalMoves(game.position())) {
    if (other != move) others.push_back(other);
  }
  if (others.empty()) return true;
  const std::optional<Line> proved = FindProvedLine(game, others, nodes);
  const Score rival =
      (proved ? *proved : SearchBestLine(game, others, {.nodes = nodes}, search).lines[0]).score;
  if (mates) return rival < score;
  if (CappedWinPercent(score) - CappedWinPercent(rival) >= kLeastMarginInChances) return true;
  return !score.is_mate() && !rival.is_mate() &&
         score.engine_centipawns() - rival.engine_centipawns() >= kLeastMarginInCentipawns;
}

}  // namespace

std::optional<Tactic> FindPuzzle(Game game, const Comparison& comparison, int64_t nodes,
                                 const RunSearch& search) {
  std::optional<Tactic> tactic = FindMissedWin(game, comparison);
  if (!tactic) return std::nullopt;
  const bool mates = !tactic->gain;
  const Color solver = game.position().turn();
  Score score = comparison.best.score;
  for (const Move move : tactic->moves) {
    if (game.position().turn() == solver && !IsCheckmate(game.position().Play(move)) &&
        !IsOnlyGoodMove(game, move, score, mates, nodes, search)) {
      return std::nullopt;
    }
    game.Play(move);
    score = ScoreAfter(score);
  }
  return tactic;
}

}  // namespace matas
