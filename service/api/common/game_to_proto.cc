#include "service/api/common/game_to_proto.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/board/castling.h"
#include "core/notation/fen.h"
#include "core/notation/square_name.h"
#include "core/notation/write_move.h"
#include "service/api/common/enums.h"
#include "service/text/describe.h"

namespace matas {
namespace {

// A number below 2^16 that sorts as the move's UCI does.
uint32_t SortKey(Move move, Variant variant) {
  constexpr std::array<uint32_t, 5> kPlaceOfLetter = {0, 2, 1, 4, 3};  // By role: n, b, r, q.
  const auto place = [](Square square) -> uint32_t { return square.file() * 8 + square.rank(); };
  const bool names_kings_target = move.is_castling() && variant == Variant::kStandard;
  return place(move.from()) << 9 |
         place(names_kings_target ? Castling(move).king_to() : move.to()) << 3 |
         (move.is_promotion() ? kPlaceOfLetter[Index(move.promotion())] : 0);
}

MoveList SortedByUci(const MoveList& moves, Variant variant) {
  constexpr int kIndexBits = 16;
  std::array<uint32_t, MoveList::kCapacity> storage;  // NOLINT(*-member-init)
  const std::span<uint32_t> keys = std::span(storage).first(moves.size());
  for (int i = 0; i < moves.size(); ++i) keys[i] = SortKey(moves[i], variant) << kIndexBits | i;
  std::ranges::sort(keys);
  MoveList sorted;
  for (const uint32_t key : keys) sorted.push_back(moves[static_cast<uint16_t>(key)]);
  return sorted;
}

bool IsStandardStart(const Position& position) {
  static const Position kStart = Position::Start();
  return position.variant() == Variant::kStandard && position.Repeats(kStart) &&
         position.halfmove_clock() == 0 && position.fullmove_number() == 1;
}

}  // namespace

void WriteMove(const Position& position, Move move, PieceLetters letters, v1::Move& out) {
  const Check check = CheckGivenBy(position, move);
  out.set_uci(WriteUci(move, position.variant()).view());
  out.set_san(WriteSan(position, move, PieceLetters::kEnglish, check).view());
  if (letters != PieceLetters::kEnglish) {
    out.set_localized_san(WriteSan(position, move, letters, check).view());
  }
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
  const Variant variant = game.start().variant();
  if (!IsStandardStart(game.start())) out.set_start_fen(WriteFen(game.start()));
  for (const Move move : game.moves()) out.add_moves(WriteUci(move, variant).view());
  out.set_variant(ToProto(variant));
  out.set_ruleset(ToProto(game.ruleset()));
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
