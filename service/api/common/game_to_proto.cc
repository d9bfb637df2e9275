#include "service/api/common/game_to_proto.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "core/board/castling.h"
#include "core/notation/fen.h"
#include "core/notation/square_name.h"
#include "core/notation/uci_order.h"
#include "core/notation/write_move.h"
#include "core/rules/game_clock.h"
#include "service/api/common/clock_messages.h"
#include "service/api/common/enums.h"
#include "service/text/describe.h"
#include "service/text/describe_board.h"

namespace matas {
namespace {

bool IsStandardStart(const Position& position) {
  static const Position kStart = Position::Start();
  return position.variant() == Variant::kStandard && position.Repeats(kStart) &&
         position.halfmove_clock() == 0 && position.fullmove_number() == 1;
}

}  // namespace

void WriteMove(const Position& position, Move move, const TextOptions& text, v1::Move& out) {
  const Check check = CheckGivenBy(position, move);
  out.set_uci(WriteUci(move, position.variant()).view());
  out.set_san(WriteSan(position, move, PieceLetters::kEnglish, check).view());
  if (text.letters != PieceLetters::kEnglish) {
    out.set_localized_san(WriteSan(position, move, text.letters, check).view());
  }
  if (text.describe_moves) out.set_description(DescribeMove(position, move, text.language));
  if (move.is_none()) return;

  out.set_from_square(SquareName(move.from()));
  out.set_piece(ToProto(position.RoleAt(move.from())));
  if (move.is_castling()) {
    const Castling castling(move);
    out.set_to_square(SquareName(castling.king_to()));
    out.set_rook_from_square(SquareName(castling.rook_from));
    out.set_rook_to_square(SquareName(castling.rook_to()));
  } else {
    out.set_to_square(SquareName(move.to()));
  }
  if (move.is_promotion()) out.set_promotion(ToProto(move.promotion()));
  if (position.IsCapture(move)) {
    out.set_captured(ToProto(position.RoleAt(move.captured_square())));
    out.set_captured_square(SquareName(move.captured_square()));
  }
  if (check != Check::kNone) out.set_gives_check(true);
  if (check == Check::kCheckmate) out.set_gives_checkmate(true);
}

void WriteSortedMoves(const Position& position, const MoveList& moves, const TextOptions& text,
                      MoveMessages& out) {
  out.Reserve(moves.size());
  for (const Move move : SortedByUci(moves, position.variant())) {
    WriteMove(position, move, text, *out.Add());
  }
}

void WriteSortedUci(const MoveList& moves, Variant variant,
                    google::protobuf::RepeatedPtrField<std::string>& out) {
  out.Reserve(moves.size());
  for (const Move move : SortedByUci(moves, variant)) *out.Add() = WriteUci(move, variant).view();
}

void WriteMoveSequence(Position start, std::span<const Move> moves, const TextOptions& text,
                       MoveMessages& out) {
  for (const Move move : moves) {
    WriteMove(start, move, text, *out.Add());
    start = PlayOrPass(start, move);
  }
}

void WriteGame(const Game& game, v1::Game& out) {
  out.mutable_moves()->Reserve(static_cast<int>(game.moves().size()));
  const Variant variant = game.start().variant();
  if (!IsStandardStart(game.start())) out.set_start_fen(WriteFen(game.start()));
  for (const Move move : game.moves()) out.add_moves(WriteUci(move, variant).view());
  out.set_variant(ToProto(variant));
  out.set_ruleset(ToProto(game.ruleset()));
  if (game.time_control()) WriteTimeControl(*game.time_control(), *out.mutable_time_control());
  if (!game.is_timed()) return;
  for (size_t ply = 0; ply < game.moves().size(); ++ply) {
    out.add_move_millis(static_cast<uint32_t>(game.move_time(ply).count()));
  }
}

void WriteStatus(const Game& game, const GameStatus& status, Language language,
                 v1::PositionStatus& out) {
  const Position& position = game.position();
  out.set_fen(WriteFen(position));
  out.set_turn(ToProto(position.turn()));
  out.set_fullmove_number(position.fullmove_number());
  out.set_halfmove_clock(position.halfmove_clock());
  out.set_repetition_count(status.repetition_count);
  if (position.in_check()) {
    out.set_in_check(true);
    out.set_checked_king_square(SquareName(position.king(position.turn())));
    for (const Square square : position.checkers()) out.add_checker_squares(SquareName(square));
  }
  if (status.can_claim_repetition) out.add_claimable_draws(v1::TERMINATION_THREEFOLD_REPETITION);
  if (status.can_claim_fifty_moves) out.add_claimable_draws(v1::TERMINATION_FIFTY_MOVES);
  if (status.outcome) WriteOutcome(*status.outcome, language, *out.mutable_outcome());
  if (const std::optional<ChessClock> clock = ClockOf(game))
    WriteClocks(*clock, *out.mutable_clocks());
}

void WriteOpening(const Opening& opening, v1::Opening& out) {
  out.set_eco(opening.eco);
  out.set_name(opening.name);
  out.set_ply(opening.ply);
}

void WriteOutcome(const Outcome& outcome, Language language, v1::Outcome& out) {
  if (!outcome.winner) {
    out.set_result(v1::GAME_RESULT_DRAW);
    out.set_pgn_result("1/2-1/2");
  } else {
    const bool white = *outcome.winner == Color::kWhite;
    out.set_result(white ? v1::GAME_RESULT_WHITE_WINS : v1::GAME_RESULT_BLACK_WINS);
    out.set_pgn_result(white ? "1-0" : "0-1");
  }
  out.set_termination(ToProto(outcome.termination));
  out.set_message(Describe(outcome, language));
}

}  // namespace matas
