#include "service/convert/output.h"

#include "core/notation/fen.h"
#include "core/notation/square_name.h"
#include "service/convert/fields.h"
#include "service/text/describe.h"

namespace matas {

void WriteMove(const Position& position, Move move, PieceLetters letters, v1::Move& out) {
  SetMoveFields(position, move, letters, out);
}

void WriteSortedMoves(const Position& position, const MoveList& moves, PieceLetters letters,
                      MoveMessages& out) {
  out.Reserve(moves.size());
  for (const Move move : SortedByUci(moves, position.variant())) {
    WriteMove(position, move, letters, *out.Add());
  }
}

void WriteMoveSequence(Position start, std::span<const Move> moves, PieceLetters letters,
                       MoveMessages& out) {
  for (const Move move : moves) {
    WriteMove(start, move, letters, *out.Add());
    start = start.Play(move);
  }
}

void WriteGame(const Game& game, v1::Game& out) {
  out.mutable_moves()->Reserve(static_cast<int>(game.moves().size()));
  SetGameFields(game, out);
}

void WriteStatus(const Game& game, const GameStatus& status, Language language,
                 v1::PositionStatus& out) {
  const Position& position = game.position();
  out.set_fen(WriteFen(position));
  out.set_turn(ToProto<v1::Color>(position.turn()));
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
  out.set_termination(ToProto<v1::Termination>(outcome.termination));
  out.set_message(Describe(outcome, language));
}

}  // namespace matas
