#ifndef SERVICE_HANDLERS_ADJUDICATION_H_
#define SERVICE_HANDLERS_ADJUDICATION_H_

#include "absl/status/status.h"
#include "matas/v1/adjudication.pb.h"
#include "service/rpc/call_context.h"

namespace matas {

absl::Status HandleAdjudicate(const v1::AdjudicateRequest& request, const CallContext& context,
                              v1::AdjudicateResponse& response);

}  // namespace matas

#endif  // SERVICE_HANDLERS_ADJUDICATION_H_
