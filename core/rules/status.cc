#include "core/rules/status.h"

#include <optional>

#include "core/board/legal_moves.h"
#include "core/rules/dead_position.h"
#include "core/rules/material.h"

namespace matas {
namespace {

std::optional<Outcome> FindOutcome(const Position& position, Ruleset ruleset, int repetitions) {
  if (CountLegalMoves(position) == 0) {
    if (position.in_check()) return Outcome{Termination::kCheckmate, Opponent(position.turn())};
    return Outcome{Termination::kStalemate};
  }
  if (ruleset == Ruleset::kAnalysis) return std::nullopt;

  const int clock = position.halfmove_clock();
  if (HasInsufficientMaterial(position)) return Outcome{Termination::kInsufficientMaterial};
  if (IsDeadPosition(position)) return Outcome{Termination::kDeadPosition};
  if (repetitions >= kFivefold) return Outcome{Termination::kFivefoldRepetition};
  if (clock >= kSeventyFiveMovePlies) return Outcome{Termination::kSeventyFiveMoves};
  if (ruleset == Ruleset::kOverTheBoard) return std::nullopt;

  if (repetitions >= kThreefold) return Outcome{Termination::kThreefoldRepetition};
  if (clock >= kFiftyMovePlies) return Outcome{Termination::kFiftyMoves};
  return std::nullopt;
}

}  // namespace

GameStatus StatusOf(const Game& game) {
  GameStatus status{.repetition_count = game.RepetitionCount()};
  status.outcome = FindOutcome(game.position(), game.ruleset(), status.repetition_count);
  if (!status.outcome) {
    status.can_claim_repetition = status.repetition_count >= kThreefold;
    status.can_claim_fifty_moves = game.position().halfmove_clock() >= kFiftyMovePlies;
  }
  return status;
}

}  // namespace matas
