#include "service/http/listener.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <algorithm>
#include <boost/asio/ip/v6_only.hpp>
#include <cstdint>
#include <future>
#include <list>
#include <set>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "service/http/tcp_socket.h"
#include "service/http/tls_context.h"
#include "service/telemetry/log.h"

namespace matas::http {
namespace {

using Acceptor = asio::basic_socket_acceptor<tcp, Context::executor_type>;

// As for gRPC, a peer that vanishes is closed after `silence` and 20 s.
void SetSocketOptions(int socket, std::chrono::seconds silence) {
  const auto set = [socket](int level, int option, int value) {
    setsockopt(socket, level, option, &value, sizeof value);
  };
  constexpr int64_t kLongestSilence = 32767;  // What Linux allows.
  set(IPPROTO_TCP, TCP_NODELAY, 1);
  set(SOL_SOCKET, SO_KEEPALIVE, 1);
  set(IPPROTO_TCP, TCP_KEEPIDLE, static_cast<int>(std::min(silence.count(), kLongestSilence)));
  set(IPPROTO_TCP, TCP_KEEPINTVL, 5);
  set(IPPROTO_TCP, TCP_KEEPCNT, 4);
}

// Ports are accepted from on the first loop, and their sockets are dealt to all loops in turn.
class AsioListener final : public Listener {
 public:
  explicit AsioListener(Options options) : options_(std::move(options)), loops_(options_.threads) {}

  ~AsioListener() override {
    if (!loops_.front().thread.valid()) return;
    StopAccepting();
    for (Loop& loop : loops_) loop.work.reset();
    const auto patience = SteadyClock::now() + std::chrono::milliseconds(500);
    for (Loop& loop : loops_) {
      loop.thread.wait_until(patience);
      ForEachSocket(loop, [](TcpSocket& socket) { socket.Drop(); });
      loop.thread.wait();
    }
  }

  bool Open() {
    if (!BindAll() || (options_.tls && TlsContext() == nullptr)) return false;
    for (Acceptor& acceptor : acceptors_) Accept(acceptor);
    for (Loop& loop : loops_) {
      loop.thread = std::async(std::launch::async, [&loop] { loop.context->run(); });
    }
    return true;
  }

  int port() const override { return port_; }

  void StopAccepting() override {
    if (std::exchange(stopped_, true)) return;
    const auto closed = std::make_shared<std::promise<void>>();
    const std::future<void> done = closed->get_future();
    loops_.front().executor()([this, closed] {
      error_code ignored;
      for (Acceptor& acceptor : acceptors_) std::ignore = acceptor.close(ignored);
      closed->set_value();
    });
    done.wait();
    for (Loop& loop : loops_) {
      ForEachSocket(loop, [](TcpSocket& socket) { socket.Report(&Socket::Observer::OnStopping); });
    }
  }

 private:
  static void ForEachSocket(Loop& loop, void (*act)(TcpSocket&)) {
    loop.executor()([&loop, act] {
      for (const auto& socket : std::vector(loop.sockets.begin(), loop.sockets.end())) act(*socket);
    });
  }

  // As gRPC does, it listens on each address of a name that this host has.
  bool BindAll() {
    const std::string_view address = options_.address;
    const size_t colon = address.rfind(':');
    const std::string host(
        absl::StripSuffix(absl::StripPrefix(address.substr(0, colon), "["), "]"));
    error_code error;
    std::set<tcp::endpoint> endpoints;
    for (const auto& found : tcp::resolver(*loops_.front().context)
                                 .resolve(host, std::string(address.substr(colon + 1)),
                                          tcp::resolver::numeric_service, error)) {
      endpoints.insert(found.endpoint());
    }
    for (tcp::endpoint endpoint : endpoints) {
      if (port_ != 0) endpoint.port(port_);
      error = Bind(endpoint);
      if (error == asio::error::address_family_not_supported && host == "::") {
        error = Bind({tcp::v4(), endpoint.port()});
      }
      if (error == asio::error::address_in_use) return false;
    }
    return !acceptors_.empty();
  }

  error_code Bind(const tcp::endpoint& endpoint) try {
    Acceptor acceptor(loops_.front().context->get_executor(), endpoint.protocol());
    acceptor.set_option(Acceptor::reuse_address(true));
    if (endpoint.address().is_v6()) acceptor.set_option(asio::ip::v6_only(false));
    acceptor.bind(endpoint);
    acceptor.listen(1 << 16);  // The kernel lowers it to its own limit.
    port_ = acceptor.local_endpoint().port();
    acceptors_.push_back(std::move(acceptor));
    return {};
  } catch (const boost::system::system_error& error) {
    return error.code();
  }

  void Accept(Acceptor& acceptor) {
    Loop& loop = loops_[accepted_++ % loops_.size()];
    acceptor.async_accept(loop.context->get_executor(),
                          [this, &acceptor, &loop](const error_code& error, Stream stream) {
                            if (!acceptor.is_open()) return;
                            if (error) return AcceptLater(acceptor, error);
                            Admit(loop, std::move(stream));
                            Accept(acceptor);
                          });
  }

  // The process is out of files or memory, and trying again at once would spin.
  void AcceptLater(Acceptor& acceptor, const error_code& error) {
    log_.Warn("cannot accept a connection", {{"error", error.message()}});
    const auto pause =
        std::make_shared<Timer>(acceptor.get_executor(), std::chrono::milliseconds(50));
    pause->async_wait([this, &acceptor, pause](const error_code&) { Accept(acceptor); });
  }

  void Admit(Loop& loop, Stream stream) {
    error_code gone;
    const tcp::endpoint peer = stream.remote_endpoint(gone);
    if (gone) return;
    // In gRPC's spelling, since the two fronts share the table and the log.
    std::string host = peer.address().to_string();
    const bool is_v4 = host.find('.') != std::string::npos;
    if (is_v4) host = std::string(absl::StripPrefix(host, "::ffff:"));
    std::string name = is_v4 ? absl::StrCat("ipv4:", host, ":", peer.port())
                             : absl::StrCat("ipv6:%5B", host, "%5D:", peer.port());

    SetSocketOptions(stream.native_handle(), options_.keepalive_time);
    auto socket = std::make_shared<TcpSocket>(loop, *options_.connections, std::move(stream),
                                              options_.tls ? TlsContext() : nullptr);
    const Socket::Executor executor = loop.executor();
    std::shared_ptr<Connection> connection = options_.connections->Admit(
        host, std::move(name), [executor, weak = std::weak_ptr(socket)] {
          executor([weak] {
            if (const auto dropped = weak.lock()) dropped->Drop();
          });
        });
    if (connection == nullptr) return;
    executor([this, socket = std::move(socket), connection = std::move(connection)] {
      socket->Start(options_, connection);
    });
  }

  // The last that could be made. Each open connection keeps OpenSSL's part of its own alive.
  asio::ssl::context* TlsContext() {
    const std::shared_ptr<const TlsIdentity> latest = options_.tls();
    if (std::exchange(identity_, latest) != latest) {
      if (auto renewed = MakeTlsContext(*latest)) tls_context_ = std::move(renewed);
    }
    return tls_context_.get();
  }

  const Options options_;
  std::vector<Loop> loops_;
  std::list<Acceptor> acceptors_;
  uint16_t port_ = 0;
  bool stopped_ = false;
  size_t accepted_ = 0;
  std::shared_ptr<const TlsIdentity> identity_;
  std::unique_ptr<asio::ssl::context> tls_context_;
  RateLimitedLog log_;
};

}  // namespace

std::unique_ptr<Listener> Listener::Start(Options options) {
  auto listener = std::make_unique<AsioListener>(std::move(options));
  return listener->Open() ? std::move(listener) : nullptr;
}

}  // namespace matas::http
