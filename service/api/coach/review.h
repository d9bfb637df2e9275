#ifndef SERVICE_API_COACH_REVIEW_H_
#define SERVICE_API_COACH_REVIEW_H_

#include <memory>

#include "absl/status/statusor.h"
#include "matas/v1/review.pb.h"
#include "service/api/common/context.h"
#include "service/api/common/producer.h"

namespace matas {

Cost CostOfReviewGame(const v1::ReviewGameRequest& request, const Resources& resources);
absl::StatusOr<std::unique_ptr<Producer<v1::ReviewGameResponse>>> HandleReviewGame(
    const v1::ReviewGameRequest& request, const Context& context);

}  // namespace matas

#endif  // SERVICE_API_COACH_REVIEW_H_
