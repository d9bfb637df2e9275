#ifndef TOOLS_TRAIN_HUMAN_RATED_GAMES_H_
#define TOOLS_TRAIN_HUMAN_RATED_GAMES_H_

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "core/board/move.h"
#include "core/opponent/features.h"
#include "core/rules/game.h"

namespace matas::opponent {

struct RatedGame {
  std::array<int, 2> ratings;  // By colour.
  Speed speed;
  std::vector<Move> moves;  // From the initial position.
};

// Reads a tab-separated file whose header names white_rating, black_rating, time_control ("600+5"
// or a speed's name) and moves (UCI). Other columns are ignored.
absl::StatusOr<std::vector<RatedGame>> ReadRatedGames(const std::string& path);

// A position of a game, and what the player did there.
struct Turn {
  Game History() const;
  int rating() const { return game->ratings[ply % 2]; }
  Move played() const { return game->moves[ply]; }

  const RatedGame* game;
  int ply;
};

// Every turn from `first_ply` on, in an order that the seed fixes.
std::vector<Turn> ShuffledTurns(std::span<const RatedGame> games, int first_ply, uint64_t seed);

}  // namespace matas::opponent

#endif  // TOOLS_TRAIN_HUMAN_RATED_GAMES_H_
