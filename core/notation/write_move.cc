#include "core/notation/write_move.h"

#include "core/board/attacks.h"
#include "core/board/castling.h"
#include "core/board/legal_moves.h"

namespace matas {
namespace {

void AppendFile(Square square, MoveText& text) {
  text.Append(static_cast<char>('a' + square.file()));
}
void AppendRank(Square square, MoveText& text) {
  text.Append(static_cast<char>('1' + square.rank()));
}
void AppendSquare(Square square, MoveText& text) {
  AppendFile(square, text);
  AppendRank(square, text);
}

// As much of the origin as tells the piece from others of its role that could legally go there.
void AppendOrigin(const Position& position, Move move, Role role, MoveText& text) {
  const Color us = position.turn();
  Bitboard twins = position.pieces(us, role) - Bitboard(move.from());
  if (twins) twins &= Attacks({us, role}, move.to(), position.occupied());
  Bitboard rivals;
  for (const Square from : twins) {
    if (!position.CheckersAfter(us, Move(from, move.to()))) rivals |= Bitboard(from);
  }
  if (!rivals) return;
  const bool file_is_shared = static_cast<bool>(rivals & Bitboard::File(move.from().file()));
  if (!file_is_shared || (rivals & Bitboard::Rank(move.from().rank())))
    AppendFile(move.from(), text);
  if (file_is_shared) AppendRank(move.from(), text);
}

}  // namespace

Check CheckIn(const Position& position) {
  if (!position.in_check()) return Check::kNone;
  return CountLegalMoves(position) == 0 ? Check::kCheckmate : Check::kCheck;
}

Check CheckGivenBy(const Position& position, Move move) {
  if (move.is_none() || !position.GivesCheck(move)) return Check::kNone;
  return CheckIn(position.Play(move));
}

MoveText WriteUci(Move move, Variant variant) {
  MoveText text;
  if (move.is_none()) {
    text.Append("0000");
    return text;
  }
  AppendSquare(move.from(), text);
  const bool names_kings_target = move.is_castling() && variant == Variant::kStandard;
  AppendSquare(names_kings_target ? Castling(move).king_to() : move.to(), text);
  if (move.is_promotion()) text.Append("pnbrq"[Index(move.promotion())]);
  return text;
}

MoveText WriteSan(const Position& position, Move move, PieceLetters letters, Check check) {
  MoveText text;
  if (move.is_none()) {
    text.Append("--");
  } else if (move.is_castling()) {
    text.Append(Castling(move).is_kingside() ? "O-O" : "O-O-O");
  } else {
    const Role role = position.RoleAt(move.from());
    const bool captures = position.IsCapture(move);
    if (role != Role::kPawn) {
      text.Append(PieceLetter(role, letters));
      AppendOrigin(position, move, role, text);
    } else if (captures) {
      AppendFile(move.from(), text);
    }
    if (captures) text.Append('x');
    AppendSquare(move.to(), text);
    if (move.is_promotion()) {
      text.Append('=');
      text.Append(PieceLetter(move.promotion(), letters));
    }
  }
  if (check != Check::kNone) text.Append(check == Check::kCheckmate ? '#' : '+');
  return text;
}

}  // namespace matas
