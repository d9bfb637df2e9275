#include "core/board/position.h"

#include <algorithm>

#include "core/base/invariant.h"
#include "core/board/attacks.h"
#include "core/board/castling.h"
#include "core/board/zobrist.h"

namespace matas {
namespace {

// Few sliders are in line with a king, so looking along their lines beats looking up its attackers.
Bitboard Checkers(const Board& board, Color color) {
  const Square king = board.king(color);
  const Bitboard theirs = board.pieces(Opponent(color));
  Bitboard checkers = theirs & ((PawnAttacks(color, king) & board.pieces(Role::kPawn)) |
                                (KnightAttacks(king) & board.pieces(Role::kKnight)));
  const Bitboard sliders =
      (BishopRays(king) & board.diagonal_sliders()) | (RookRays(king) & board.straight_sliders());
  for (const Square slider : sliders - board.pieces(color)) {
    if (!(Between(king, slider) & board.occupied())) checkers |= Bitboard(slider);
  }
  return checkers;
}

}  // namespace

Position::Position(const Position& before, Move move)
    : Board(before.After({before.turn_, before.RoleAt(move.from())}, move)),
      roles_by_square_(before.roles_by_square_),
      hash_(before.hash_),
      halfmove_clock_(before.halfmove_clock_),
      fullmove_number_(before.fullmove_number_),
      turn_(before.turn_),
      variant_(before.variant_) {
  const Color us = turn_;
  const auto place = [&](Role role, Square square) {
    roles_by_square_[square.index()] = role;
    hash_ ^= zobrist::Key({us, role}, square);
  };
  const auto lift = [&](Color color, Square square) {
    hash_ ^= zobrist::Key({color, before.RoleAt(square)}, square);
  };

  const Role role = before.RoleAt(move.from());
  const bool captures = before.IsCapture(move);
  lift(us, move.from());
  if (move.is_castling()) {
    const Castling castling(move);
    lift(us, castling.rook_from);
    place(Role::kKing, castling.king_to());
    place(Role::kRook, castling.rook_to());
  } else {
    if (captures) lift(Opponent(us), move.captured_square());
    place(move.is_promotion() ? move.promotion() : role, move.to());
  }

  EndTurn(/*irreversible=*/captures || role == Role::kPawn);
  if (en_passant_target_ && !EnPassantCapturers(turn_)) en_passant_target_ = Bitboard();
  hash_ ^= zobrist::Key(zobrist::Rights(before) ^ zobrist::Rights(*this));
  checkers_ = Checkers(*this, turn_);
}

Position Position::Pass() const {
  MATAS_INVARIANT(!in_check());
  Position next = *this;
  next.hash_ ^= zobrist::Key(en_passant_target_);
  next.en_passant_target_ = Bitboard();
  next.EndTurn(/*irreversible=*/false);
  return next;
}

void Position::EndTurn(bool irreversible) {
  halfmove_clock_ = irreversible ? 0 : std::min(halfmove_clock_ + 1, Setup::kMaxCounter);
  fullmove_number_ = std::min(fullmove_number_ + Index(turn_), Setup::kMaxCounter);
  turn_ = Opponent(turn_);
  hash_ ^= zobrist::kKeys.black_to_move;
}

bool Position::GivesCheck(Move move) const {
  if (!move.is_ordinary()) return Play(move).in_check();
  const Square target = king(Opponent(turn_));
  const Bitboard after = (occupied() - Bitboard(move.from())) | Bitboard(move.to());
  if (Attacks({turn_, RoleAt(move.from())}, move.to(), after).Has(target)) return true;
  const bool may_uncover = (BishopRays(target) | RookRays(target)).Has(move.from());
  return may_uncover && Attackers(target, turn_, after) - Bitboard(move.from());
}

uint64_t Position::LikelyHashAfter(Move move) const {
  const Piece piece{turn_, RoleAt(move.from())};
  const uint64_t taken =
      zobrist::Key({Opponent(turn_), roles_by_square_[move.to().index()]}, move.to());
  return hash_ ^ zobrist::kKeys.black_to_move ^ zobrist::Key(piece, move.from()) ^
         zobrist::Key(piece, move.to()) ^ (occupied().Has(move.to()) ? taken : 0);
}

Setup Position::ToSetup() const {
  Setup setup{.turn = turn_,
              .castling_rooks = castling_rooks_,
              .halfmove_clock = halfmove_clock_,
              .fullmove_number = fullmove_number_,
              .variant = variant_};
  for (const Square square : occupied()) setup.pieces[square.index()] = PieceAt(square);
  if (en_passant_target_) setup.en_passant = en_passant_target_.First();
  return setup;
}

}  // namespace matas
