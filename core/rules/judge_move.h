#ifndef CORE_RULES_JUDGE_MOVE_H_
#define CORE_RULES_JUDGE_MOVE_H_

#include <optional>
#include <span>
#include <string_view>

#include "core/base/result.h"
#include "core/board/move.h"
#include "core/board/position.h"
#include "core/clock/time_control.h"
#include "core/notation/piece_letters.h"
#include "core/rules/game.h"
#include "core/rules/rejection.h"
#include "core/rules/status.h"

namespace matas {

struct MoveAttempt {
  std::string_view text;
  PieceLetters letters = PieceLetters::kEnglish;
  std::optional<Color> player{};      // Absent: whoever is to move.
  std::span<const Square> touched{};  // See touch_move.h.
  Millis elapsed{};                   // Since the turn began.
};

// The move that may be played next, or why it may not. In analysis it may be a pass. `status` is
// StatusOf(game).
Result<Move, Rejection> JudgeMove(const Game& game, const GameStatus& status,
                                  const MoveAttempt& attempt);

// The next move of a game's history, in UCI or English SAN. Unlike JudgeMove, it lets play go on
// past a draw by rule or a fallen flag.
Result<Move, Rejection> JudgeRecordedMove(const Game& game, std::string_view text);

// Why ReadMove found no move in `text`; it must have failed. As in a game's history, only checkmate
// and stalemate count as the game being over. `last_move`, if known, tells whether en passant has
// lapsed.
Rejection ExplainRejection(const Position& position, std::string_view text,
                           PieceLetters letters = PieceLetters::kEnglish,
                           Move last_move = Move::None());

}  // namespace matas

#endif  // CORE_RULES_JUDGE_MOVE_H_
