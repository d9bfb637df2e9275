#include "service/grpc/grpc_front.h"

#include <chrono>
#include <future>
#include <initializer_list>
#include <set>
#include <utility>

#include "grpc/grpc.h"
#include "grpcpp/generic/callback_generic_service.h"
#include "grpcpp/server.h"
#include "grpcpp/server_builder.h"
#include "service/grpc/bidi_stream.h"
#include "service/grpc/call_reactor.h"
#include "service/grpc/health.h"
#include "service/grpc/metered_server.h"
#include "service/grpc/peer.h"
#include "service/grpc/reflection.h"
#include "service/grpc/tls_credentials.h"
#include "service/runtime/invocation.h"
#include "service/runtime/message_limits.h"

namespace matas {
namespace {

constexpr int kPingTimeoutMs = 20'000;

int Milliseconds(absl::Duration time) { return static_cast<int>(absl::ToInt64Milliseconds(time)); }

void SetConnectionPolicy(const GrpcFront::Options& options, grpc::ServerBuilder& builder) {
  for (const auto& [name, value] : std::initializer_list<std::pair<const char*, int>>{
           // Otherwise two servers share a port in silence.
           {GRPC_ARG_ALLOW_REUSEPORT, 0},
           {GRPC_ARG_ENABLE_CHANNELZ, 0},
           {GRPC_ARG_MAX_CONCURRENT_STREAMS, 1000},
           // Probing lets any stream send megabytes that nobody has asked for. Without it, a
           // request that is being read still gets a window of 1 MiB.
           {GRPC_ARG_HTTP2_BDP_PROBE, 0},
           {GRPC_ARG_ENABLE_PER_MESSAGE_DECOMPRESSION, 0},  // See TakeRequest.
           {GRPC_ARG_MAX_CONNECTION_AGE_MS, Milliseconds(options.max_connection_age)},
           {GRPC_ARG_MAX_CONNECTION_AGE_GRACE_MS, Milliseconds(options.max_connection_age_grace)},
           {GRPC_ARG_KEEPALIVE_TIME_MS, Milliseconds(options.keepalive_time)},
           // The first has no effect without the second.
           {GRPC_ARG_KEEPALIVE_TIMEOUT_MS, kPingTimeoutMs},
           {"grpc.http2.ping_timeout_ms", kPingTimeoutMs},
           // By default, clients and proxies that ping more than once in five minutes are dropped.
           {GRPC_ARG_KEEPALIVE_PERMIT_WITHOUT_CALLS, 1},
           {GRPC_ARG_HTTP2_MIN_RECV_PING_INTERVAL_WITHOUT_DATA_MS, 5'000},
       }) {
    builder.AddChannelArgument(name, value);
  }
}

std::set<std::string> ServicesOf(const Runtime& runtime) {
  std::set<std::string> services;
  for (const auto& [path, served] : runtime.methods()) services.emplace(served.method.service);
  return services;
}

class Front final : public GrpcFront, public grpc::CallbackGenericService {
 public:
  Front(const Options& options, Runtime& runtime)
      : runtime_(runtime),
        serves_methods_(options.serves_methods),
        peers_(std::make_shared<Peers>(runtime.memory())),
        health_(ServicesOf(runtime)),
        health_check_(runtime.ServeUncounted(health_.CheckMethod())),
        reflect_(Reflect(serves_methods_ ? ServicesOf(runtime) : std::set<std::string>())),
        credentials_(options.tls ? MakeTlsCredentials(options.tls)
                                 : grpc::InsecureServerCredentials()) {
    grpc::ServerBuilder builder;
    SetConnectionPolicy(options, builder);
    builder.SetMaxReceiveMessageSize(serves_methods_ ? kMaxRequestBytes : kSmallRequestBytes);
    builder.RegisterCallbackGenericService(this);
    builder.AddListeningPort(options.address, credentials_, &port_);
    server_ = StartMeteredServer(builder, options.connections, peers_);
  }

  ~Front() override {
    if (server_ == nullptr) return;
    StopAccepting();
    if (stopped_.wait_for(std::chrono::milliseconds(500)) == std::future_status::timeout) {
      grpc_server_cancel_all_calls(server_->c_server());
    }
    stopped_.wait();
  }

  bool started() const { return server_ != nullptr; }
  int port() const override { return port_; }
  void AnnounceShutdown() override { health_.StopServing(); }

  void StopAccepting() override {
    // Shutdown closes the port and sends GOAWAY at once, but returns only when no call is left.
    if (!stopped_.valid())
      stopped_ = std::async(std::launch::async, [this] { server_->Shutdown(); });
  }

 private:
  grpc::ServerGenericBidiReactor* CreateReactor(
      grpc::GenericCallbackServerContext* context) override {
    const std::string& path = context->method();
    std::shared_ptr<Peer> peer = peers_->Find(context->peer());
    if (const auto served = runtime_.methods().find(path);
        serves_methods_ && served != runtime_.methods().end()) {
      return ServeCall(served->second, std::move(peer), *context);
    }
    if (path == "/grpc.health.v1.Health/Check") {
      return ServeCall(health_check_, std::move(peer), *context);
    }
    if (path == "/grpc.health.v1.Health/Watch") {
      return BidiStream::Serve(BidiStream::Kind::kWatch, health_.WatchListener(), runtime_.memory(),
                               std::move(peer), *context);
    }
    if (path == "/grpc.reflection.v1.ServerReflection/ServerReflectionInfo" ||
        path == "/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo") {
      return BidiStream::Serve(BidiStream::Kind::kQuestions, reflect_, runtime_.memory(),
                               std::move(peer), *context);
    }
    return CallbackGenericService::CreateReactor(context);  // UNIMPLEMENTED.
  }

  Runtime& runtime_;
  const bool serves_methods_;
  const std::shared_ptr<Peers> peers_;
  Health health_;
  const ServedMethod health_check_;
  const BidiStream::Listener reflect_;
  const std::shared_ptr<grpc::ServerCredentials> credentials_;
  int port_ = 0;
  std::unique_ptr<grpc::Server> server_;
  std::future<void> stopped_;
};

}  // namespace

std::unique_ptr<GrpcFront> GrpcFront::Start(const Options& options, Runtime& runtime) {
  auto front = std::make_unique<Front>(options, runtime);
  return front->started() ? std::move(front) : nullptr;
}

}  // namespace matas
