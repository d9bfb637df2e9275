#ifndef CORE_OPPONENT_BASICS_H_
#define CORE_OPPONENT_BASICS_H_

#include <vector>

#include "core/opponent/chances.h"
#include "core/rules/game.h"

namespace matas::opponent {

// Drops the candidates that miss a mate in one, the capture of a queen, or the chance to take back
// after losing one, and those that leave a queen to be taken. `best`, the engine's move, is among
// them; it stays if nothing else would.
void KeepToBasics(const Game& game, Move best, std::vector<CandidateMove>& candidates);

}  // namespace matas::opponent

#endif  // CORE_OPPONENT_BASICS_H_
