#ifndef CORE_OPPONENT_MANNERS_H_
#define CORE_OPPONENT_MANNERS_H_

#include <chrono>
#include <optional>
#include <span>

#include "core/base/random.h"
#include "core/opponent/chances.h"
#include "core/rules/game.h"
#include "core/search/limits.h"
#include "core/search/score.h"

// What the player to move does beside moving. Scores are that player's.

namespace matas::opponent {

// How long a person would take to choose among `chances`: at most a fifth of the time left. With no
// clock, the pace is that of a rapid game.
std::chrono::milliseconds ThinkTime(const Position& position, std::span<const MoveChance> chances,
                                    const std::optional<ClockState>& clock, Random& random);

bool Resigns(const Game& game, int rating, Score score);
bool AcceptsDraw(const Position& position, Score score);

}  // namespace matas::opponent

#endif  // CORE_OPPONENT_MANNERS_H_
