#include "core/coach/judgement.h"

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/coach/best_line.h"
#include "core/coach/scores.h"
#include "core/endings/known_result.h"
#include "core/tactics/gain.h"
#include "core/tactics/material.h"
#include "core/tactics/short_mate.h"

namespace matas {
namespace {

// The thresholds and the curve are those that lichess publishes.
constexpr double kInaccuracyLoss = 5;
constexpr double kMistakeLoss = 10;
constexpr double kBlunderLoss = 15;

constexpr Score kLeastWinAfterSimplifying = Centipawns(500);

bool IsShortMate(Score score) { return score.is_win() && score.mate_in() <= kShortMate; }

// Where the rest of the game shows a smaller loss than the search of the two moves, each counts
// half.
double LostChances(const Comparison& comparison) {
  const double searched =
      CappedWinPercent(comparison.best.score) - CappedWinPercent(comparison.played.score);
  const double shown = CappedWinPercent(comparison.before) - CappedWinPercent(comparison.after);
  return std::min(searched, (searched + shown) / 2);
}

bool KeepsKnownResult(const Position& position, const Comparison& comparison) {
  const auto same = [](Score a, Score b) { return (a <=> Score(0)) == (b <=> Score(0)); };
  return IsKnownEnding(position) && (same(comparison.played.score, comparison.best.score) ||
                                     same(comparison.after, comparison.before));
}

// Whether the material given leaves a textbook win, or a rook or queen against pawns alone where
// the opponent had a piece.
bool SimplifiesToWin(const Position& start, const Line& line, const Gain& loss) {
  const Color us = start.turn();
  const Color them = Opponent(us);
  if (line.score < kLeastWinAfterSimplifying) return false;
  const size_t plies = std::min<size_t>(loss.plies + 1, line.moves.size());
  const Position end = PositionsOf(start, std::span(line.moves).first(plies)).back();
  if (const std::optional<KnownResult> result = KnownResultOf(end)) return result->winner == us;
  return (Pieces(start) & start.pieces(them)) && !(Pieces(end) & end.pieces(them)) &&
         (end.straight_sliders() & end.pieces(us));
}

double LossForMaterial(const Position& position, const Comparison& comparison) {
  const Line& played = comparison.played;
  const bool drops = DropsMaterial(position, played, comparison.best);
  if (!drops && !HangsPiece(position, played, comparison.best)) return 0;
  const std::optional<Gain> loss = FindGain(position, played.moves, Opponent(position.turn()));
  if (!loss) return kMistakeLoss;
  if (SimplifiesToWin(position, played, *loss)) return 0;
  if (!drops) return kInaccuracyLoss;
  const bool drops_queen =
      !loss->won.empty() && loss->won.front() == Role::kQueen &&
      loss->value >= MaterialValue(Role::kQueen) - MaterialValue(Role::kBishop);
  return drops_queen ? kBlunderLoss : kMistakeLoss;
}

}  // namespace

Judgement JudgementOfLoss(double loss) {
  if (loss >= kBlunderLoss) return Judgement::kBlunder;
  if (loss >= kMistakeLoss) return Judgement::kMistake;
  return loss >= kInaccuracyLoss ? Judgement::kInaccuracy : Judgement::kGood;
}

double AccuracyOfLoss(double loss) {
  return std::clamp(103.1668 * std::exp(-0.043544 * loss) - 3.1669, 0.0, 100.0);
}

bool MissesShortMate(const Comparison& comparison) {
  return IsShortMate(comparison.best.score) && !IsShortMate(comparison.played.score);
}

double ChargedLoss(const Position& position, const Comparison& comparison) {
  double loss = 0;
  if (!KeepsKnownResult(position, comparison)) {
    loss = std::max(LostChances(comparison), LossForMaterial(position, comparison));
  }
  if (MissesShortMate(comparison)) {
    loss = std::max(loss, comparison.best.score.mate_in() == 1 ? kMistakeLoss : kInaccuracyLoss);
  }
  if (IsShortMate(-comparison.played.score) && !IsShortMate(-comparison.best.score)) {
    loss = std::max(loss, kInaccuracyLoss);
  }
  return loss;
}

}  // namespace matas
