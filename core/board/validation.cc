// The one way from an unchecked Setup to a Position.

#include <optional>

#include "core/base/invariant.h"
#include "core/board/position.h"
#include "core/board/zobrist.h"

namespace matas {
namespace {

using Problem = PositionError::Problem;

std::optional<PositionError> FindProblem(const Board& board, Color turn) {
  for (const Color color : kColors) {
    const Bitboard kings = board.pieces(color, Role::kKing);
    if (!kings) return PositionError{Problem::kNoKing, color, kings};
    if (kings.HasSeveral()) return PositionError{Problem::kTooManyKings, color, kings};
  }
  for (const Color color : kColors) {
    const Bitboard pawns = board.pieces(color, Role::kPawn);
    const Bitboard misplaced = pawns & (Bitboard::Rank(0) | Bitboard::Rank(7));
    if (misplaced) return PositionError{Problem::kPawnOnBackRank, color, misplaced};
    if (pawns.Count() > 8) return PositionError{Problem::kTooManyPawns, color, pawns};
    const Bitboard men = board.pieces(color);
    if (men.Count() > 16) return PositionError{Problem::kTooManyMen, color, men};
  }
  const Color waiting = Opponent(turn);
  if (const Bitboard checkers = board.Attackers(board.king(waiting), turn)) {
    return PositionError{Problem::kWaitingSideInCheck, waiting,
                         checkers | Bitboard(board.king(waiting))};
  }
  if (const Bitboard checkers = board.Attackers(board.king(turn), waiting); checkers.Count() > 2) {
    return PositionError{Problem::kTooManyCheckers, turn, checkers | Bitboard(board.king(turn))};
  }
  return std::nullopt;
}

// At most one rook on each side of the king: the outermost of those claimed.
Bitboard CastlingRooks(const Board& board, const Setup& setup, Color color) {
  const Square king = board.king(color);
  if (king.rank() != BackRank(color)) return {};
  Bitboard claimed =
      setup.castling_rooks & board.pieces(color, Role::kRook) & Bitboard::Rank(king.rank());
  if (setup.variant == Variant::kStandard) {
    if (king.file() != 4) return {};
    claimed &= Bitboard::File(0) | Bitboard::File(7);
  }
  Bitboard rooks;
  if (claimed && claimed.First() < king) rooks |= Bitboard(claimed.First());
  if (claimed && claimed.Last() > king) rooks |= Bitboard(claimed.Last());
  return rooks;
}

bool CouldHaveJustBeenCrossed(const Board& board, Square target, Color turn) {
  return target.SeenBy(turn).rank() == 5 &&
         board.pieces(Opponent(turn), Role::kPawn).Has(target - Forward(turn)) &&
         !board.occupied().Has(target) && !board.occupied().Has(target + Forward(turn));
}

}  // namespace

Position::Position(const Setup& setup)
    : halfmove_clock_(setup.halfmove_clock),
      fullmove_number_(setup.fullmove_number),
      turn_(setup.turn),
      variant_(setup.variant) {
  MATAS_INVARIANT(halfmove_clock_ >= 0 && halfmove_clock_ <= Setup::kMaxCounter);
  MATAS_INVARIANT(fullmove_number_ >= 1 && fullmove_number_ <= Setup::kMaxCounter);
  for (const Square square : Bitboard::All()) {
    if (const std::optional<Piece>& piece = setup.pieces[square.index()]) {
      Toggle(*piece, square);
      roles_by_square_[square.index()] = piece->role;
      hash_ ^= zobrist::Key(*piece, square);
    }
  }
  if (turn_ == Color::kBlack) hash_ ^= zobrist::kKeys.black_to_move;
}

Result<Position, PositionError> Position::FromSetup(const Setup& setup) {
  Position position(setup);
  if (const auto problem = FindProblem(position, setup.turn)) return *problem;

  for (const Color color : kColors) {
    position.castling_rooks_ |= CastlingRooks(position, setup, color);
  }
  if (setup.en_passant && CouldHaveJustBeenCrossed(position, *setup.en_passant, setup.turn)) {
    position.en_passant_target_ = Bitboard(*setup.en_passant);
    if (!position.EnPassantCapturers(setup.turn)) position.en_passant_target_ = Bitboard();
  }
  position.hash_ ^= zobrist::Key(zobrist::Rights(position));
  position.checkers_ = position.Attackers(position.king(setup.turn), Opponent(setup.turn));
  return position;
}

}  // namespace matas
