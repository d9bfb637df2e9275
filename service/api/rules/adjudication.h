#ifndef SERVICE_API_RULES_ADJUDICATION_H_
#define SERVICE_API_RULES_ADJUDICATION_H_

#include "absl/status/status.h"
#include "matas/v1/adjudication.pb.h"
#include "service/api/common/context.h"

namespace matas {

Cost CostOfAdjudicate(const v1::AdjudicateRequest& request);
absl::Status HandleAdjudicate(const v1::AdjudicateRequest& request, const Context& context,
                              v1::AdjudicateResponse& response);

}  // namespace matas

#endif  // SERVICE_API_RULES_ADJUDICATION_H_
