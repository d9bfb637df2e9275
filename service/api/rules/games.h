#ifndef SERVICE_API_RULES_GAMES_H_
#define SERVICE_API_RULES_GAMES_H_

#include "absl/status/status.h"
#include "matas/v1/rules.pb.h"
#include "service/api/common/context.h"
#include "service/runtime/cost.h"

namespace matas {

absl::Status HandleGetStatus(const v1::GetStatusRequest& request, v1::GetStatusResponse& response);
Cost CostOfReplayGame(const v1::ReplayGameRequest& request);
absl::Status HandleReplayGame(const v1::ReplayGameRequest& request, const Context& context,
                              v1::ReplayGameResponse& response);
absl::Status HandleGetStartingPosition(const v1::GetStartingPositionRequest& request,
                                       v1::GetStartingPositionResponse& response);

}  // namespace matas

#endif  // SERVICE_API_RULES_GAMES_H_
