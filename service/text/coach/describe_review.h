#ifndef SERVICE_TEXT_COACH_DESCRIBE_REVIEW_H_
#define SERVICE_TEXT_COACH_DESCRIBE_REVIEW_H_

#include <string>

#include "core/coach/move_review.h"
#include "core/coach/remark.h"
#include "service/text/coach/describe_tactic.h"

// Sentences for the player who made the move.
namespace matas {

// One sentence. `remark` is one of `review`.
std::string Describe(const Remark& remark, const MoveReview& review, Voice voice);

// The verdict, and the main remark if there is one.
std::string Describe(const MoveReview& review, Voice voice);

}  // namespace matas

#endif  // SERVICE_TEXT_COACH_DESCRIBE_REVIEW_H_
