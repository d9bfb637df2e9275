#ifndef SERVICE_HTTP_TCP_SOCKET_H_
#define SERVICE_HTTP_TCP_SOCKET_H_

#include <array>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/ssl/error.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <future>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_set>
#include <utility>

#include "service/http/listener.h"
#include "service/http/tls_context.h"
#include "service/telemetry/log.h"

namespace matas::http {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;
using Context = asio::io_context;
using Stream = asio::basic_stream_socket<tcp, Context::executor_type>;
using Timer =
    asio::basic_waitable_timer<SteadyClock, asio::wait_traits<SteadyClock>, Context::executor_type>;
using Work = asio::executor_work_guard<Context::executor_type>;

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

// A Socket over TCP, with or without TLS. Only its loop's thread may use it.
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

}  // namespace matas::http

#endif  // SERVICE_HTTP_TCP_SOCKET_H_
