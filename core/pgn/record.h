#ifndef CORE_PGN_RECORD_H_
#define CORE_PGN_RECORD_H_

#include "core/pgn/pgn_game.h"
#include "core/pgn/result.h"
#include "core/rules/game.h"

// What a game's PGN says because of the game itself.
namespace matas {

// The result that the game's ruleset gives its last position.
PgnResult ResultOf(const Game& game);

// The game's start, moves and result.
PgnGame RecordOf(const Game& game);

// If `game` has a time control, gives `record` its tag, and a clock for each move that has none.
// The main line of `record` must be the game's moves.
void AddClocks(const Game& game, PgnGame& record);

}  // namespace matas

#endif  // CORE_PGN_RECORD_H_
