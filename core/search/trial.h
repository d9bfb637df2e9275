#ifndef CORE_SEARCH_TRIAL_H_
#define CORE_SEARCH_TRIAL_H_

#include <functional>

#include "core/board/position.h"
#include "core/policy/situation.h"

namespace matas {

// How a quiet move fared in the search. The policy learns from these.
struct Trial {
  const Position& position;  // Not in check.
  policy::Situation situation;
  Move move;
  int number;  // Among the node's moves, from 1.
  int history;
  bool is_killer;
  bool follows_table_move;
  bool raised_alpha;
};

using TrialObserver = std::function<void(const Trial&)>;

}  // namespace matas

#endif  // CORE_SEARCH_TRIAL_H_
