#ifndef CORE_POLICY_SITUATION_H_
#define CORE_POLICY_SITUATION_H_

#include <cstdint>

#include "core/board/piece.h"
#include "core/board/square.h"

namespace matas::policy {

enum class NodeType : uint8_t { kAll, kCut, kPv };

// What a search knows of a node, besides its position.
struct Situation {
  Role last_role;  // After a pass, a pawn on a1: all but impossible otherwise, from any side.
  Square last_to;
  NodeType type;
  int depth;    // At least 1.
  int deficit;  // How far the evaluation is below alpha, in the search's values.
};

}  // namespace matas::policy

#endif  // CORE_POLICY_SITUATION_H_
