#ifndef SERVICE_API_COACH_COACH_TO_PROTO_H_
#define SERVICE_API_COACH_COACH_TO_PROTO_H_

#include "core/board/position.h"
#include "core/coach/hint.h"
#include "core/coach/move_review.h"
#include "core/coach/review_summary.h"
#include "matas/v1/hint.pb.h"
#include "matas/v1/review.pb.h"
#include "service/api/common/text_options.h"

// From core values to the messages of hint.proto and review.proto. Each `out` starts empty.

namespace matas {

// `hint` is for `position`.
void WriteHint(const Hint& hint, const Position& position, const TextOptions& text,
               v1::GetHintResponse& out);

void WriteReview(const MoveReview& review, const TextOptions& text, v1::MoveReview& out);

// All but `opening` and `pgn_game`.
void WriteSummary(const ReviewSummary& summary, v1::ReviewSummary& out);

}  // namespace matas

#endif  // SERVICE_API_COACH_COACH_TO_PROTO_H_
