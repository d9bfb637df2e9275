#ifndef SERVICE_APP_CONFIG_H_
#define SERVICE_APP_CONFIG_H_

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/time/time.h"
#include "service/telemetry/log.h"

namespace matas {

// The server's settings, with their defaults. flags.cc describes each.
struct Config {
  std::string listen = "127.0.0.1:50051";
  std::string http_listen;
  std::string metrics_listen;
  std::string probe_listen;
  bool serve_rules = true;
  bool serve_engine = true;
  std::vector<std::string> openings_files;

  int search_threads = 0;
  int rules_threads = 0;
  absl::Duration max_queue_wait = absl::Seconds(1);
  absl::Duration max_search_time = absl::Seconds(30);
  int64_t default_search_nodes = 1'000'000;
  int64_t max_review_nodes = 200'000'000;
  int max_connections = 12'000;
  int request_memory_mib = 128;
  absl::Duration stalled_reader_timeout = absl::Seconds(30);

  std::string tls_cert_file;
  std::string tls_key_file;
  std::string tls_client_ca_file;
  absl::Duration tls_reload_interval = absl::Minutes(1);

  absl::Duration max_connection_age = absl::Minutes(5);
  absl::Duration max_connection_age_grace = absl::Minutes(10);
  absl::Duration keepalive_time = absl::Minutes(1);
  absl::Duration drain_delay = absl::Seconds(2);
  absl::Duration shutdown_grace = absl::Seconds(20);

  LogLevel log_level = LogLevel::kInfo;
  LoggedCalls log_calls = LoggedCalls::kNone;
};

// Names the first flag whose value makes no sense, and says why.
absl::Status Validate(const Config& config);

}  // namespace matas

#endif  // SERVICE_APP_CONFIG_H_
