// All of Asio is in this one file, because it is slow to compile.

#include "service/http/listener.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <openssl/ssl.h>
#include <openssl/x509.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/ssl/context.hpp>
#include <boost/asio/ssl/error.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <cstdint>
#include <future>
#include <list>
#include <optional>
#include <set>
#include <string_view>
#include <tuple>
#include <unordered_set>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "service/telemetry/log.h"

namespace matas::http {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;
using Context = asio::io_context;
using Stream = asio::basic_stream_socket<tcp, Context::executor_type>;
using Acceptor = asio::basic_socket_acceptor<tcp, Context::executor_type>;
using Timer =
    asio::basic_waitable_timer<SteadyClock, asio::wait_traits<SteadyClock>, Context::executor_type>;
using Work = asio::executor_work_guard<Context::executor_type>;

// Null if OpenSSL refuses the identity.
std::unique_ptr<asio::ssl::context> MakeTlsContext(const TlsIdentity& identity) try {
  auto context = std::make_unique<asio::ssl::context>(asio::ssl::context::tls_server);
  context->use_certificate_chain(asio::buffer(identity.certificate_chain));
  context->use_private_key(asio::buffer(identity.private_key), asio::ssl::context::pem);
  if (!identity.client_authorities.empty()) {
    context->add_certificate_authority(asio::buffer(identity.client_authorities));
    context->set_verify_mode(asio::ssl::verify_peer | asio::ssl::verify_fail_if_no_peer_cert);
  }
  SSL_CTX* const native = context->native_handle();
  SSL_CTX_set_min_proto_version(native, TLS1_2_VERSION);
  SSL_CTX_set_cipher_list(native, "ECDHE+AESGCM:ECDHE+CHACHA20");
  // Sessions resume by ticket, so the server stores none. With client certificates, OpenSSL fails
  // any attempt to resume unless the context has an id.
  SSL_CTX_set_session_cache_mode(native, SSL_SESS_CACHE_OFF);
  constexpr std::array<unsigned char, 1> kId = {1};
  SSL_CTX_set_session_id_context(native, kId.data(), kId.size());
  return context;
} catch (const boost::system::system_error& error) {
  Log(LogLevel::kError, "the HTTP port cannot use the TLS files", {{"error", error.what()}});
  return nullptr;
}

std::string ClientSubject(const SSL* tls) {
  const X509* const certificate = SSL_get0_peer_certificate(tls);
  if (certificate == nullptr) return "";
  const std::unique_ptr<BIO, decltype(&BIO_free)> text(BIO_new(BIO_s_mem()), BIO_free);
  X509_NAME_print_ex(text.get(), X509_get_subject_name(certificate), 0, XN_FLAG_RFC2253);
  char* start = nullptr;
  const int64_t size = BIO_get_mem_data(text.get(), &start);
  return {start, start + size};
}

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

class TcpSocket;

// A thread and its sockets. It runs until `work` is let go and the last of them is destroyed.
struct Loop {
  // Shared, because calls and the connection table may post to it after it has stopped.
  std::shared_ptr<Context> context = std::make_shared<Context>(1);
  Work work = Work(context->get_executor());
  std::unordered_set<std::shared_ptr<TcpSocket>> sockets;
  std::future<void> thread;

  Socket::Executor executor() const {
    return
        [context = context](std::function<void()> task) { asio::post(*context, std::move(task)); };
  }
};

class TcpSocket final : public Socket, public std::enable_shared_from_this<TcpSocket> {
 public:
  TcpSocket(Loop& loop, ConnectionTable& table, Stream stream, asio::ssl::context* tls)
      : loop_(loop),
        table_(table),
        work_(stream.get_executor()),
        stream_(std::move(stream)),
        timer_(stream_.get_executor()) {
    if (tls != nullptr) tls_.emplace(stream_, *tls);
  }

  void Start(const Listener::Options& options, std::shared_ptr<Connection> connection) {
    connection_ = std::move(connection);
    if (closed_) return table_.Remove(connection_);
    loop_.sockets.insert(shared_from_this());
    observer_ = options.serve(shared_from_this(), connection_);
  }

  // The observer is held for the call, which may close the socket.
  template <typename... Arguments>
  void Report(void (Observer::*event)(Arguments...), Arguments... arguments) {
    if (const std::shared_ptr<Observer> observer = observer_) ((*observer).*event)(arguments...);
  }

  void Drop() {
    const std::shared_ptr<Observer> observer = observer_;
    Close();
    if (observer != nullptr) observer->OnClosed();
  }

  void Read() override {
    if (tls_ && !has_shaken_hands_) return ShakeHands();
    reading_ = true;
    const bool decrypts = tls_ && !lingering_;
    auto done = [self = shared_from_this(), decrypts](const error_code& error, size_t size) {
      self->reading_ = false;
      // Once TLS has said goodbye, only the socket beneath can tell when the caller has gone.
      if (error && !(decrypts && self->lingering_)) return self->Drop();
      if (self->lingering_) return self->Read();
      self->Report(&Observer::OnRead, std::string_view(self->buffer_.data(), size));
    };
    if (decrypts) return tls_->async_read_some(asio::buffer(buffer_), std::move(done));
    stream_.async_read_some(asio::buffer(buffer_), std::move(done));
  }

  void Write(std::string head, Body body) override {
    head_ = std::move(head);
    body_ = std::move(body);
    const std::array<asio::const_buffer, 2> buffers = {
        asio::buffer(head_), body_ == nullptr ? asio::const_buffer() : asio::buffer(*body_)};
    auto done = [self = shared_from_this()](const error_code& error, size_t /*size*/) {
      std::string().swap(self->head_);
      self->body_.reset();
      error ? self->Drop() : self->Report(&Observer::OnWritten);
    };
    if (tls_) return asio::async_write(*tls_, buffers, std::move(done));
    asio::async_write(stream_, buffers, std::move(done));
  }

  // Putting an alarm off costs no system call: the timer fires early, and is then set again.
  void SetAlarm(SteadyClock::time_point time) override {
    alarm_ = time;
    if (time >= timer_set_for_) return;
    timer_set_for_ = time;
    timer_.expires_at(time);
    timer_.async_wait([self = shared_from_this()](const error_code& cancelled) {
      if (cancelled || self->closed_) return;
      self->timer_set_for_ = SteadyClock::time_point::max();
      if (SteadyClock::now() < self->alarm_) return self->SetAlarm(self->alarm_);
      self->Report(&Observer::OnAlarm);
    });
  }

  void Linger() override {
    lingering_ = true;
    if (!tls_) return StopSending();
    // Sends close_notify without waiting for the caller's.
    SSL_set_shutdown(tls_->native_handle(), SSL_RECEIVED_SHUTDOWN);
    tls_->async_shutdown([self = shared_from_this()](const error_code&) { self->StopSending(); });
  }

  void Close() override {
    if (std::exchange(closed_, true)) return;
    const std::shared_ptr<TcpSocket> self = shared_from_this();
    error_code ignored;
    std::ignore = stream_.close(ignored);
    timer_.cancel();
    table_.Remove(connection_);
    loop_.sockets.erase(self);
    observer_.reset();
  }

  Executor executor() const override { return loop_.executor(); }
  const std::string& client_subject() const override { return client_subject_; }

 private:
  void ShakeHands() {
    has_shaken_hands_ = true;
    tls_->async_handshake(
        asio::ssl::stream_base::server, [self = shared_from_this()](const error_code& error) {
          static RateLimitedLog log;
          if (error.category() == asio::error::get_ssl_category()) {
            log.Warn("TLS handshake failed",
                     {{"peer", self->connection_->peer}, {"error", error.message()}});
          }
          if (error) return self->Drop();
          self->client_subject_ = ClientSubject(self->tls_->native_handle());
          self->Read();
        });
  }

  void StopSending() {
    error_code ignored;
    std::ignore = stream_.shutdown(Stream::shutdown_send, ignored);
    if (!reading_) Read();
  }

  Loop& loop_;
  ConnectionTable& table_;
  const Work work_;
  Stream stream_;
  std::optional<asio::ssl::stream<Stream&>> tls_;
  Timer timer_;
  SteadyClock::time_point timer_set_for_ = SteadyClock::time_point::max();
  SteadyClock::time_point alarm_;
  std::shared_ptr<Connection> connection_;
  std::shared_ptr<Observer> observer_;
  std::string client_subject_;
  std::string head_;
  Body body_;
  bool has_shaken_hands_ = false;
  bool reading_ = false;
  bool lingering_ = false;
  bool closed_ = false;
  std::array<char, 8 << 10> buffer_;
};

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
