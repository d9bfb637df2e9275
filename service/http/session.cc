#include "service/http/session.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "service/http/printable.h"
#include "service/runtime/transport.h"

namespace matas::http {
namespace {

// A stream's replies that are ready together share a write, up to this size.
constexpr size_t kBatchBytes = 16 << 10;

Response NotFound(const RequestHead& head) {
  return ErrorResponse(
      absl::UnimplementedError(absl::StrCat("nothing is served at ", Printable(head.path, 200))),
      404);
}

Response NotAllowed(const RequestHead& head, std::string_view allowed) {
  Response response =
      ErrorResponse(absl::UnimplementedError(absl::StrCat(head.path, " takes ", allowed, ", not ",
                                                          Printable(head.method))),
                    405);
  response.headers = absl::StrCat("allow: ", allowed, "\r\n");
  return response;
}

}  // namespace

// Brings what the runtime's threads ask of one call to the session's thread.
class Session::CallTransport final : public Transport {
 public:
  explicit CallTransport(Session& session)
      : session_(session.weak_from_this()),
        exchange_(session.exchanges_ended_),
        executor_(session.socket_->executor()) {}

 private:
  void Write(std::string reply, bool more) override {
    Post([reply = std::move(reply), more](Session& session) { session.WriteReply(reply, more); });
  }

  void Finish(std::optional<std::string> reply, const absl::Status& status) override {
    Post([reply = std::move(reply), status](Session& session) mutable {
      session.FinishCall(std::move(reply), status);
    });
  }

  void Abort() override {
    Post([](Session& session) { session.Close(); });
  }

  template <typename Task>
  void Post(Task task) {
    executor_([weak = session_, exchange = exchange_, task = std::move(task)]() mutable {
      const std::shared_ptr<Session> session = weak.lock();
      if (session != nullptr && session->exchanges_ended_ == exchange) task(*session);
    });
  }

  const std::weak_ptr<Session> session_;
  const int64_t exchange_;
  const Socket::Executor executor_;
};

Session::Session(const Site& site, std::shared_ptr<Socket> socket,
                 std::shared_ptr<Connection> connection)
    : site_(site),
      socket_(std::move(socket)),
      connection_(std::move(connection)),
      retire_at_(SteadyClock::now() + site.max_connection_age) {}

void Session::Start() {
  AllowStall();
  Advance();
}

void Session::OnRead(std::string_view bytes) {
  reading_ = false;
  unread_ += bytes;
  Advance();
}

void Session::Advance() {
  if (exchange_ == nullptr) {
    unread_.erase(0, unread_.find_first_not_of("\r\n"));  // RFC 9112, 2.2.
    if (!unread_.empty()) {
      exchange_ = std::make_unique<Exchange>();
      AllowStall();  // For the whole head, however it trickles in.
    }
  }
  if (!unread_.empty() && exchange_->phase != Phase::kAnswering) Parse();
  if (unread_.empty()) unread_.shrink_to_fit();
  // Reading goes on during a call, since that is how a hang-up shows.
  if (unread_.size() <= kMaxHeadBytes && !std::exchange(reading_, true)) socket_->Read();
}

void Session::Parse() {
  Exchange& exchange = *exchange_;
  std::string_view rest = unread_;
  const std::optional<RequestParser::Fault> fault = exchange.parser.Read(rest, exchange.body);
  unread_.erase(0, unread_.size() - rest.size());
  if (fault && exchange.call != nullptr) return Reject(fault->error);
  if (fault) return Respond(ErrorResponse(fault->error, fault->http_status));
  if (exchange.phase == Phase::kHead && exchange.parser.has_head()) Dispatch();
  if (exchange.phase == Phase::kBody) ReceiveBody();
}

void Session::Dispatch() {
  const RequestHead& head = exchange_->parser.head();
  if (const auto method = site_.methods.find(head.path); method != site_.methods.end()) {
    return head.method == "POST" ? OpenCall(method->second) : Respond(NotAllowed(head, "POST"));
  }
  const auto page = site_.pages.find(head.path);
  if (page == site_.pages.end()) return Respond(NotFound(head));
  connection_->last_used = SteadyClock::now();
  const bool allowed = head.method == "GET" || head.method == "HEAD";
  Respond(allowed ? page->second() : NotAllowed(head, "GET, HEAD"));
}

void Session::OpenCall(const Site::Endpoint& endpoint) {
  Exchange& exchange = *exchange_;
  const RequestHead& head = exchange.parser.head();
  const bool is_unary = endpoint.served.method.is_unary();
  const std::optional<Format> format = FindFormat(head.content_type, is_unary);
  if (!format) return Respond(UnsupportedType(head.content_type, is_unary));

  const auto timeout = ReadCallHeaders(head, *format);
  if (timeout.ok() && timeout->has_value()) exchange.deadline = SteadyClock::now() + **timeout;
  exchange.format = *format;
  exchange.session = shared_from_this();
  Call::Origin origin = {.connection = connection_,
                         .deadline = exchange.deadline,
                         .codec = format->is_json ? &endpoint.json : &Codec::Binary(),
                         .is_multiplexed = false};
  if (endpoint.served.telemetry->describes_callers()) {
    origin.traceparent = head.traceparent;
    origin.client_subject = socket_->client_subject();
  }
  exchange.call = std::make_shared<Call>(endpoint.served, std::move(origin),
                                         std::make_shared<CallTransport>(*this));
  exchange.phase = Phase::kAnswering;
  if (!exchange.call->Open()) return;
  if (!timeout.ok()) return Reject(timeout.status());

  exchange.phase = Phase::kBody;
  if (absl::EqualsIgnoreCase(head.expect, "100-continue") && !head.is_http_1_0 &&
      !exchange.parser.is_done()) {
    unsent_ = "HTTP/1.1 100 Continue\r\n\r\n";
    Flush();
  }
}

void Session::ReceiveBody() {
  Exchange& exchange = *exchange_;
  absl::Status status = CheckBodySize(exchange.body.size(), exchange.format);
  if (!status.ok()) return Reject(std::move(status));
  if (!exchange.call->ReserveRequest(exchange.body.size())) {
    exchange.phase = Phase::kAnswering;
    return;
  }
  const SteadyClock::time_point now = SteadyClock::now();
  if (!exchange.parser.is_done()) {
    return socket_->SetAlarm(std::min({exchange.deadline, now + site_.stall_timeout,
                                       retire_at_ + site_.max_connection_age_grace}));
  }
  status = Unframe(exchange.format, exchange.body);
  if (!status.ok()) return Reject(std::move(status));
  exchange.phase = Phase::kAnswering;
  // From here on it is the memory ledger that notices a stall.
  socket_->SetAlarm(
      std::min(exchange.deadline, std::max(now, retire_at_) + site_.max_connection_age_grace));
  exchange.call->Start(std::move(exchange.body));
}

void Session::Reject(absl::Status error) {
  exchange_->phase = Phase::kAnswering;
  exchange_->call->Reject(std::move(error));
}

void Session::WriteReply(std::string_view reply, bool more) {
  const Format& format = exchange_->format;
  if (!exchange_->has_sent_head) AppendHead({.content_type = format.response_type});
  AppendChunk(FrameReply(format, reply));
  if (more && unsent_.size() < kBatchBytes) return exchange_->call->OnWritten(!closed_);
  awaited_ = Output::kReply;
  Flush();
}

void Session::FinishCall(std::optional<std::string> reply, const absl::Status& status) {
  const Format& format = exchange_->format;
  if (!exchange_->has_sent_head) return Respond(WholeResponse(format, std::move(reply), status));
  AppendChunk(FrameEnd(format, status));
  if (!exchange_->parser.head().is_http_1_0) unsent_ += "0\r\n\r\n";
  awaited_ = Output::kEnd;
  Flush();
}

void Session::Respond(Response response) {
  exchange_->phase = Phase::kAnswering;
  std::string().swap(exchange_->body);
  AppendHead(response);
  if (exchange_->parser.head().method != "HEAD") unsent_body_ = std::move(response.body);
  awaited_ = Output::kEnd;
  Flush();
}

void Session::AppendHead(const Response& response) {
  Exchange& exchange = *exchange_;
  const RequestHead& head = exchange.parser.head();
  exchange.has_sent_head = true;
  exchange.keeps_alive = head.keeps_alive && exchange.parser.is_done() && site_.serving &&
                         SteadyClock::now() < retire_at_;
  unsent_ += WriteHead(response, head.is_http_1_0, exchange.keeps_alive);
}

void Session::AppendChunk(std::string_view bytes) {
  if (exchange_->parser.head().is_http_1_0) {
    unsent_ += bytes;
  } else if (!bytes.empty()) {
    absl::StrAppend(&unsent_, absl::Hex(bytes.size()), "\r\n", bytes, "\r\n");
  }
}

void Session::Flush() {
  if (writing_) return;
  std::string bytes = std::exchange(unsent_, {});
  Body body = std::move(unsent_body_);
  if (!bytes.empty() && !closed_) {
    writing_ = true;
    return socket_->Write(std::move(bytes), std::move(body));
  }
  const Output sent = std::exchange(awaited_, Output::kNothing);
  if (sent == Output::kReply) exchange_->call->OnWritten(!closed_);
  if (sent == Output::kEnd) EndExchange();
}

void Session::OnWritten() {
  writing_ = false;
  Flush();
}

void Session::EndExchange() {
  const std::unique_ptr<Exchange> ended = std::move(exchange_);
  ++exchanges_ended_;
  if (ended->call != nullptr) ended->call->OnDone();
  if (closed_) return;
  if (!ended->keeps_alive || !site_.serving) {
    lingering_ = true;
    AllowStall();
    return socket_->Linger();
  }
  socket_->SetAlarm(retire_at_ + site_.max_connection_age_grace);
  Advance();
}

void Session::OnAlarm() {
  if (exchange_ == nullptr || exchange_->call == nullptr || exchange_->is_overdue) return Close();
  exchange_->is_overdue = true;
  const bool stalled = exchange_->phase == Phase::kBody && SteadyClock::now() < exchange_->deadline;
  exchange_->phase = Phase::kAnswering;
  AllowStall();  // For the caller to read why.
  if (stalled) return exchange_->call->Evict(ShedCause::kStalledReader);
  exchange_->call->OnCancelled();
}

void Session::OnStopping() {
  // A new connection's first request is on its way.
  if (exchange_ == nullptr && exchanges_ended_ > 0 && !lingering_) Close();
}

void Session::AllowStall() { socket_->SetAlarm(SteadyClock::now() + site_.stall_timeout); }

void Session::Close() {
  socket_->Close();
  OnClosed();
}

void Session::OnClosed() {
  if (std::exchange(closed_, true)) return;
  if (exchange_ != nullptr && exchange_->call != nullptr) exchange_->call->OnCancelled();
  OnWritten();
}

}  // namespace matas::http
