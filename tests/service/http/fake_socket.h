#ifndef TESTS_SERVICE_HTTP_FAKE_SOCKET_H_
#define TESTS_SERVICE_HTTP_FAKE_SOCKET_H_

#include <cstddef>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "service/http/site.h"
#include "service/http/socket.h"
#include "service/runtime/runtime.h"
#include "service/telemetry/metrics.h"

namespace matas::http {

// Serves the page /page, and two methods:
// - /test/Echo takes an ExportPgnRequest, and replies with its game's comment.
// - /test/Spell takes an ImportPgnRequest, replies with each letter of its `encoding`, and fails at
//   anything else.
struct TestServer {
  TestServer();

  Metrics metrics{"", ""};
  Runtime runtime;
  Site site;
};

// Plays the network and the caller for one Session, on the calling thread.
class FakeSocket final : public Socket {
 public:
  struct Written {
    std::string head;
    Body body;
  };

  // Call HangUp() at the end.
  static std::shared_ptr<FakeSocket> Connect(TestServer& server);

  explicit FakeSocket(TestServer& server) : server_(server) {}

  // Each returns when the server has done all that it can.
  void Send(std::string_view bytes, size_t piece = 8192);
  void RingAlarm();
  void HangUp();

  void Read() override { reading_ = true; }
  void Write(std::string head, Body body) override;
  void SetAlarm(SteadyClock::time_point time) override { alarm = time; }
  void Linger() override { lingers = true; }
  void Close() override { closed = true; }
  Executor executor() const override;
  const std::string& client_subject() const override { return subject_; }

  bool caller_reads = true;
  std::vector<Written> written;
  std::string unaccepted;  // Sent, but not yet read by the server.
  SteadyClock::time_point alarm;
  bool lingers = false;
  bool closed = false;

 private:
  struct Tasks {
    std::mutex mutex;
    std::list<std::function<void()>> waiting;
  };

  void Settle();
  bool Step();

  TestServer& server_;
  const std::string subject_;
  const std::shared_ptr<Tasks> tasks_ = std::make_shared<Tasks>();
  std::shared_ptr<Observer> session_;
  size_t piece_ = 1;
  bool reading_ = false;
  bool writing_ = false;
};

}  // namespace matas::http

#endif  // TESTS_SERVICE_HTTP_FAKE_SOCKET_H_
