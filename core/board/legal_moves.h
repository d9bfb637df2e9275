#ifndef CORE_BOARD_LEGAL_MOVES_H_
#define CORE_BOARD_LEGAL_MOVES_H_

#include "core/board/move.h"
#include "core/board/move_list.h"
#include "core/board/position.h"

namespace matas {

// Moves come in a fixed order that has no meaning. Draws by rule are not this package's concern.
MoveList LegalMoves(const Position& position);
int CountLegalMoves(const Position& position);

// These append. Noisy moves are captures and promotions, and quiet moves are the rest.
void AddNoisyMoves(const Position& position, MoveList& moves);
void AddQuietMoves(const Position& position, MoveList& moves);

// Whether LegalMoves would list `move`, which may be any move at all. Much quicker than listing.
bool IsLegal(const Position& position, Move move);

inline bool IsCheckmate(const Position& position) {
  return position.in_check() && CountLegalMoves(position) == 0;
}

}  // namespace matas

#endif  // CORE_BOARD_LEGAL_MOVES_H_
