#ifndef SERVICE_API_COACH_HINT_H_
#define SERVICE_API_COACH_HINT_H_

#include "absl/status/status.h"
#include "matas/v1/hint.pb.h"
#include "service/api/common/context.h"

namespace matas {

Cost CostOfGetHint(const v1::GetHintRequest& request, const Resources& resources);
absl::Status HandleGetHint(const v1::GetHintRequest& request, const Context& context,
                           v1::GetHintResponse& response);

}  // namespace matas

#endif  // SERVICE_API_COACH_HINT_H_
