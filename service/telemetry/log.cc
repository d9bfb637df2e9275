#include "service/telemetry/log.h"

#include <array>
#include <atomic>
#include <cstdio>
#include <utility>
#include <vector>

#include "absl/base/no_destructor.h"
#include "absl/log/globals.h"
#include "absl/log/initialize.h"
#include "absl/log/log_entry.h"
#include "absl/log/log_sink.h"
#include "absl/log/log_sink_registry.h"
#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "service/base/json_string.h"
#include "service/base/mutex.h"

namespace matas {
namespace {

std::atomic<LogLevel> least_level = LogLevel::kInfo;

std::string JsonExcerpt(std::string_view bytes) {
  constexpr size_t kMaxBytes = 2000;
  return JsonString(ValidUtf8(bytes.substr(0, kMaxBytes)));
}

// Callers can make libraries log, with a failed handshake for one, so the rate is limited.
class LibrarySink : public absl::LogSink {
 public:
  void Send(const absl::LogEntry& entry) override {
    constexpr int kMaxLinesPerSecond = 10;
    int64_t dropped = 0;
    {
      const MutexLock lock(mutex_);
      const int64_t second = absl::ToUnixSeconds(entry.timestamp());
      if (std::exchange(second_, second) != second) lines_ = 0;
      if (++lines_ > kMaxLinesPerSecond && entry.log_severity() != absl::LogSeverity::kFatal) {
        ++dropped_;
        return;
      }
      dropped = std::exchange(dropped_, 0);
    }
    if (dropped > 0) Log(LogLevel::kWarning, "library log lines dropped", {{"count", dropped}});
    const bool error = entry.log_severity() >= absl::LogSeverity::kError;
    Log(error ? LogLevel::kError : LogLevel::kWarning, entry.text_message(),
        {{"source", absl::StrCat(entry.source_basename(), ":", entry.source_line())}});
  }

 private:
  Mutex mutex_;
  int64_t second_ ABSL_GUARDED_BY(mutex_) = 0;
  int lines_ ABSL_GUARDED_BY(mutex_) = 0;
  int64_t dropped_ ABSL_GUARDED_BY(mutex_) = 0;
};

}  // namespace

void StartLogging(LogLevel least) {
  least_level = least;
  static absl::NoDestructor<LibrarySink> sink;
  absl::InitializeLog();
  absl::SetMinLogLevel(absl::LogSeverityAtLeast::kWarning);
  absl::SetStderrThreshold(absl::LogSeverityAtLeast::kFatal);
  absl::AddLogSink(sink.get());
}

void Log(LogLevel level, std::string_view message, absl::Span<const LogField> fields) {
  if (level < least_level) return;
  std::fputs(FormatLogLine(absl::Now(), level, message, fields).c_str(), stderr);
}

void RateLimitedLog::Warn(std::string_view message, std::initializer_list<LogField> fields) {
  const int64_t second = absl::ToUnixSeconds(absl::Now());
  if (last_second_.exchange(second) == second) {
    ++skipped_;
    return;
  }
  std::vector<LogField> all = fields;
  all.push_back({"skipped", skipped_.exchange(0)});
  Log(LogLevel::kWarning, message, all);
}

std::string FormatLogLine(absl::Time time, LogLevel level, std::string_view message,
                          absl::Span<const LogField> fields) {
  constexpr std::array kLevelNames = {"info", "warning", "error"};
  std::string line = absl::StrCat(
      R"({"time":")", absl::FormatTime("%Y-%m-%dT%H:%M:%E3SZ", time, absl::UTCTimeZone()),
      R"(","level":")", kLevelNames[static_cast<size_t>(level)], R"(","message":)",
      JsonExcerpt(message));
  for (const LogField& field : fields) {
    absl::StrAppend(&line, ",\"", field.name, "\":");
    if (const auto* text = std::get_if<std::string_view>(&field.value)) {
      line += JsonExcerpt(*text);
    } else {
      absl::StrAppend(&line, std::get<int64_t>(field.value));
    }
  }
  return line + "}\n";
}

}  // namespace matas
