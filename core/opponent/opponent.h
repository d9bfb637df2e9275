#ifndef CORE_OPPONENT_OPPONENT_H_
#define CORE_OPPONENT_OPPONENT_H_

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/board/move.h"
#include "core/opponent/chances.h"
#include "core/opponent/strength.h"
#include "core/rules/game.h"
#include "core/search/run_search.h"
#include "core/search/searcher.h"

namespace matas::opponent {

struct Request {
  Strength strength;
  uint64_t seed = 0;
  // Its limits hold for all the searches together. Its `memory` and `on_depth` are not used.
  SearchRequest search{};
  std::optional<ClockState> clock{};  // The mover's, for the thinking time alone.
  bool draw_offered = false;
};

struct Reply {
  Move move;
  std::vector<MoveChance> chances;  // Of a person's playing each move; likeliest first.
  SearchResult analysis;            // What the engine finds at this strength. It is not weakened.
  std::chrono::milliseconds think_time;
  bool resigns;
  bool accepts_draw;
};

// Plays like a person, in a position that has a legal move. Unless time runs out, the reply is the
// same on every processor, and `line_count` changes only its analysis.
Reply Play(const Game& game, const Request& request, const RunSearch& search);

// The work that Play usually does, counted in nodes. A few thousand more may go on ending a game.
int64_t UsualWork(const Strength& strength, int line_count);

}  // namespace matas::opponent

#endif  // CORE_OPPONENT_OPPONENT_H_
