#ifndef SERVICE_API_ENGINE_BEST_MOVE_H_
#define SERVICE_API_ENGINE_BEST_MOVE_H_

#include "absl/status/status.h"
#include "matas/v1/engine.pb.h"
#include "service/api/common/context.h"

namespace matas {

Cost CostOfFindBestMove(const v1::FindBestMoveRequest& request, const Resources& resources);
absl::Status HandleFindBestMove(const v1::FindBestMoveRequest& request, const Context& context,
                                v1::FindBestMoveResponse& response);

}  // namespace matas

#endif  // SERVICE_API_ENGINE_BEST_MOVE_H_
