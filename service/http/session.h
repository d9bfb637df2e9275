#ifndef SERVICE_HTTP_SESSION_H_
#define SERVICE_HTTP_SESSION_H_

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "service/http/connect.h"
#include "service/http/message.h"
#include "service/http/request_parser.h"
#include "service/http/site.h"
#include "service/http/socket.h"
#include "service/runtime/call.h"
#include "service/runtime/connection.h"

namespace matas::http {

// One HTTP/1.1 connection: it reads requests in turn, makes each a page or a Call, and writes the
// responses. It runs on its socket's thread, and keeps itself alive while it has a call.
class Session final : public Socket::Observer, public std::enable_shared_from_this<Session> {
 public:
  Session(const Site& site, std::shared_ptr<Socket> socket, std::shared_ptr<Connection> connection);

  void Start();

  void OnRead(std::string_view bytes) override;
  void OnWritten() override;
  void OnAlarm() override;
  void OnClosed() override;
  void OnStopping() override;

 private:
  class CallTransport;

  enum class Phase : uint8_t { kHead, kBody, kAnswering };
  enum class Output : uint8_t { kNothing, kReply, kEnd };

  // One request and its response.
  struct Exchange {
    RequestParser parser;
    Phase phase = Phase::kHead;
    std::string body;
    Format format;
    std::shared_ptr<Call> call;
    std::shared_ptr<Session> session;  // Until the call is done.
    SteadyClock::time_point deadline = SteadyClock::time_point::max();
    bool is_overdue = false;
    bool has_sent_head = false;
    bool keeps_alive = false;
  };

  // Parses what has arrived, and asks for more.
  void Advance();
  void Parse();
  void Dispatch();
  void OpenCall(const Site::Endpoint& endpoint);
  void ReceiveBody();
  void Reject(absl::Status error);

  void WriteReply(std::string_view reply, bool more);
  void FinishCall(std::optional<std::string> reply, const absl::Status& status);
  void Respond(Response response);
  void AppendHead(const Response& response);
  void AppendChunk(std::string_view bytes);
  // Writes all that is unsent, and then acts on `awaited_`.
  void Flush();
  void EndExchange();

  void AllowStall();
  void Close();

  const Site& site_;
  const std::shared_ptr<Socket> socket_;
  const std::shared_ptr<Connection> connection_;
  const SteadyClock::time_point retire_at_;

  std::unique_ptr<Exchange> exchange_;  // Null between requests.
  int64_t exchanges_ended_ = 0;
  std::string unread_;
  std::string unsent_;
  Body unsent_body_;
  Output awaited_ = Output::kNothing;
  bool reading_ = false;
  bool writing_ = false;
  bool lingering_ = false;
  bool closed_ = false;
};

}  // namespace matas::http

#endif  // SERVICE_HTTP_SESSION_H_
