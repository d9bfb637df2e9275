#ifndef CORE_OPPONENT_CANDIDATES_H_
#define CORE_OPPONENT_CANDIDATES_H_

#include <span>
#include <vector>

#include "core/opponent/chances.h"
#include "core/opponent/move_model.h"
#include "core/opponent/search_allowance.h"
#include "core/opponent/strength.h"
#include "core/rules/game.h"

namespace matas::opponent {

// The model built into the program.
const MoveModel& EmbeddedMoveModel();

// Each of the `allowed` moves (none means all), with the model's logit. Its loss is a guess, from
// the captures that follow it. The likeliest comes first.
std::vector<CandidateMove> CandidatesOf(const Game& game, std::span<const Move> allowed,
                                        int rating);

// Searches the likeliest candidates together with `best`, the engine's move, to learn what they
// lose.
void SearchCandidates(Move best, const Strength& strength, SearchAllowance& allowance,
                      std::span<CandidateMove> candidates);

}  // namespace matas::opponent

#endif  // CORE_OPPONENT_CANDIDATES_H_
