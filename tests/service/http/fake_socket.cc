#include "tests/service/http/fake_socket.h"

#include <chrono>
#include <thread>
#include <utility>

#include "matas/v1/pgn.pb.h"
#include "service/http/session.h"

namespace matas::http {
namespace {

using google::protobuf::Message;

class Speller : public ReplySource {
 public:
  explicit Speller(std::string_view word) : rest_(word) {}

  absl::StatusOr<bool> Next(CallContext& /*context*/, Message& reply) override {
    if (rest_.empty()) return false;
    if (rest_.front() < 'a' || rest_.front() > 'z') return absl::AbortedError("no letter");
    static_cast<v1::ExportPgnResponse&>(reply).set_pgn(rest_.substr(0, 1));
    rest_.remove_prefix(1);
    return true;
  }

 private:
  std::string_view rest_;
};

std::vector<Method> TestMethods() {
  const auto echo = [](const Message& request, CallContext& /*context*/, Message& reply) {
    static_cast<v1::ExportPgnResponse&>(reply).set_pgn(
        static_cast<const v1::ExportPgnRequest&>(request).pgn_game().comment());
    return absl::OkStatus();
  };
  const auto spell = [](const Message& request, CallContext& /*context*/) {
    return std::make_unique<Speller>(static_cast<const v1::ImportPgnRequest&>(request).encoding());
  };
  const auto cheap = [](const Message& /*request*/) { return Cost(); };
  return {{.service = "test",
           .name = "Echo",
           .request_prototype = &v1::ExportPgnRequest::default_instance(),
           .response_prototype = &v1::ExportPgnResponse::default_instance(),
           .estimate = cheap,
           .handler = Method::Unary(echo)},
          {.service = "test",
           .name = "Spell",
           .request_prototype = &v1::ImportPgnRequest::default_instance(),
           .response_prototype = &v1::ExportPgnResponse::default_instance(),
           .estimate = cheap,
           .handler = Method::Stream(spell)}};
}

}  // namespace

TestServer::TestServer()
    : runtime({.max_queue_wait = std::chrono::hours(1), .stall_timeout = std::chrono::hours(1)},
              TestMethods(), metrics) {
  site.AddMethods(runtime.methods());
  site.pages["/page"] = [] {
    return Response{.content_type = "text/plain", .body = MakeBody("text")};
  };
}

std::shared_ptr<FakeSocket> FakeSocket::Connect(TestServer& server) {
  auto socket = std::make_shared<FakeSocket>(server);
  const auto session =
      std::make_shared<Session>(server.site, socket, std::make_shared<Connection>());
  socket->session_ = session;
  session->Start();
  return socket;
}

void FakeSocket::Send(std::string_view bytes, size_t piece) {
  unaccepted += bytes;
  piece_ = piece;
  Settle();
}

void FakeSocket::RingAlarm() {
  session_->OnAlarm();
  Settle();
}

void FakeSocket::HangUp() {
  if (!std::exchange(closed, true)) session_->OnClosed();
  session_.reset();
  Settle();
}

void FakeSocket::Write(std::string head, Body body) {
  written.push_back({std::move(head), std::move(body)});
  writing_ = true;
}

Socket::Executor FakeSocket::executor() const {
  return [tasks = tasks_](std::function<void()> task) {
    const std::scoped_lock lock(tasks->mutex);
    tasks->waiting.push_back(std::move(task));
  };
}

void FakeSocket::Settle() {
  Scheduler& workers = server_.runtime.methods().begin()->second.scheduler;
  for (;;) {
    const auto load = workers.load();
    if (Step()) continue;
    if (load.busy == 0 && load.queued == 0) return;
    std::this_thread::sleep_for(std::chrono::microseconds(50));
  }
}

bool FakeSocket::Step() {
  std::list<std::function<void()>> tasks;
  {
    const std::scoped_lock lock(tasks_->mutex);
    tasks.swap(tasks_->waiting);
  }
  for (const auto& task : tasks) task();
  if (!tasks.empty()) return true;
  if (closed || lingers) return false;
  if (caller_reads && std::exchange(writing_, false)) {
    session_->OnWritten();
    return true;
  }
  if (unaccepted.empty() || !std::exchange(reading_, false)) return false;
  const std::string piece = unaccepted.substr(0, piece_);
  unaccepted.erase(0, piece_);
  session_->OnRead(piece);
  return true;
}

}  // namespace matas::http
