#ifndef CORE_TACTICS_MATERIAL_H_
#define CORE_TACTICS_MATERIAL_H_

#include <optional>
#include <vector>

#include "core/board/castling.h"
#include "core/board/move.h"
#include "core/board/piece_values.h"
#include "core/board/position.h"
#include "core/rules/game.h"
#include "core/search/exchange.h"

// Material as a player counts it, with a pawn as 100.
namespace matas {

// A man as a sentence names it: "the knight on f6".
struct Man {
  Role role = Role::kPawn;
  Square square = Square(0);
};

// The square must be occupied.
inline Man ManOn(const Position& position, Square square) {
  return {position.RoleAt(square), square};
}

// The knights, bishops, rooks and queens of both sides.
inline Bitboard Pieces(const Position& position) {
  return position.occupied() - position.pieces(Role::kPawn) - position.pieces(Role::kKing);
}

// The legal captures that come out ahead in the exchange on their square.
std::vector<Move> WinningCaptures(const Position& position);
bool CanWinManOn(const Position& position, Square square);

// The man that the game's last move took, if that move ended on `square`.
std::optional<Role> JustTakenOn(const Game& game, Square square);

// Where the man on `square` stands after its own side's `move`.
Square SquareAfter(Move move, Square square);

}  // namespace matas

#endif  // CORE_TACTICS_MATERIAL_H_
