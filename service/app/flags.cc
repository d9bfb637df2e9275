#include "service/app/flags.h"

#include <unistd.h>

#include <cstdint>
#include <string_view>
#include <utility>

#include "absl/flags/commandlineflag.h"
#include "absl/flags/flag.h"
#include "absl/flags/parse.h"
#include "absl/flags/reflection.h"
#include "absl/flags/usage.h"
#include "absl/flags/usage_config.h"
#include "absl/status/status_macros.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"

using matas::Config;

ABSL_FLAG(std::string, listen, Config().listen, "HOST:PORT for gRPC. Port 0 takes any free port.");
ABSL_FLAG(std::string, http_listen, "",
          "HOST:PORT for the same API as HTTP and JSON. Off unless set.");
ABSL_FLAG(std::string, metrics_listen, "", "HOST:PORT for Prometheus' /metrics. Off unless set.");
ABSL_FLAG(std::string, probe_listen, "",
          "HOST:PORT for gRPC health checks, never with TLS. Off unless set.");
ABSL_FLAG(std::vector<std::string>, services, std::vector<std::string>({"rules", "engine"}),
          "Which of rules and engine to serve.");
ABSL_FLAG(
    std::vector<std::string>, openings_file, {},
    "Tab-separated files with the columns eco, name and pgn, in place of the built-in openings.");

ABSL_FLAG(int, search_threads, 0, "Workers for searches. 0: one for each CPU that may be used.");
ABSL_FLAG(
    int, rules_threads, 0,
    "Workers for heavy rules calls, and threads for HTTP. 0: one for each CPU that may be used.");
ABSL_FLAG(absl::Duration, max_queue_wait, Config().max_queue_wait,
          "How long a call may wait for a worker before it is turned away.");
ABSL_FLAG(absl::Duration, max_search_time, Config().max_search_time,
          "How long any one search may last.");
ABSL_FLAG(int64_t, default_search_nodes, Config().default_search_nodes,
          "The node budget of a search whose request sets no limit.");
ABSL_FLAG(int64_t, max_review_nodes, Config().max_review_nodes,
          "The most nodes that one ReviewGame call may ask for, over all its moves.");
ABSL_FLAG(int, max_connections, Config().max_connections,
          "How many connections may be open. Past it, the idlest of the heaviest host is closed.");
ABSL_FLAG(int, request_memory_mib, Config().request_memory_mib,
          "MiB that uploads, calls in progress and unread replies may hold.");
ABSL_FLAG(
    absl::Duration, stalled_reader_timeout, Config().stalled_reader_timeout,
    "How long a caller may stop reading a reply, or sending a request, before its call ends.");
ABSL_FLAG(std::string, tls_cert_file, "", "The certificate chain, in PEM. Turns TLS on.");
ABSL_FLAG(std::string, tls_key_file, "", "The private key, in PEM.");
ABSL_FLAG(std::string, tls_client_ca_file, "",
          "Authorities, in PEM, of which one must have signed each client's certificate.");
ABSL_FLAG(absl::Duration, tls_reload_interval, Config().tls_reload_interval,
          "How often the TLS files are read again.");
ABSL_FLAG(absl::Duration, max_connection_age, Config().max_connection_age,
          "When a client is asked to reconnect, so that it finds new servers.");
ABSL_FLAG(absl::Duration, max_connection_age_grace, Config().max_connection_age_grace,
          "How long calls may go on after that.");
ABSL_FLAG(absl::Duration, keepalive_time, Config().keepalive_time,
          "How long a connection may be silent before it is pinged.");
ABSL_FLAG(absl::Duration, drain_delay, Config().drain_delay,
          "After SIGTERM, how long to go on taking calls while health says NOT_SERVING.");
ABSL_FLAG(absl::Duration, shutdown_grace, Config().shutdown_grace,
          "After that, how long calls may take to finish before they are cut short.");
ABSL_FLAG(std::string, log_level, "info", "The least that is logged: info, warning or error.");
ABSL_FLAG(std::string, log_calls, "none", "Which calls get a log line: none, failed or all.");

namespace matas {
namespace {

constexpr std::string_view kPrefix = "MATAS_";

bool IsOwnFile(std::string_view file) { return file.ends_with("service/app/flags.cc"); }

struct Variable {
  std::string_view name;
  std::string_view value;
  absl::CommandLineFlag* flag;  // Null if it matches none.
};

std::vector<Variable> Variables() {
  std::vector<Variable> variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::pair<std::string_view, std::string_view> parts =
        absl::StrSplit(*entry, absl::MaxSplits('=', 1));
    if (!parts.first.starts_with(kPrefix)) continue;
    absl::CommandLineFlag* flag =
        absl::FindCommandLineFlag(absl::AsciiStrToLower(absl::StripPrefix(parts.first, kPrefix)));
    if (flag != nullptr && !IsOwnFile(flag->Filename())) flag = nullptr;
    variables.push_back({.name = parts.first, .value = parts.second, .flag = flag});
  }
  return variables;
}

absl::Status ApplyVariables() {
  for (const Variable& variable : Variables()) {
    std::string error;
    if (variable.flag != nullptr && !variable.flag->ParseFrom(variable.value, &error)) {
      return absl::InvalidArgumentError(absl::StrCat(variable.name, ": ", error));
    }
  }
  return absl::OkStatus();
}

// The place of `value` among the choices.
absl::StatusOr<int> Choose(std::string_view flag, std::string_view value,
                           std::string_view choices) {
  int index = 0;
  for (const std::string_view choice : absl::StrSplit(choices, ", ")) {
    if (choice == value) return index;
    ++index;
  }
  return absl::InvalidArgumentError(
      absl::StrCat("--", flag, " must be one of ", choices, ", not '", value, "'"));
}

absl::StatusOr<Config> FromFlags() {
  Config config = {
      .listen = absl::GetFlag(FLAGS_listen),
      .http_listen = absl::GetFlag(FLAGS_http_listen),
      .metrics_listen = absl::GetFlag(FLAGS_metrics_listen),
      .probe_listen = absl::GetFlag(FLAGS_probe_listen),
      .serve_rules = false,
      .serve_engine = false,
      .openings_files = absl::GetFlag(FLAGS_openings_file),
      .search_threads = absl::GetFlag(FLAGS_search_threads),
      .rules_threads = absl::GetFlag(FLAGS_rules_threads),
      .max_queue_wait = absl::GetFlag(FLAGS_max_queue_wait),
      .max_search_time = absl::GetFlag(FLAGS_max_search_time),
      .default_search_nodes = absl::GetFlag(FLAGS_default_search_nodes),
      .max_review_nodes = absl::GetFlag(FLAGS_max_review_nodes),
      .max_connections = absl::GetFlag(FLAGS_max_connections),
      .request_memory_mib = absl::GetFlag(FLAGS_request_memory_mib),
      .stalled_reader_timeout = absl::GetFlag(FLAGS_stalled_reader_timeout),
      .tls_cert_file = absl::GetFlag(FLAGS_tls_cert_file),
      .tls_key_file = absl::GetFlag(FLAGS_tls_key_file),
      .tls_client_ca_file = absl::GetFlag(FLAGS_tls_client_ca_file),
      .tls_reload_interval = absl::GetFlag(FLAGS_tls_reload_interval),
      .max_connection_age = absl::GetFlag(FLAGS_max_connection_age),
      .max_connection_age_grace = absl::GetFlag(FLAGS_max_connection_age_grace),
      .keepalive_time = absl::GetFlag(FLAGS_keepalive_time),
      .drain_delay = absl::GetFlag(FLAGS_drain_delay),
      .shutdown_grace = absl::GetFlag(FLAGS_shutdown_grace),
  };
  for (const std::string& name : absl::GetFlag(FLAGS_services)) {
    ABSL_ASSIGN_OR_RETURN(const int service, Choose("services", name, "rules, engine"));
    (service == 0 ? config.serve_rules : config.serve_engine) = true;
  }
  ABSL_ASSIGN_OR_RETURN(
      const int level, Choose("log_level", absl::GetFlag(FLAGS_log_level), "info, warning, error"));
  ABSL_ASSIGN_OR_RETURN(const int calls,
                        Choose("log_calls", absl::GetFlag(FLAGS_log_calls), "none, failed, all"));
  config.log_level = static_cast<LogLevel>(level);
  config.log_calls = static_cast<LoggedCalls>(calls);
  ABSL_RETURN_IF_ERROR(Validate(config));
  return config;
}

}  // namespace

absl::StatusOr<Config> ReadConfig(int argc, char** argv, std::string version) {
  absl::FlagsUsageConfig usage;
  usage.contains_help_flags = IsOwnFile;
  usage.version_string = [line = std::move(version) + "\n"] { return line; };
  absl::SetFlagsUsageConfig(usage);
  absl::SetProgramUsageMessage(
      "Serves chess rules and a chess engine over gRPC and HTTP. Each flag is also an environment "
      "variable: --search_threads is MATAS_SEARCH_THREADS.");
  const absl::Status environment = ApplyVariables();
  const std::vector<char*> arguments = absl::ParseCommandLine(argc, argv);
  ABSL_RETURN_IF_ERROR(environment);
  if (arguments.size() > 1) {
    return absl::InvalidArgumentError(
        absl::StrCat("unexpected argument '", arguments[1], "': flags are written --name=value"));
  }
  return FromFlags();
}

std::vector<std::string> UnknownVariables() {
  std::vector<std::string> unknown;
  for (const Variable& variable : Variables()) {
    const bool service_link =
        absl::StrContains(variable.name, "_PORT") || variable.name.ends_with("_SERVICE_HOST");
    if (variable.flag == nullptr && !service_link) unknown.emplace_back(variable.name);
  }
  return unknown;
}

}  // namespace matas
