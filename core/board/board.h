#ifndef CORE_BOARD_BOARD_H_
#define CORE_BOARD_BOARD_H_

#include <array>

#include "core/board/attacks.h"
#include "core/board/bitboard.h"
#include "core/board/castling.h"
#include "core/board/move.h"
#include "core/board/piece.h"
#include "core/board/square.h"

namespace matas {

// The part of a Position that decides which moves a side has. Outside this package it is mostly
// read through Position, which also vouches for it.
class Board {
 public:
  // Just the men, by Piece::index(), with no rights. Each side must have one king.
  explicit Board(const std::array<Bitboard, Piece::kCount>& men) {
    for (const Color color : kColors) {
      for (const Role role : kRoles) {
        colors_[Index(color)] |= men[Piece{color, role}.index()];
        roles_[Index(role)] |= men[Piece{color, role}.index()];
      }
    }
  }

  Bitboard occupied() const { return colors_[0] | colors_[1]; }
  Bitboard pieces(Color color) const { return colors_[Index(color)]; }
  Bitboard pieces(Role role) const { return roles_[Index(role)]; }
  Bitboard pieces(Color color, Role role) const { return pieces(color) & pieces(role); }
  Bitboard diagonal_sliders() const { return pieces(Role::kBishop) | pieces(Role::kQueen); }
  Bitboard straight_sliders() const { return pieces(Role::kRook) | pieces(Role::kQueen); }
  Square king(Color color) const { return pieces(color, Role::kKing).First(); }

  // The rooks of both sides that still have the right to castle.
  Bitboard castling_rooks() const { return castling_rooks_; }

  // The square that a pawn has just crossed, if any. In a Position it can also be legally taken.
  Bitboard en_passant_target() const { return en_passant_target_; }

  // The pieces of `by` that attack `square`, were `occupied` the squares that block sliders.
  Bitboard Attackers(Square square, Color by, Bitboard occupied) const {
    return pieces(by) & ((PawnAttacks(Opponent(by), square) & pieces(Role::kPawn)) |
                         (KnightAttacks(square) & pieces(Role::kKnight)) |
                         (KingAttacks(square) & pieces(Role::kKing)) |
                         (BishopAttacks(square, occupied) & diagonal_sliders()) |
                         (RookAttacks(square, occupied) & straight_sliders()));
  }
  Bitboard Attackers(Square square, Color by) const { return Attackers(square, by, occupied()); }

  // Every square that `by` attacks, were `occupied` the squares that block sliders.
  Bitboard AttackedBy(Color by, Bitboard occupied) const {
    Bitboard attacked = PawnAttacks(by, pieces(by, Role::kPawn)) | KingAttacks(king(by));
    for (const Square from : pieces(by, Role::kKnight)) attacked |= KnightAttacks(from);
    for (const Square from : pieces(by) & diagonal_sliders()) {
      attacked |= BishopAttacks(from, occupied);
    }
    for (const Square from : pieces(by) & straight_sliders()) {
      attacked |= RookAttacks(from, occupied);
    }
    return attacked;
  }

  // The pieces that would attack the king of `us` after `move`, which is not castling.
  Bitboard CheckersAfter(Color us, Move move) const {
    const Bitboard captured(move.captured_square());
    const Bitboard after = (occupied() - Bitboard(move.from()) - captured) | Bitboard(move.to());
    const Square target = move.from() == king(us) ? move.to() : king(us);
    return Attackers(target, Opponent(us), after) - captured;
  }

  // The pawns of `us` that can legally capture en passant.
  Bitboard EnPassantCapturers(Color us) const {
    Bitboard capturers;
    for (const Square from :
         PawnAttacks(Opponent(us), en_passant_target_) & pieces(us, Role::kPawn)) {
      if (!CheckersAfter(us, Move::EnPassant(from, en_passant_target_.First()))) {
        capturers |= Bitboard(from);
      }
    }
    return capturers;
  }

  // The board after `piece` makes the legal `move`.
  [[gnu::always_inline]] Board After(Piece piece, Move move) const {
    Board next = *this;
    next.en_passant_target_ = Bitboard();
    next.Toggle(piece, move.from());
    if (piece.role == Role::kKing) next.castling_rooks_ -= Bitboard::Rank(BackRank(piece.color));
    if (move.is_castling()) {
      const Castling castling(move);
      next.Toggle({piece.color, Role::kRook}, castling.rook_from);
      next.Toggle({piece.color, Role::kRook}, castling.rook_to());
      next.Toggle(piece, castling.king_to());
      return next;
    }
    next.Remove(Opponent(piece.color), move.captured_square());
    next.Toggle({piece.color, move.is_promotion() ? move.promotion() : piece.role}, move.to());
    next.castling_rooks_ -= Bitboard(move.from()) | Bitboard(move.to());
    if (piece.role == Role::kPawn && (move.from().index() ^ move.to().index()) == 16) {
      next.en_passant_target_ = Bitboard(move.from() + Forward(piece.color));
    }
    return next;
  }

  friend bool operator==(const Board&, const Board&) = default;

 private:
  friend class Position;

  Board() = default;

  void Toggle(Piece piece, Square square) {
    colors_[Index(piece.color)] ^= Bitboard(square);
    roles_[Index(piece.role)] ^= Bitboard(square);
  }

  void Remove(Color color, Square square) {
    colors_[Index(color)] -= Bitboard(square);
#pragma GCC unroll 5
    for (int role = 0; role < Index(Role::kKing); ++role) roles_[role] -= Bitboard(square);
  }

  std::array<Bitboard, kRoles.size()> roles_;
  std::array<Bitboard, kColors.size()> colors_;
  Bitboard castling_rooks_;
  Bitboard en_passant_target_;
};

}  // namespace matas

#endif  // CORE_BOARD_BOARD_H_
