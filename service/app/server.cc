#include "service/app/server.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "service/api/engine/engine.h"
#include "service/api/methods.h"
#include "service/app/cpu_quota.h"
#include "service/app/openings_files.h"
#include "service/app/process_limits.h"
#include "service/app/tls_files.h"
#include "service/app/version.h"
#include "service/grpc/grpc_front.h"
#include "service/http/http_front.h"
#include "service/runtime/runtime.h"
#include "service/telemetry/otlp_tracer.h"

namespace matas {
namespace {

// These ports have tables of their own, so that callers cannot crowd out the kubelet or a scraper.
constexpr int kMaxProbeConnections = 256;
constexpr int kMaxMetricsConnections = 64;
constexpr absl::Duration kMetricsStallTimeout = absl::Seconds(10);

int Workers(int flag) { return flag > 0 ? flag : UsableCpus(); }

Engine::Options EngineOptions(const Config& config) {
  return {.max_search_time = absl::ToChronoNanoseconds(config.max_search_time),
          .default_nodes = config.default_search_nodes,
          .max_review_nodes = config.max_review_nodes};
}

Runtime::Options RuntimeOptions(const Config& config, Tracer* tracer) {
  return {.rules_workers = Workers(config.rules_threads),
          .search_workers = Workers(config.search_threads),
          .max_queue_wait = absl::ToChronoNanoseconds(config.max_queue_wait),
          .memory_limit = int64_t{config.request_memory_mib} << 20,
          .stall_timeout = absl::ToChronoNanoseconds(config.stalled_reader_timeout),
          .max_connections = MakeRoomForConnections(config.max_connections),
          .logged_calls = config.log_calls,
          .tracer = tracer};
}

std::vector<Method> ServedMethods(const Config& config, const Resources& resources) {
  std::vector<Method> methods;
  if (config.serve_rules) methods = RulesMethods(resources);
  if (config.serve_engine) {
    for (Method& method : EngineMethods(resources)) methods.push_back(std::move(method));
  }
  return methods;
}

// A platform may set these variables for all its programs, so a bad one does not stop the server.
std::unique_ptr<Tracer> StartTracing() {
  absl::StatusOr<std::unique_ptr<Tracer>> tracer = TracerFromEnvironment(kVersion);
  if (tracer.ok()) return *std::move(tracer);
  Log(LogLevel::kWarning, "traces are off", {{"error", tracer.status().message()}});
  return nullptr;
}

absl::Status CannotListen(std::string_view flag, std::string_view address) {
  return absl::UnavailableError(
      absl::StrCat("--", flag, ": cannot listen on ", address,
                   ": the port is taken or not allowed, or the address is not this host's"));
}

class RunningServer : public Server {
 public:
  RunningServer(Config config, OpeningBook openings, std::unique_ptr<Tracer> tracer)
      : config_(std::move(config)),
        openings_(std::move(openings)),
        tracer_(std::move(tracer)),
        engine_(EngineOptions(config_)),
        runtime_(RuntimeOptions(config_, tracer_.get()),
                 ServedMethods(config_, {.engine = engine_, .openings = openings_}), metrics_) {}

  ~RunningServer() override {
    AnnounceShutdown();
    if (grpc_ != nullptr) grpc_->StopAccepting();
    if (http_ != nullptr) http_->StopAccepting();
    runtime_.Drain(absl::ToChronoNanoseconds(config_.shutdown_grace));
  }

  absl::Status Open() {
    TlsIdentitySource tls;
    if (!config_.tls_cert_file.empty()) {
      ABSL_ASSIGN_OR_RETURN(tls_files_, TlsFiles::Open(config_, metrics_));
      tls = [this] { return tls_files_->identity(); };
    }
    ABSL_RETURN_IF_ERROR(OpenHttpPorts(tls));

    GrpcFront::Options grpc = {.address = config_.listen,
                               .connections = runtime_.connections(),
                               .tls = tls,
                               .max_connection_age = config_.max_connection_age,
                               .max_connection_age_grace = config_.max_connection_age_grace,
                               .keepalive_time = config_.keepalive_time};
    grpc_ = GrpcFront::Start(grpc, runtime_);
    if (grpc_ == nullptr) return CannotListen("listen", config_.listen);
    ports_.grpc = grpc_->port();

    if (!config_.probe_listen.empty()) {
      grpc.address = config_.probe_listen;
      grpc.serves_methods = false;
      grpc.connections = std::make_shared<ConnectionTable>(kMaxProbeConnections);
      grpc.tls = nullptr;  // Kubernetes' gRPC probes do not speak TLS.
      probe_ = GrpcFront::Start(grpc, runtime_);
      if (probe_ == nullptr) return CannotListen("probe_listen", config_.probe_listen);
      ports_.probe = probe_->port();
    }
    return absl::OkStatus();
  }

  Ports ports() const override { return ports_; }

  void AnnounceShutdown() final {
    if (grpc_ != nullptr) grpc_->AnnounceShutdown();
    if (probe_ != nullptr) probe_->AnnounceShutdown();
    if (http_ != nullptr) http_->AnnounceShutdown();
    if (metrics_front_ != nullptr) metrics_front_->AnnounceShutdown();
  }

 private:
  absl::Status OpenHttpPorts(const TlsIdentitySource& tls) {
    const HttpFront::Options both = {.stall_timeout = config_.stalled_reader_timeout,
                                     .max_connection_age = config_.max_connection_age,
                                     .max_connection_age_grace = config_.max_connection_age_grace,
                                     .keepalive_time = config_.keepalive_time};
    if (!config_.metrics_listen.empty()) {
      HttpFront::Options options = both;
      options.address = config_.metrics_listen;
      options.metrics = &metrics_;
      options.stall_timeout = kMetricsStallTimeout;
      options.connections = std::make_shared<ConnectionTable>(kMaxMetricsConnections);
      metrics_front_ = HttpFront::Start(options);
      if (metrics_front_ == nullptr) return CannotListen("metrics_listen", options.address);
      ports_.metrics = metrics_front_->port();
    }
    if (!config_.http_listen.empty()) {
      HttpFront::Options options = both;
      options.address = config_.http_listen;
      options.runtime = &runtime_;
      options.version = kVersion;
      options.threads = Workers(config_.rules_threads);
      options.connections = runtime_.connections();
      options.tls = tls;
      http_ = HttpFront::Start(options);
      if (http_ == nullptr) return CannotListen("http_listen", options.address);
      ports_.http = http_->port();
    }
    return absl::OkStatus();
  }

  // In order of dependence: each member may use those above it until it is destroyed.
  const Config config_;
  Ports ports_;
  Metrics metrics_{kVersion, kEngineVersion};
  const OpeningBook openings_;
  const std::unique_ptr<Tracer> tracer_;
  Engine engine_;
  Runtime runtime_;
  std::unique_ptr<TlsFiles> tls_files_;
  std::unique_ptr<HttpFront> metrics_front_;
  std::unique_ptr<HttpFront> http_;
  std::unique_ptr<GrpcFront> probe_;
  std::unique_ptr<GrpcFront> grpc_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<Server>> Server::Start(const Config& config) {
  ABSL_ASSIGN_OR_RETURN(OpeningBook openings, LoadOpenings(config.openings_files));
  auto server = std::make_unique<RunningServer>(config, std::move(openings), StartTracing());
  ABSL_RETURN_IF_ERROR(server->Open());
  return server;
}

}  // namespace matas
