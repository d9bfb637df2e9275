#ifndef SERVICE_HANDLERS_REVIEW_H_
#define SERVICE_HANDLERS_REVIEW_H_

#include <memory>

#include "absl/status/statusor.h"
#include "matas/v1/review.pb.h"
#include "service/rpc/call_context.h"
#include "service/rpc/producer.h"

namespace matas {

absl::StatusOr<std::unique_ptr<Producer<v1::ReviewGameResponse>>> HandleReviewGame(
    const v1::ReviewGameRequest& request, const CallContext& context);

}  // namespace matas

#endif  // SERVICE_HANDLERS_REVIEW_H_
