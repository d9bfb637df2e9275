#ifndef CORE_BOARD_MOVE_H_
#define CORE_BOARD_MOVE_H_

#include <cstdint>

#include "core/base/invariant.h"
#include "core/board/piece.h"
#include "core/board/square.h"

namespace matas {

// A move in sixteen bits. It has meaning only together with the position that it is played in.
class Move {
 public:
  // Left uninitialised, so that move lists cost nothing to create.
  Move() = default;

  // Anything but a promotion, en passant or castling.
  constexpr Move(Square from, Square to) : Move(from, to, kOrdinary) {}
  static constexpr Move Promotion(Square from, Square to, Role role) {
    MATAS_INVARIANT(role != Role::kPawn && role != Role::kKing);
    return {from, to, Index(role)};
  }
  static constexpr Move EnPassant(Square from, Square to) { return {from, to, kEnPassant}; }
  // In every variant, `to()` of a castling move is the rook's square. See castling.h.
  static constexpr Move Castling(Square king, Square rook) { return {king, rook, kCastling}; }
  // No move, or a pass. It is never legal.
  static constexpr Move None() { return {Square(0), Square(0)}; }

  constexpr Square from() const { return Square(bits_ & 63); }
  constexpr Square to() const { return Square(bits_ >> 6 & 63); }
  constexpr bool is_none() const { return bits_ == 0; }
  constexpr bool is_ordinary() const { return kind() == kOrdinary; }
  constexpr bool is_en_passant() const { return kind() == kEnPassant; }
  constexpr bool is_castling() const { return kind() == kCastling; }
  constexpr bool is_promotion() const { return kind() != kOrdinary && kind() < kEnPassant; }
  constexpr Role promotion() const {
    MATAS_INVARIANT(is_promotion());
    return static_cast<Role>(kind());
  }

  // Where the captured piece stands, if this move is a capture.
  constexpr Square captured_square() const {
    return is_en_passant() ? Square(to().file(), from().rank()) : to();
  }

  constexpr uint16_t bits() const { return bits_; }
  friend constexpr bool operator==(Move, Move) = default;

 private:
  // Kinds 1 to 4 are promotions, numbered as their roles are.
  static constexpr int kOrdinary = 0;
  static constexpr int kEnPassant = 5;
  static constexpr int kCastling = 6;

  constexpr Move(Square from, Square to, int kind)
      : bits_(static_cast<uint16_t>(from.index() | to.index() << 6 | kind << 12)) {}
  constexpr int kind() const { return bits_ >> 12; }

  uint16_t bits_;
};

}  // namespace matas

#endif  // CORE_BOARD_MOVE_H_
