#ifndef TOOLS_MATCH_LADDER_PLAYER_H_
#define TOOLS_MATCH_LADDER_PLAYER_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "core/board/move.h"
#include "core/rules/game.h"
#include "core/search/run_search.h"
#include "core/search/score.h"

namespace matas {

struct LadderMove {
  Move move;
  // For the mover. Only from a player who can be trusted to win a won game.
  std::optional<Score> score{};
};

using LadderPlayer = std::function<LadderMove(const Game&, uint64_t seed)>;

// `name` is one of these; anything else gives no player.
//
//   7              a level
//   1500           a rating
//   1500/100/40    a rating, with a focus and a caution to try out
//   random         any legal move
//   greedy         mates in one, else takes the biggest man it can, else moves at random
std::optional<LadderPlayer> MakeLadderPlayer(std::string_view name, const RunSearch& search);

}  // namespace matas

#endif  // TOOLS_MATCH_LADDER_PLAYER_H_
