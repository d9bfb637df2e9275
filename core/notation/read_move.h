#ifndef CORE_NOTATION_READ_MOVE_H_
#define CORE_NOTATION_READ_MOVE_H_

#include <optional>
#include <string_view>

#include "core/board/bitboard.h"
#include "core/board/move.h"
#include "core/board/position.h"
#include "core/notation/move_pattern.h"
#include "core/notation/piece_letters.h"

namespace matas {

// The one legal move that `text` means, in UCI or SAN. ExplainRejection says why there is none.
std::optional<Move> ReadMove(const Position& position, std::string_view text,
                             PieceLetters letters = PieceLetters::kEnglish);

// Whether `text` is "0000" or "--", which pass the turn where that is allowed.
bool IsPass(std::string_view text);

// The steps of ReadMove, for those who explain its failures.

// A wish to castle, whether or not that is allowed.
struct CastlingAttempt {
  Wing wing;
  std::optional<Move> move;  // Absent if the right is lost.
};
std::optional<CastlingAttempt> AsCastling(const Position& position, const MovePattern& pattern);

// The move that `pattern` asks of the piece on `from`, legal or not. The pattern is not castling,
// and its promotion, if any, is to a role that a pawn may become.
Move MoveFrom(const Position& position, const MovePattern& pattern, Square from);

// The legal moves that fit a pattern: where they start, and one of them if there are any.
struct PatternMatch {
  Bitboard origins{};
  Move move = Move::None();
};
PatternMatch Match(const Position& position, const MovePattern& pattern);

}  // namespace matas

#endif  // CORE_NOTATION_READ_MOVE_H_
