#ifndef SERVICE_HANDLERS_ANALYSIS_H_
#define SERVICE_HANDLERS_ANALYSIS_H_

#include "absl/status/status.h"
#include "matas/v1/engine.pb.h"
#include "service/rpc/call_context.h"
#include "service/rpc/producer.h"

namespace matas {

absl::Status HandleAnalyze(const v1::AnalyzeRequest& request, const CallContext& context,
                           const Publish<v1::AnalyzeResponse>& publish);

}  // namespace matas

#endif  // SERVICE_HANDLERS_ANALYSIS_H_
