#ifndef SERVICE_API_ENGINE_ANALYSIS_H_
#define SERVICE_API_ENGINE_ANALYSIS_H_

#include "absl/status/status.h"
#include "matas/v1/engine.pb.h"
#include "service/api/common/context.h"
#include "service/api/common/producer.h"

namespace matas {

Cost CostOfAnalyze(const v1::AnalyzeRequest& request, const Resources& resources);
absl::Status HandleAnalyze(const v1::AnalyzeRequest& request, const Context& context,
                           const Publish<v1::AnalyzeResponse>& publish);

}  // namespace matas

#endif  // SERVICE_API_ENGINE_ANALYSIS_H_
