#ifndef SERVICE_HANDLERS_HINT_H_
#define SERVICE_HANDLERS_HINT_H_

#include "absl/status/status.h"
#include "matas/v1/hint.pb.h"
#include "service/rpc/call_context.h"

namespace matas {

absl::Status HandleGetHint(const v1::GetHintRequest& request, const CallContext& context,
                           v1::GetHintResponse& response);

}  // namespace matas

#endif  // SERVICE_HANDLERS_HINT_H_
