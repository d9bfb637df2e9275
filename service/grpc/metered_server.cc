#include "service/grpc/metered_server.h"

#include <netdb.h>
#include <netinet/in.h>

#include <array>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "grpc/event_engine/event_engine.h"
#include "service/base/mutex.h"

namespace matas {
namespace {

namespace engine = grpc_event_engine::experimental;
using engine::EventEngine;
using Callback = absl::AnyInvocable<void(absl::Status)>;

struct PeerName {
  std::string host;
  std::string uri;  // As grpc::ServerContext::peer() has it.
};

PeerName NameOf(const EventEngine::ResolvedAddress& address) {
  std::array<char, NI_MAXHOST> numeric_host = {};
  std::array<char, NI_MAXSERV> port = {};
  getnameinfo(address.address(), address.size(), numeric_host.data(), numeric_host.size(),
              port.data(), port.size(), NI_NUMERICHOST | NI_NUMERICSERV);
  std::string_view host = numeric_host.data();
  if (host.find('.') != std::string_view::npos) {
    host = absl::StripPrefix(host, "::ffff:");
    return {std::string(host), absl::StrCat("ipv4:", host, ":", port.data())};
  }
  return {std::string(host), absl::StrCat("ipv6:%5B", host, "%5D:", port.data())};
}

// An endpoint that another thread may close. Destroying one fails its reads and writes.
class Socket {
 public:
  explicit Socket(std::shared_ptr<EventEngine::Endpoint> endpoint)
      : endpoint_(std::move(endpoint)) {}

  // Null once closed.
  std::shared_ptr<EventEngine::Endpoint> Get() ABSL_LOCKS_EXCLUDED(mutex_) {
    const MutexLock lock(mutex_);
    return endpoint_;
  }

  void Close() ABSL_LOCKS_EXCLUDED(mutex_) {
    std::shared_ptr<EventEngine::Endpoint> last;
    const MutexLock lock(mutex_);
    last.swap(endpoint_);
  }

 private:
  Mutex mutex_;
  std::shared_ptr<EventEngine::Endpoint> endpoint_ ABSL_GUARDED_BY(mutex_);
};

// Shared, because gRPC may keep a connection for a moment after its server has gone.
struct Meters {
  std::shared_ptr<EventEngine> engine;
  std::shared_ptr<ConnectionTable> connections;
  std::shared_ptr<Peers> peers;
};

class MeteredEndpoint final : public EventEngine::Endpoint {
 public:
  // Null, with the connection closed, if it is refused.
  static std::unique_ptr<Endpoint> Admit(const Meters& meters, std::unique_ptr<Endpoint> accepted) {
    PeerName name = NameOf(accepted->GetPeerAddress());
    auto endpoint = std::make_unique<MeteredEndpoint>(meters, std::move(accepted));
    std::shared_ptr<Connection> connection = meters.connections->Admit(
        name.host, std::move(name.uri), [socket = endpoint->socket_] { socket->Close(); });
    if (connection == nullptr) return nullptr;
    endpoint->peer_ = meters.peers->Add(std::move(connection));
    return endpoint;
  }

  MeteredEndpoint(Meters meters, std::unique_ptr<Endpoint> accepted)
      : meters_(std::move(meters)),
        peer_address_(accepted->GetPeerAddress()),
        local_address_(accepted->GetLocalAddress()),
        socket_(std::make_shared<Socket>(std::move(accepted))) {}

  ~MeteredEndpoint() override {
    socket_->Close();
    if (peer_ == nullptr) return;
    meters_.peers->Remove(*peer_);
    meters_.connections->Remove(peer_->connection());
  }

  bool Read(Callback on_read, engine::SliceBuffer* buffer, ReadArgs args) override {
    const std::shared_ptr<Endpoint> endpoint = socket_->Get();
    if (endpoint == nullptr) return FailSoon(std::move(on_read));
    Callback counted = [peer = peer_, buffer,
                        on_read = std::move(on_read)](absl::Status status) mutable {
      if (status.ok()) peer->CountRead(buffer->Length());
      on_read(std::move(status));
    };
    // NOLINTNEXTLINE(performance-move-const-arg): arm64's older gRPC cannot copy `args`.
    if (!endpoint->Read(std::move(counted), buffer, std::move(args))) return false;
    peer_->CountRead(buffer->Length());
    return true;
  }

  bool Write(Callback on_writable, engine::SliceBuffer* data, WriteArgs args) override {
    const std::shared_ptr<Endpoint> endpoint = socket_->Get();
    if (endpoint == nullptr) return FailSoon(std::move(on_writable));
    return endpoint->Write(std::move(on_writable), data, std::move(args));
  }

  const EventEngine::ResolvedAddress& GetPeerAddress() const override { return peer_address_; }
  const EventEngine::ResolvedAddress& GetLocalAddress() const override { return local_address_; }
  std::shared_ptr<TelemetryInfo> GetTelemetryInfo() const override { return nullptr; }

 private:
  bool FailSoon(Callback callback) {
    meters_.engine->Run([callback = std::move(callback)]() mutable {
      callback(absl::UnavailableError("the server closed the connection"));
    });
    return false;
  }

  const Meters meters_;
  const EventEngine::ResolvedAddress peer_address_;
  const EventEngine::ResolvedAddress local_address_;
  const std::shared_ptr<Socket> socket_;
  std::shared_ptr<Peer> peer_;
};

class MeteredEngine final : public EventEngine {
 public:
  explicit MeteredEngine(Meters meters) : meters_(std::move(meters)), base_(*meters_.engine) {}

  absl::StatusOr<std::unique_ptr<Listener>> CreateListener(
      Listener::AcceptCallback on_accept, Callback on_shutdown,
      const engine::EndpointConfig& config,
      std::unique_ptr<engine::MemoryAllocatorFactory> allocators) override {
    auto admit = [meters = meters_, on_accept = std::move(on_accept)](
                     std::unique_ptr<Endpoint> accepted,
                     engine::MemoryAllocator allocator) mutable {
      if (auto endpoint = MeteredEndpoint::Admit(meters, std::move(accepted))) {
        on_accept(std::move(endpoint), std::move(allocator));
      }
    };
    return base_.CreateListener(std::move(admit), std::move(on_shutdown), config,
                                std::move(allocators));
  }

  ConnectionHandle Connect(OnConnectCallback on_connect, const ResolvedAddress& address,
                           const engine::EndpointConfig& config, engine::MemoryAllocator allocator,
                           Duration timeout) override {
    return base_.Connect(std::move(on_connect), address, config, std::move(allocator), timeout);
  }
  bool CancelConnect(ConnectionHandle handle) override { return base_.CancelConnect(handle); }
  bool IsWorkerThread() override { return base_.IsWorkerThread(); }
  absl::StatusOr<std::unique_ptr<DNSResolver>> GetDNSResolver(
      const DNSResolver::ResolverOptions& options) override {
    return base_.GetDNSResolver(options);
  }
  void Run(Closure* closure) override { base_.Run(closure); }
  void Run(absl::AnyInvocable<void()> closure) override { base_.Run(std::move(closure)); }
  TaskHandle RunAfter(Duration when, Closure* closure) override {
    return base_.RunAfter(when, closure);
  }
  TaskHandle RunAfter(Duration when, absl::AnyInvocable<void()> closure) override {
    return base_.RunAfter(when, std::move(closure));
  }
  bool Cancel(TaskHandle handle) override { return base_.Cancel(handle); }

 private:
  const Meters meters_;
  EventEngine& base_;
};

}  // namespace

std::unique_ptr<grpc::Server> StartMeteredServer(grpc::ServerBuilder& builder,
                                                 std::shared_ptr<ConnectionTable> connections,
                                                 std::shared_ptr<Peers> peers) {
  // A server keeps the engine that is the default when it is built. ServerBuilder::SetEventEngine
  // says so more plainly, but the gRPC that is packaged for arm64 lacks it.
  const std::shared_ptr<EventEngine> plain = engine::GetDefaultEventEngine();
  engine::SetDefaultEventEngine(
      std::make_shared<MeteredEngine>(Meters{plain, std::move(connections), std::move(peers)}));
  std::unique_ptr<grpc::Server> server = builder.BuildAndStart();
  engine::SetDefaultEventEngine(plain);
  return server;
}

}  // namespace matas
