#ifndef SERVICE_HANDLERS_GAMES_H_
#define SERVICE_HANDLERS_GAMES_H_

#include "absl/status/status.h"
#include "matas/v1/rules.pb.h"

namespace matas {

absl::Status HandleGetStatus(const v1::GetStatusRequest& request, v1::GetStatusResponse& response);
absl::Status HandleReplayGame(const v1::ReplayGameRequest& request,
                              v1::ReplayGameResponse& response);
absl::Status HandleGetStartingPosition(const v1::GetStartingPositionRequest& request,
                                       v1::GetStartingPositionResponse& response);

}  // namespace matas

#endif  // SERVICE_HANDLERS_GAMES_H_
