#ifndef SERVICE_TELEMETRY_METHOD_TELEMETRY_H_
#define SERVICE_TELEMETRY_METHOD_TELEMETRY_H_

#include <array>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "service/telemetry/call_record.h"
#include "service/telemetry/log.h"
#include "service/telemetry/metrics.h"
#include "service/telemetry/shed_cause.h"

namespace matas {

// Counts, logs and traces the calls of one method. Thread-safe.
class MethodTelemetry {
 public:
  // `tracer` may be null.
  MethodTelemetry(std::string_view service, std::string_view method, Metrics& metrics,
                  prometheus::Histogram& queue_wait, LoggedCalls logged_calls, Tracer* tracer);

  // Otherwise a front may spare itself finding a call's traceparent and client subject.
  bool describes_callers() const {
    return tracer_ != nullptr || logged_calls_ != LoggedCalls::kNone;
  }

  void CountQueueWait(std::chrono::nanoseconds wait);
  void CountNodes(int64_t nodes) { metrics_.CountNodes(nodes); }
  void RecordShed(ShedCause cause, std::string_view peer);
  void RecordCall(const CallRecord& call);

 private:
  static constexpr size_t kStatusCodes = 17;

  prometheus::Counter& Calls(absl::StatusCode code);

  const std::string service_;
  const std::string method_;
  Metrics& metrics_;
  prometheus::Histogram& queue_wait_;
  prometheus::Histogram& duration_;
  const LoggedCalls logged_calls_;
  Tracer* const tracer_;
  std::array<std::atomic<prometheus::Counter*>, kStatusCodes> calls_ = {};
  std::array<prometheus::Counter*, kShedCauseNames.size()> shed_ = {};
  std::array<RateLimitedLog, kShedCauseNames.size()> shed_logs_;
};

}  // namespace matas

#endif  // SERVICE_TELEMETRY_METHOD_TELEMETRY_H_
