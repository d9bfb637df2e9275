#ifndef SERVICE_TELEMETRY_CALL_RECORD_H_
#define SERVICE_TELEMETRY_CALL_RECORD_H_

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"

namespace matas {

// A call that has just ended.
struct CallRecord {
  absl::Status status;
  std::string reason;  // Of an error.
  std::string_view peer;
  std::string_view traceparent;     // The caller's W3C header: any bytes.
  std::string_view client_subject;  // Of the client's certificate: any bytes.
  std::chrono::nanoseconds duration{};
  std::optional<std::chrono::nanoseconds> queue_wait;  // Absent if no worker ran it.
  int64_t searched_nodes = 0;
};

// Turns calls into spans. Thread-safe.
class Tracer {
 public:
  virtual ~Tracer() = default;

  // Never waits for a collector. Returns the span's trace id, in hexadecimal.
  virtual std::string Record(std::string_view service, std::string_view method,
                             const CallRecord& call) = 0;
};

}  // namespace matas

#endif  // SERVICE_TELEMETRY_CALL_RECORD_H_
