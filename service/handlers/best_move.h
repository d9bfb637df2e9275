#ifndef SERVICE_HANDLERS_BEST_MOVE_H_
#define SERVICE_HANDLERS_BEST_MOVE_H_

#include "absl/status/status.h"
#include "matas/v1/engine.pb.h"
#include "service/rpc/call_context.h"

namespace matas {

absl::Status HandleFindBestMove(const v1::FindBestMoveRequest& request, const CallContext& context,
                                v1::FindBestMoveResponse& response);

}  // namespace matas

#endif  // SERVICE_HANDLERS_BEST_MOVE_H_
