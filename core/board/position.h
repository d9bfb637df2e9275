#ifndef CORE_BOARD_POSITION_H_
#define CORE_BOARD_POSITION_H_

#include <array>
#include <cstdint>
#include <optional>

#include "core/base/invariant.h"
#include "core/base/result.h"
#include "core/board/bitboard.h"
#include "core/board/board.h"
#include "core/board/move.h"
#include "core/board/piece.h"
#include "core/board/setup.h"
#include "core/board/square.h"

namespace matas {

// A legal position, as an immutable value. Every one comes from FromSetup or from a legal move, so
// it has one king a side, at most sixteen men a side, and no king that can be captured.
class Position : public Board {
 public:
  static constexpr int kChess960Count = 960;
  static constexpr int kStandardArray = 518;  // Its number among those.

  // Castling rights and an en passant square that the board rules out are dropped.
  static Result<Position, PositionError> FromSetup(const Setup& setup);
  static Position Start();
  // `index` is Scharnagl's number, from 0 to 959.
  static Position Chess960Start(int index);

  Setup ToSetup() const;

  Color turn() const { return turn_; }
  Variant variant() const { return variant_; }
  int halfmove_clock() const { return halfmove_clock_; }
  int fullmove_number() const { return fullmove_number_; }
  Bitboard checkers() const { return checkers_; }
  bool in_check() const { return static_cast<bool>(checkers_); }

  // Equal for positions that are the same under FIDE 9.2.3; it is no proof that they are.
  uint64_t hash() const { return hash_; }
  bool Repeats(const Position& other) const {
    return turn_ == other.turn_ && static_cast<const Board&>(*this) == other;
  }

  // The square must be occupied.
  Role RoleAt(Square square) const {
    MATAS_INVARIANT(occupied().Has(square));
    return roles_by_square_[square.index()];
  }
  std::optional<Piece> PieceAt(Square square) const {
    if (!occupied().Has(square)) return std::nullopt;
    return Piece{pieces(Color::kWhite).Has(square) ? Color::kWhite : Color::kBlack, RoleAt(square)};
  }

  // The rest takes legal moves only.

  bool IsCapture(Move move) const { return pieces(Opponent(turn_)).Has(move.captured_square()); }
  std::optional<Role> Captured(Move move) const {
    if (!IsCapture(move)) return std::nullopt;
    return RoleAt(move.captured_square());
  }
  bool GivesCheck(Move move) const;
  // Play(move).hash(), unless the move is special or changes a right: good enough to prefetch by.
  uint64_t LikelyHashAfter(Move move) const;
  [[nodiscard]] Position Play(Move move) const { return {*this, move}; }

  // The position after a null move. The side to move must not be in check.
  [[nodiscard]] Position Pass() const;

 private:
  explicit Position(const Setup& setup);
  Position(const Position& before, Move move);

  void EndTurn(bool irreversible);

  std::array<Role, Square::kCount> roles_by_square_{};  // Stale where a square is empty.
  Bitboard checkers_;
  uint64_t hash_ = 0;
  int halfmove_clock_;
  int fullmove_number_;
  Color turn_;
  Variant variant_;
};

}  // namespace matas

#endif  // CORE_BOARD_POSITION_H_
