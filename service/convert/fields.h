#ifndef SERVICE_CONVERT_FIELDS_H_
#define SERVICE_CONVERT_FIELDS_H_

#include "core/board/castling.h"
#include "core/board/move_list.h"
#include "core/board/position.h"
#include "core/notation/fen.h"
#include "core/notation/square_name.h"
#include "core/notation/write_move.h"
#include "core/rules/game.h"
#include "core/rules/outcome.h"
#include "matas/v1/game.pb.h"

// What goes into a Move and a Game, said once for output.h and encoded.h. `Out` is the message, or
// anything with its setters.

namespace matas {

// The API lists each of these in the core's order, after UNSPECIFIED.
template <typename Proto, typename Core>
constexpr Proto ToProto(Core value) {
  return static_cast<Proto>(static_cast<int>(value) + 1);
}
static_assert(ToProto<v1::Color>(Color::kBlack) == v1::COLOR_BLACK);
static_assert(ToProto<v1::Role>(Role::kKing) == v1::ROLE_KING);
static_assert(ToProto<v1::Variant>(Variant::kChess960) == v1::VARIANT_CHESS960);
static_assert(ToProto<v1::Ruleset>(Ruleset::kAnalysis) == v1::RULESET_ANALYSIS);
static_assert(ToProto<v1::Termination>(Termination::kFlagFall) == v1::TERMINATION_FLAG_FALL);

MoveList SortedByUci(const MoveList& moves, Variant variant);

bool IsStandardStart(const Position& position);

template <typename Out>
void SetMoveFields(const Position& position, Move move, PieceLetters letters, Out& out) {
  const Check check = CheckGivenBy(position, move);
  out.set_uci(WriteUci(move, position.variant()).view());
  out.set_san(WriteSan(position, move, PieceLetters::kEnglish, check).view());
  if (letters != PieceLetters::kEnglish) {
    out.set_localized_san(WriteSan(position, move, letters, check).view());
  }
  out.set_from_square(SquareName(move.from()));
  out.set_piece(ToProto<v1::Role>(position.RoleAt(move.from())));
  if (move.is_castling()) {
    const Castling castling(move);
    out.set_to_square(SquareName(castling.king_to()));
    out.set_rook_from_square(SquareName(castling.rook_from));
    out.set_rook_to_square(SquareName(castling.rook_to()));
  } else {
    out.set_to_square(SquareName(move.to()));
  }
  if (move.is_promotion()) out.set_promotion(ToProto<v1::Role>(move.promotion()));
  if (position.IsCapture(move)) {
    out.set_captured(ToProto<v1::Role>(position.RoleAt(move.captured_square())));
    out.set_captured_square(SquareName(move.captured_square()));
  }
  if (check != Check::kNone) out.set_gives_check(true);
  if (check == Check::kCheckmate) out.set_gives_checkmate(true);
}

template <typename Out>
void SetGameFields(const Game& game, Out& out) {
  const Variant variant = game.start().variant();
  if (!IsStandardStart(game.start())) out.set_start_fen(WriteFen(game.start()));
  for (const Move move : game.moves()) out.add_moves(WriteUci(move, variant).view());
  out.set_variant(ToProto<v1::Variant>(variant));
  out.set_ruleset(ToProto<v1::Ruleset>(game.ruleset()));
}

}  // namespace matas

#endif  // SERVICE_CONVERT_FIELDS_H_
