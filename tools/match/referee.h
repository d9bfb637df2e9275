#ifndef TOOLS_MATCH_REFEREE_H_
#define TOOLS_MATCH_REFEREE_H_

#include <array>
#include <string>

#include "absl/status/statusor.h"
#include "core/rules/game.h"
#include "tools/uci/engine_process.h"

namespace matas {

struct Player {
  EngineProcess* engine;
  std::string name;
  std::string limits;  // The arguments of `go`.
};

struct PlayedGame {
  Game game;
  int white_half_points;  // 0, 1 or 2
};

// Plays a game under the online rules; `players` is indexed by colour. With `adjudicate`, it also
// ends once both engines have long agreed that it is won or level. An illegal move is an error.
absl::StatusOr<PlayedGame> PlayGame(const Position& start, const std::array<Player, 2>& players,
                                    bool adjudicate);

}  // namespace matas

#endif  // TOOLS_MATCH_REFEREE_H_
