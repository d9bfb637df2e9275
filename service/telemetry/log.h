#ifndef SERVICE_TELEMETRY_LOG_H_
#define SERVICE_TELEMETRY_LOG_H_

#include <atomic>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>

#include "absl/time/time.h"
#include "absl/types/span.h"

// The log is one JSON object a line, on standard error. All functions are thread-safe.

namespace matas {

enum class LogLevel : uint8_t { kInfo, kWarning, kError };
enum class LoggedCalls : uint8_t { kNone, kFailed, kAll };

struct LogField {
  std::string_view name;
  std::variant<std::string_view, int64_t> value;  // Text may be any bytes.
};

// Drops lines below `least`, and brings what gRPC and protobuf log into the same form. Call once.
void StartLogging(LogLevel least);

void Log(LogLevel level, std::string_view message, absl::Span<const LogField> fields = {});

// For an event that callers can cause at any rate. It logs once a second at most, and says in
// "skipped" how many it left out since its last line.
class RateLimitedLog {
 public:
  void Warn(std::string_view message, std::initializer_list<LogField> fields);

 private:
  std::atomic<int64_t> last_second_ = 0;
  std::atomic<int64_t> skipped_ = 0;
};

// The line that Log() writes, with its line end.
std::string FormatLogLine(absl::Time time, LogLevel level, std::string_view message,
                          absl::Span<const LogField> fields);

}  // namespace matas

#endif  // SERVICE_TELEMETRY_LOG_H_
