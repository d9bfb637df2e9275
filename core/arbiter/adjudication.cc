#include "core/arbiter/adjudication.h"

#include <algorithm>
#include <utility>

#include "core/board/legal_moves.h"
#include "core/rules/ruleset.h"
#include "core/rules/status.h"

namespace matas {
namespace {

Ruling LossUnlessUnwinnable(Termination termination, const Position& position, Color winner,
                            absl::FunctionRef<bool()> cancelled) {
  WinnabilityProof proof = ProveWinnability(position, winner, cancelled);
  const Outcome outcome = proof.winnability == Winnability::kUnwinnable
                              ? Outcome{.termination = termination, .spared = Opponent(winner)}
                              : Outcome{.termination = termination, .winner = winner};
  return {outcome, std::move(proof)};
}

}  // namespace

Ruling RuleOnFlagFall(const Game& game, Color player, absl::FunctionRef<bool()> cancelled) {
  if (const std::optional<Outcome> outcome = StatusOf(game).outcome) return {*outcome};
  return LossUnlessUnwinnable(Termination::kFlagFall, game.position(), Opponent(player), cancelled);
}

Ruling RuleOnResignation(const Game& game, Color player, absl::FunctionRef<bool()> cancelled) {
  if (const std::optional<Outcome> outcome = StatusOf(game).outcome) return {*outcome};
  const Color winner = Opponent(player);
  if (game.ruleset() != Ruleset::kOverTheBoard) return {Outcome{Termination::kResignation, winner}};
  return LossUnlessUnwinnable(Termination::kResignation, game.position(), winner, cancelled);
}

Ruling RuleOnAgreement(const Game& game) {
  if (const std::optional<Outcome> outcome = StatusOf(game).outcome) return {*outcome};
  if (game.position().fullmove_number() == 1) return {DrawRefusal{DrawRefusal::Reason::kTooEarly}};
  return {Outcome{Termination::kAgreement}};
}

Ruling RuleOnClaim(const Game& game, Color player, std::optional<Move> intended_move,
                   std::span<const Square> touched) {
  const GameStatus now = StatusOf(game);
  if (now.outcome) return {*now.outcome};
  if (player != game.position().turn())
    return {DrawRefusal{DrawRefusal::Reason::kNotClaimantsTurn}};
  const Bitboard occupied = game.position().occupied();
  if (std::ranges::any_of(touched, [&](Square square) { return occupied.Has(square); })) {
    return {DrawRefusal{DrawRefusal::Reason::kPieceTouched}};
  }

  Game intended = game;
  if (intended_move) intended.Play(*intended_move);
  const int repetitions = intended.RepetitionCount();
  const int clock = intended.position().halfmove_clock();
  if (now.can_claim_repetition || repetitions >= kThreefold) {
    return {Outcome{Termination::kThreefoldRepetition}};
  }
  if (now.can_claim_fifty_moves) return {Outcome{Termination::kFiftyMoves}};
  // Checkmate outranks the fiftieth move that it coincides with.
  if (IsCheckmate(intended.position()))
    return {DrawRefusal{DrawRefusal::Reason::kIntendedMoveMates}};
  if (clock >= kFiftyMovePlies) return {Outcome{Termination::kFiftyMoves}};
  return {
      DrawRefusal{DrawRefusal::Reason::kNoGrounds, repetitions, clock, intended_move.has_value()}};
}

}  // namespace matas
