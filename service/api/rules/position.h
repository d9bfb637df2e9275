#ifndef SERVICE_API_RULES_POSITION_H_
#define SERVICE_API_RULES_POSITION_H_

#include "absl/status/status.h"
#include "matas/v1/position.pb.h"
#include "service/api/common/context.h"
#include "service/runtime/cost.h"

namespace matas {

Cost CostOfDescribePosition(const v1::DescribePositionRequest& request);
absl::Status HandleDescribePosition(const v1::DescribePositionRequest& request,
                                    const Context& context, v1::DescribePositionResponse& response);

}  // namespace matas

#endif  // SERVICE_API_RULES_POSITION_H_
