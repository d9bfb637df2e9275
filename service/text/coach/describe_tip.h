#ifndef SERVICE_TEXT_COACH_DESCRIBE_TIP_H_
#define SERVICE_TEXT_COACH_DESCRIBE_TIP_H_

#include <string>

#include "core/board/move.h"
#include "core/board/position.h"
#include "core/coach/tip.h"
#include "core/search/searcher.h"
#include "service/text/coach/describe_tactic.h"

namespace matas {

// `tip` is about `line`, which starts from `position`.
std::string Describe(const Tip& tip, const Position& position, const Line& line, Voice voice);

// The clause that says why `move` is good, for a tip that is neither a tactic nor a plan.
std::string ReasonOf(const Tip& tip, const Position& position, Move move, Voice voice);

}  // namespace matas

#endif  // SERVICE_TEXT_COACH_DESCRIBE_TIP_H_
