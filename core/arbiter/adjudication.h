#ifndef CORE_ARBITER_ADJUDICATION_H_
#define CORE_ARBITER_ADJUDICATION_H_

#include <cstdint>
#include <optional>
#include <span>
#include <variant>

#include "absl/functional/function_ref.h"
#include "core/arbiter/winnability.h"
#include "core/board/move.h"
#include "core/board/piece.h"
#include "core/board/square.h"
#include "core/rules/game.h"
#include "core/rules/outcome.h"

// Rulings on what happens beside the board. In each, a game that has ended keeps its outcome.
namespace matas {

// Why play goes on after an agreement or a claim.
struct DrawRefusal {
  enum class Reason : uint8_t {
    kTooEarly,
    kNotClaimantsTurn,
    kPieceTouched,
    kIntendedMoveMates,
    kNoGrounds,
  };

  Reason reason;
  // For kNoGrounds: how things stand, after the intended move if there is one.
  int repetition_count = 0;
  int halfmove_clock = 0;
  bool after_intended_move = false;
};

struct Ruling {
  std::variant<Outcome, DrawRefusal> verdict;
  // Whether the player's opponent can still mate. Present only where the verdict turned on it.
  std::optional<WinnabilityProof> proof{};
};

// `player` loses, unless the opponent is proved unable to mate (FIDE 6.9). Once `cancelled` has
// said true, the ruling is worthless.
Ruling RuleOnFlagFall(const Game& game, Color player, absl::FunctionRef<bool()> cancelled);

// Over the board, as for a flag fall (FIDE 5.1.2). Under other rulesets `player` always loses.
Ruling RuleOnResignation(const Game& game, Color player, absl::FunctionRef<bool()> cancelled);

// A draw, once both sides have moved (FIDE 5.2.3).
Ruling RuleOnAgreement(const Game& game);

// A draw if it is the turn of `player`, and threefold repetition (FIDE 9.2) or fifty moves (9.3)
// hold now or would after `intended_move`, which must be legal. Whoever has `touched` a piece, of
// either colour, has lost the right on this move (9.4).
Ruling RuleOnClaim(const Game& game, Color player, std::optional<Move> intended_move,
                   std::span<const Square> touched = {});

}  // namespace matas

#endif  // CORE_ARBITER_ADJUDICATION_H_
