#ifndef SERVICE_TELEMETRY_METHOD_TELEMETRY_H_
#define SERVICE_TELEMETRY_METHOD_TELEMETRY_H_

#include <array>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "service/telemetry/log.h"
#include "service/telemetry/metrics.h"
#include "service/telemetry/shed_cause.h"

namespace matas {

// A call that has just ended.
struct CallRecord {
  absl::Status status;
  std::string reason;  // Of an error.
  std::string_view peer;
  std::chrono::nanoseconds duration{};
  std::optional<std::chrono::nanoseconds> queue_wait;  // Absent if no worker ran it.
  int64_t searched_nodes = 0;
};

// Counts and logs the calls of one method. Thread-safe.
class MethodTelemetry {
 public:
  MethodTelemetry(std::string_view method, Metrics& metrics, prometheus::Histogram& queue_wait,
                  LoggedCalls logged_calls);

  void CountQueueWait(std::chrono::nanoseconds wait);
  void CountNodes(int64_t nodes) { metrics_.CountNodes(nodes); }
  void RecordShed(ShedCause cause, std::string_view peer);
  void RecordCall(const CallRecord& call);

 private:
  static constexpr size_t kStatusCodes = 17;

  prometheus::Counter& Calls(absl::StatusCode code);

  const std::string method_;
  Metrics& metrics_;
  prometheus::Histogram& queue_wait_;
  prometheus::Histogram& duration_;
  const LoggedCalls logged_calls_;
  std::array<std::atomic<prometheus::Counter*>, kStatusCodes> calls_ = {};
  std::array<prometheus::Counter*, kShedCauseNames.size()> shed_ = {};
  std::array<RateLimitedLog, kShedCauseNames.size()> shed_logs_;
};

}  // namespace matas

#endif  // SERVICE_TELEMETRY_METHOD_TELEMETRY_H_
