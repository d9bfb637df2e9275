#ifndef SERVICE_API_COMMON_REPLAY_COST_H_
#define SERVICE_API_COMMON_REPLAY_COST_H_

#include <chrono>
#include <cstdint>

#include "matas/v1/game.pb.h"
#include "service/runtime/cost.h"

namespace matas {

// Of reading a game's moves, and writing them back in a reply.
inline Cost CostOfReplaying(const v1::Game& game) {
  const int64_t plies = game.moves_size();
  return {.cpu = std::chrono::microseconds(20) + plies * std::chrono::nanoseconds(300),
          .memory_bytes = plies * 64};
}

}  // namespace matas

#endif  // SERVICE_API_COMMON_REPLAY_COST_H_
