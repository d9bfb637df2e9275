#include "service/app/config.h"

#include <string_view>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"

namespace matas {
namespace {

constexpr int kMaxThreads = 1024;
// The largest request has to fit, beside the share that is kept for small ones.
constexpr int kMinRequestMemoryMib = 32;
// gRPC takes times as milliseconds in an int, which holds 24 days.
constexpr absl::Duration kLongest = absl::Hours(24 * 20);

template <typename Number>
absl::Status CheckRange(std::string_view flag, Number value, Number least, Number most) {
  if (value >= least && value <= most) return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat("--", flag, " must be from ", least, " to ", most, ", not ", value));
}

absl::Status CheckTime(std::string_view flag, absl::Duration value,
                       absl::Duration least = absl::Milliseconds(1)) {
  return CheckRange(flag, value, least, kLongest);
}

// gRPC would take a missing port for 443.
absl::Status CheckAddress(std::string_view flag, std::string_view address) {
  const size_t colon = address.rfind(':');
  const std::string_view host = address.substr(0, colon);
  const bool bracketed = host.starts_with('[') && host.ends_with(']');
  uint32_t port = 0;
  if (colon != std::string_view::npos && !host.empty() &&
      (bracketed || host.find(':') == std::string_view::npos) &&
      absl::SimpleAtoi(address.substr(colon + 1), &port) && port <= UINT16_MAX) {
    return absl::OkStatus();
  }
  return absl::InvalidArgumentError(
      absl::StrCat("--", flag, " must be HOST:PORT, such as 127.0.0.1:50051 or [::]:50051, not '",
                   address, "'"));
}

absl::Status CheckTls(const Config& config) {
  if (config.tls_cert_file.empty() != config.tls_key_file.empty()) {
    return absl::InvalidArgumentError("--tls_cert_file and --tls_key_file must be given together");
  }
  if (!config.tls_client_ca_file.empty() && config.tls_cert_file.empty()) {
    return absl::InvalidArgumentError(
        "--tls_client_ca_file needs --tls_cert_file and --tls_key_file");
  }
  return CheckTime("tls_reload_interval", config.tls_reload_interval, absl::Seconds(1));
}

}  // namespace

absl::Status Validate(const Config& config) {
  absl::Status status = CheckAddress("listen", config.listen);
  if (!config.http_listen.empty()) status.Update(CheckAddress("http_listen", config.http_listen));
  if (!config.metrics_listen.empty()) {
    status.Update(CheckAddress("metrics_listen", config.metrics_listen));
  }
  if (!config.probe_listen.empty()) {
    status.Update(CheckAddress("probe_listen", config.probe_listen));
  }
  if (!config.serve_rules && !config.serve_engine) {
    status.Update(absl::InvalidArgumentError("--services must name rules, engine or both"));
  }
  status.Update(CheckRange("search_threads", config.search_threads, 0, kMaxThreads));
  status.Update(CheckRange("rules_threads", config.rules_threads, 0, kMaxThreads));
  status.Update(CheckTime("max_queue_wait", config.max_queue_wait));
  status.Update(CheckTime("max_search_time", config.max_search_time));
  status.Update(
      CheckRange<int64_t>("default_search_nodes", config.default_search_nodes, 1, INT64_MAX));
  status.Update(CheckRange<int64_t>("max_review_nodes", config.max_review_nodes, 1, INT64_MAX));
  status.Update(CheckRange("max_connections", config.max_connections, 1, 1 << 20));
  status.Update(
      CheckRange("request_memory_mib", config.request_memory_mib, kMinRequestMemoryMib, 1 << 20));
  status.Update(CheckTime("stalled_reader_timeout", config.stalled_reader_timeout));
  status.Update(CheckTls(config));
  status.Update(CheckTime("max_connection_age", config.max_connection_age));
  status.Update(CheckTime("max_connection_age_grace", config.max_connection_age_grace));
  status.Update(CheckTime("keepalive_time", config.keepalive_time, absl::Seconds(1)));
  status.Update(CheckTime("drain_delay", config.drain_delay, absl::ZeroDuration()));
  status.Update(CheckTime("shutdown_grace", config.shutdown_grace, absl::ZeroDuration()));
  return status;
}

}  // namespace matas
