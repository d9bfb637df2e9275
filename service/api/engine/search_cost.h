#ifndef SERVICE_API_ENGINE_SEARCH_COST_H_
#define SERVICE_API_ENGINE_SEARCH_COST_H_

#include <chrono>
#include <cstdint>

#include "matas/v1/engine.pb.h"
#include "service/api/engine/engine.h"
#include "service/runtime/cost.h"

namespace matas {

std::chrono::nanoseconds TimeOfNodes(int64_t nodes);

// Of replaying `game` and searching it within `limits`, neither of which need be valid.
Cost CostOfSearch(const v1::Game& game, const v1::SearchLimits& limits, int line_count,
                  const Engine::Options& options);

}  // namespace matas

#endif  // SERVICE_API_ENGINE_SEARCH_COST_H_
