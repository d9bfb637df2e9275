#include "service/app/server.h"

#include <algorithm>
#include <chrono>
#include <future>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "grpc/grpc.h"
#include "grpcpp/ext/proto_server_reflection_plugin.h"
#include "grpcpp/health_check_service_interface.h"
#include "grpcpp/resource_quota.h"
#include "grpcpp/server.h"
#include "grpcpp/server_builder.h"
#include "service/api_limits.h"
#include "service/app/metrics_endpoint.h"
#include "service/app/tls.h"
#include "service/app/version.h"
#include "service/config/cpu_quota.h"
#include "service/engine/engine.h"
#include "service/rpc/routed_service.h"

namespace matas {
namespace {

using std::chrono_literals::operator""ms;
using std::chrono_literals::operator""s;

// Quick rules calls run on gRPC's threads, which rank above both pools.
constexpr int kRulesNiceness = 5;
constexpr int kSearchNiceness = 10;

int Milliseconds(absl::Duration time) { return static_cast<int>(absl::ToInt64Milliseconds(time)); }
int64_t MemoryLimit(const Config& config) { return int64_t{config.request_memory_mib} << 20; }

void SetConnectionPolicy(const Config& config, grpc::ServerBuilder& builder) {
  for (const auto& [name, value] : std::initializer_list<std::pair<const char*, int>>{
           // Otherwise two servers share a port in silence.
           {GRPC_ARG_ALLOW_REUSEPORT, 0},
           {GRPC_ARG_ENABLE_CHANNELZ, 0},
           {GRPC_ARG_MAX_CONCURRENT_STREAMS, 1000},
           {GRPC_ARG_MAX_CONNECTION_AGE_MS, Milliseconds(config.max_connection_age)},
           {GRPC_ARG_MAX_CONNECTION_AGE_GRACE_MS, Milliseconds(config.max_connection_age_grace)},
           {GRPC_ARG_KEEPALIVE_TIME_MS, Milliseconds(config.keepalive_time)},
           {GRPC_ARG_KEEPALIVE_TIMEOUT_MS, 20'000},
           // By default, clients and proxies that ping more than once in five minutes are dropped.
           {GRPC_ARG_KEEPALIVE_PERMIT_WITHOUT_CALLS, 1},
           {GRPC_ARG_HTTP2_MIN_RECV_PING_INTERVAL_WITHOUT_DATA_MS, 5'000},
       }) {
    builder.AddChannelArgument(name, value);
  }
}

absl::StatusOr<std::unique_ptr<grpc::Server>> Listen(
    grpc::ServerBuilder& builder, std::string_view flag, const std::string& address,
    std::shared_ptr<grpc::ServerCredentials> credentials, int& port) {
  builder.AddListeningPort(address, std::move(credentials), &port);
  std::unique_ptr<grpc::Server> server = builder.BuildAndStart();
  if (server != nullptr) return server;
  return absl::UnavailableError(
      absl::StrCat("--", flag, ": cannot listen on ", address,
                   ": the port is taken or not allowed, or the address is not this host's"));
}

class RunningServer : public Server {
 public:
  explicit RunningServer(Config config)
      : config_(std::move(config)),
        active_calls_(MemoryLimit(config_),
                      absl::ToChronoNanoseconds(config_.stalled_reader_timeout)) {
    metrics_->WatchRequestMemory([this] { return active_calls_.bytes_held(); });
  }

  ~RunningServer() override {
    AnnounceShutdown();
    if (server_ != nullptr) Drain();
    if (probe_server_ != nullptr) probe_server_->Shutdown(std::chrono::system_clock::now());
  }

  void Add(const Method& method) {
    const google::protobuf::MethodDescriptor& descriptor = *method.descriptor();
    const bool rules = descriptor.service()->name() == "RulesService";
    if (!(rules ? config_.serve_rules : config_.serve_engine)) return;
    const bool searches = method.lane == Lane::kMove || method.lane == Lane::kAnalysis;
    const bool background = method.lane == Lane::kBulkRules || method.lane == Lane::kAnalysis;
    Pool& pool = searches ? SearchPool() : RulesPool();
    // NOLINTNEXTLINE(modernize-make-unique): it cannot take designators.
    services_[std::string(descriptor.service()->full_name())].Add(std::unique_ptr<Route>(new Route{
        .method = method,
        .name = descriptor.name(),
        .pool = pool.workers,
        .priority = background ? Priority::kBackground : Priority::kUrgent,
        .max_queue_wait = absl::ToChronoNanoseconds(config_.max_queue_wait),
        .active_calls = active_calls_,
        .engine = searches ? engine_.get() : nullptr,
        .metrics = {*metrics_, descriptor.name()},
        .queue_wait = pool.queue_wait,
        .logged_calls = config_.log_calls,
    }));
  }

  absl::Status Open() {
    ABSL_ASSIGN_OR_RETURN(const auto credentials, MakeCredentials(config_));
    if (!config_.metrics_listen.empty()) {
      ABSL_ASSIGN_OR_RETURN(metrics_endpoint_, ListenForMetrics(config_.metrics_listen));
      metrics_endpoint_->RegisterCollectable(metrics_);
      ports_.metrics = metrics_endpoint_->GetListeningPorts().front();
    }
    grpc::EnableDefaultHealthCheckService(true);
    ABSL_RETURN_IF_ERROR(OpenMainPort(credentials));
    if (!config_.probe_listen.empty()) {
      ABSL_RETURN_IF_ERROR(OpenProbePort());
    }
    for (grpc::HealthCheckServiceInterface* health : HealthServices()) {
      for (const auto& [name, service] : services_) health->SetServingStatus(name, true);
    }
    return absl::OkStatus();
  }

  Ports ports() const override { return ports_; }

  void AnnounceShutdown() final {
    for (grpc::HealthCheckServiceInterface* health : HealthServices()) health->Shutdown();
  }

 private:
  struct Pool {
    Pool(const std::string& name, int threads, int niceness, absl::Duration max_wait,
         Metrics& metrics)
        : workers({.name = name,
                   .workers = threads > 0 ? threads : UsableCpus(),
                   .niceness = niceness,
                   .longest_counted_run = absl::ToChronoNanoseconds(max_wait)}),
          queue_wait(metrics.WatchPool(name, workers)) {}

    WorkerPool workers;
    prometheus::Histogram& queue_wait;
  };

  Pool& RulesPool() {
    if (!rules_pool_)
      rules_pool_.emplace("rules", config_.rules_threads, kRulesNiceness, config_.max_queue_wait,
                          *metrics_);
    return *rules_pool_;
  }

  Pool& SearchPool() {
    if (search_pool_) return *search_pool_;
    Pool& pool = search_pool_.emplace("search", config_.search_threads, kSearchNiceness,
                                      config_.max_queue_wait, *metrics_);
    engine_ = std::make_unique<Engine>(Engine::Options{
        .workers = pool.workers.threads(),
        .max_search_time = absl::ToChronoNanoseconds(config_.max_search_time),
        .default_nodes = config_.default_search_nodes,
        .max_review_nodes = config_.max_review_nodes,
        .count_nodes = [this](int64_t nodes) { metrics_->CountNodes(nodes); },
    });
    return pool;
  }

  absl::Status OpenMainPort(std::shared_ptr<grpc::ServerCredentials> credentials) {
    grpc::ServerBuilder builder;
    SetConnectionPolicy(config_, builder);
    builder.SetMaxReceiveMessageSize(kMaxRequestBytes);
    // Bounds the requests that are still arriving, which no handler has seen yet.
    builder.SetResourceQuota(grpc::ResourceQuota().Resize(MemoryLimit(config_)));
    for (auto& [name, service] : services_) builder.RegisterService(&service);
    ABSL_ASSIGN_OR_RETURN(
        server_, Listen(builder, "listen", config_.listen, std::move(credentials), ports_.grpc));
    return absl::OkStatus();
  }

  // Kubernetes' gRPC probes do not speak TLS.
  absl::Status OpenProbePort() {
    grpc::ServerBuilder builder;
    SetConnectionPolicy(config_, builder);
    builder.SetMaxReceiveMessageSize(4096);
    ABSL_ASSIGN_OR_RETURN(probe_server_, Listen(builder, "probe_listen", config_.probe_listen,
                                                grpc::InsecureServerCredentials(), ports_.probe));
    return absl::OkStatus();
  }

  std::vector<grpc::HealthCheckServiceInterface*> HealthServices() const {
    std::vector<grpc::HealthCheckServiceInterface*> services;
    for (const grpc::Server* server : {server_.get(), probe_server_.get()}) {
      if (server != nullptr) services.push_back(server->GetHealthCheckService());
    }
    return services;
  }

  void Drain() {
    const auto now = [] { return std::chrono::steady_clock::now(); };
    // Shutdown closes the port and sends GOAWAY at once, but returns only when no call is left.
    const std::future<void> stopped =
        std::async(std::launch::async, [this] { server_->Shutdown(); });
    active_calls_.Close();
    if (!active_calls_.WaitUntilNone(now() + absl::ToChronoNanoseconds(config_.shutdown_grace))) {
      active_calls_.CutAllShort();
      active_calls_.WaitUntilNone(now() + 2s);
    }
    // What may be left is last replies on their way, and streams that never end: health watches,
    // reflection, and callers who do not read.
    if (stopped.wait_for(500ms) == std::future_status::timeout) {
      grpc_server_cancel_all_calls(server_->c_server());
    }
  }

  // In order of dependence: each member may use those above it until it is destroyed. The pools
  // come after the routes because a worker may hold a call for a moment after its end.
  const Config config_;
  Ports ports_;
  const std::shared_ptr<Metrics> metrics_ = std::make_shared<Metrics>(kVersion, kEngineVersion);
  std::map<std::string, RoutedService> services_;
  ActiveCalls active_calls_;
  std::unique_ptr<Engine> engine_;
  std::optional<Pool> rules_pool_;
  std::optional<Pool> search_pool_;
  std::unique_ptr<prometheus::Exposer> metrics_endpoint_;
  std::unique_ptr<grpc::Server> server_;
  std::unique_ptr<grpc::Server> probe_server_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<Server>> Server::Start(const Config& config,
                                                      const std::vector<Method>& methods) {
  grpc::reflection::InitProtoReflectionServerBuilderPlugin();
  auto server = std::make_unique<RunningServer>(config);
  for (const Method& method : methods) server->Add(method);
  ABSL_RETURN_IF_ERROR(server->Open());
  return server;
}

}  // namespace matas
