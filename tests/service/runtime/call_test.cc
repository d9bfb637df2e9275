#include "service/runtime/call.h"

#include <atomic>
#include <chrono>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "google/protobuf/wrappers.pb.h"
#include "gtest/gtest.h"
#include "service/runtime/errors.h"
#include "service/runtime/runtime.h"
#include "tests/service/runtime/eventually.h"

namespace matas {
namespace {

using google::protobuf::Int32Value;
using google::protobuf::Message;
using google::protobuf::StringValue;
using std::chrono::hours;
using std::chrono::milliseconds;

constexpr int kReplyBytes = 64 << 10;
constexpr int kFailingCount = 3;

// Plays the front and its client, on the test's thread.
class Client : public Transport {
 public:
  // Reads to the end. Returns the first byte of each reply, and then the error's reason or code.
  std::string ReadAll() {
    std::string seen;
    EXPECT_TRUE(Eventually([&] { return Read(seen); }));
    std::exchange(call, nullptr)->OnDone();
    return seen;
  }

  void Write(std::string reply, bool /*more*/) override {
    const std::scoped_lock lock(mutex_);
    EXPECT_FALSE(reply_ || ending_);
    reply_ = std::move(reply);
  }
  void Finish(std::optional<std::string> reply, const absl::Status& status) override {
    const std::scoped_lock lock(mutex_);
    EXPECT_FALSE(reply_ || ending_);
    const std::string reason = ReasonOf(status);
    ending_ = (reply ? FirstByte(*reply) : "") + " " +
              (reason.empty() ? absl::StatusCodeToString(status.code()) : reason);
  }
  void Abort() override { aborted = true; }

  std::shared_ptr<Call> call;
  std::atomic<bool> aborted = false;

 private:
  static std::string FirstByte(const std::string& reply) {
    StringValue parsed;
    EXPECT_TRUE(parsed.ParseFromString(reply));
    return parsed.value().substr(0, 1);
  }

  bool Read(std::string& seen) {
    {
      const std::scoped_lock lock(mutex_);
      if (ending_) seen += *ending_;
      if (ending_ || !reply_) return ending_.has_value();
      seen += FirstByte(*std::exchange(reply_, std::nullopt));
    }
    call->OnWritten(!aborted);
    return false;
  }

  std::mutex mutex_;
  std::optional<std::string> reply_;
  std::optional<std::string> ending_;
};

void Fill(int number, Message& reply) {
  static_cast<StringValue&>(reply).set_value(
      std::string(kReplyBytes, static_cast<char>('0' + number % 10)));
}

// Counts from 1 to `last`. If that is kFailingCount, it then fails.
class Counter : public ReplySource {
 public:
  Counter(int last, std::atomic<int>& steps) : last_(last), steps_(steps) {}

  absl::StatusOr<bool> Next(CallContext& /*context*/, Message& reply) override {
    if (count_ == last_ && last_ == kFailingCount) return InvalidField("count", "ran out");
    if (count_ == last_) return false;
    Fill(++count_, reply);
    ++steps_;
    return true;
  }

 private:
  const int last_;
  std::atomic<int>& steps_;
  int count_ = 0;
};

int NumberIn(const Message& request) { return static_cast<const Int32Value&>(request).value(); }

class CallTest : public testing::Test {
 protected:
  void Start() {
    const auto answer = [this](const Message& request, CallContext&, Message& reply) {
      Fill(NumberIn(request), reply);
      answered_here_ = std::this_thread::get_id() == test_thread_;
      ++steps_;
      return absl::OkStatus();
    };
    const auto endless = [this](const Message&, CallContext& context, Message& reply) {
      ++steps_;
      while (context.checkpoint() == Interruption::kNone)
        std::this_thread::sleep_for(milliseconds(1));
      Fill(9, reply);
      return absl::OkStatus();
    };
    const auto count = [this](const Message& request, CallContext&) {
      return std::make_unique<Counter>(NumberIn(request), steps_);
    };
    const auto update = [this](const Message& request, CallContext&, const auto& publish) {
      for (StringValue reply; steps_ < NumberIn(request); ++steps_) {
        Fill(steps_ + 1, reply);
        publish(reply);
      }
      return absl::OkStatus();
    };
    const Cost queued = {.cpu = milliseconds(100)};
    runtime_.emplace(
        options_,
        std::vector{
            Make("Quick", Method::Unary(answer), {}), Make("Queued", Method::Unary(answer), queued),
            Make("Hurried", Method::Unary(answer),
                 {.cpu = queued.cpu, .start_within = milliseconds(10)}),
            Make("Hungry", Method::Unary(answer), {.cpu = queued.cpu, .memory_bytes = 1 << 30}),
            Make("Endless", Method::Unary(endless), queued),
            Make("Count", Method::Stream(count), queued),
            Make("Update", Method::Updates(update), queued)},
        metrics_);
  }

  template <typename Handler>
  static Method Make(std::string_view name, Handler handler, Cost cost) {
    return {.service = "test",
            .name = name,
            .request_prototype = &Int32Value::default_instance(),
            .response_prototype = &StringValue::default_instance(),
            .estimate = [cost](const Message&) { return cost; },
            .handler = std::move(handler)};
  }

  // Only as far as the headers.
  std::shared_ptr<Client> Open(const std::string& name, Call::Origin origin = {}) {
    if (!runtime_) Start();
    if (origin.connection == nullptr) origin.connection = std::make_shared<Connection>();
    auto client = std::make_shared<Client>();
    client->call = std::make_shared<Call>(runtime_->methods().at("/test/" + name), origin, client);
    client->call->Open();
    return client;
  }

  // `padding` is bytes of an unknown field.
  std::shared_ptr<Client> Ask(const std::string& name, int number, const Call::Origin& origin = {},
                              size_t padding = 0) {
    Int32Value request;
    request.set_value(number);
    request.mutable_unknown_fields()->AddLengthDelimited(9, std::string(padding, 'x'));
    auto client = Open(name, origin);
    if (client->call->ReserveRequest(request.ByteSizeLong())) {
      client->call->Start(request.SerializeAsString());
    }
    return client;
  }

  // Takes the only place for the calls that are queued.
  std::shared_ptr<Client> Occupy() {
    auto client = Ask("Endless", 0);
    EXPECT_TRUE(Eventually([&] { return steps_ == 1; }));
    return client;
  }

  const std::thread::id test_thread_ = std::this_thread::get_id();
  std::atomic<int> steps_ = 0;
  std::atomic<bool> answered_here_ = false;
  Runtime::Options options_ = {.max_queue_wait = hours(1), .stall_timeout = hours(1)};
  Metrics metrics_{"", ""};
  std::optional<Runtime> runtime_;
};

TEST_F(CallTest, OnlyASmallQuickCallIsAnsweredOnTheFrontsThread) {
  EXPECT_EQ(Ask("Quick", 1)->ReadAll(), "1 OK");
  EXPECT_TRUE(answered_here_);
  EXPECT_EQ(Ask("Queued", 2)->ReadAll(), "2 OK");
  EXPECT_FALSE(answered_here_);
  EXPECT_EQ(Ask("Quick", 3, {}, 1 << 20)->ReadAll(), "3 OK");
  EXPECT_FALSE(answered_here_);
  EXPECT_EQ(runtime_->memory().bytes(), 0);
}

TEST_F(CallTest, AMalformedRequestIsNamed) {
  for (const char* name : {"Quick", "Count"}) {
    const auto client = Open(name);
    client->call->Start("\x08");
    EXPECT_EQ(client->ReadAll(), " INVALID_FIELD");
  }
}

TEST_F(CallTest, CancellingEndsACallInEveryState) {
  const auto running = Occupy();
  const auto unread = Ask("Count", 1'000'000);
  for (const auto& client : {Open("Queued"), Ask("Queued", 1), running}) {
    client->call->OnCancelled();
    EXPECT_EQ(client->ReadAll(), " CANCELLED");
  }
  unread->call->OnCancelled();
  EXPECT_TRUE(unread->ReadAll().ends_with(" CANCELLED"));
  EXPECT_EQ(Ask("Queued", 1)->ReadAll(), "1 OK");
  EXPECT_EQ(runtime_->memory().bytes(), 0);
}

TEST_F(CallTest, ACallThatWouldMissItsDeadlineOrItsClockNeverStarts) {
  const auto running = Occupy();
  EXPECT_EQ(Ask("Hurried", 1)->ReadAll(), " OVERLOADED");
  EXPECT_NE(Ask("Queued", 1, {.deadline = SteadyClock::now() + milliseconds(20)})->ReadAll(),
            "1 OK");
  running->call->OnCancelled();
  running->ReadAll();
  EXPECT_EQ(steps_, 1);
}

TEST_F(CallTest, ACallIsChargedForWhatItsHandlerWillBuild) {
  const auto holding = Open("Queued");
  ASSERT_TRUE(holding->call->ReserveRequest(20 << 20));
  EXPECT_EQ(Ask("Hungry", 1)->ReadAll(), " OVERLOADED");
  EXPECT_EQ(steps_, 0);
  holding->call->Reject(InvalidField("request", "cut off"));
  EXPECT_EQ(holding->ReadAll(), " INVALID_FIELD");
}

TEST_F(CallTest, AStreamRunsOnlyALittleAheadOfItsReaderAndHoldsNoWorker) {
  const auto stream = Ask("Count", 12);
  for (int i = 0; i < 20; ++i) ASSERT_EQ(Ask("Queued", 1)->ReadAll(), "1 OK");
  EXPECT_LE(steps_, 20 + 3);
  EXPECT_EQ(stream->ReadAll(), "123456789012 OK");
}

TEST_F(CallTest, AStreamsErrorComesAfterItsReplies) {
  EXPECT_EQ(Ask("Count", kFailingCount)->ReadAll(), "123 INVALID_FIELD");
}

TEST_F(CallTest, ASlowReaderSkipsUpdatesButGetsTheLast) {
  const auto stream = Ask("Update", 27);
  ASSERT_TRUE(Eventually([&] { return steps_ == 27; }));
  EXPECT_EQ(stream->ReadAll(), "17 OK");
}

TEST_F(CallTest, AStalledReaderIsCutOffUnlessItHasADeadline) {
  options_.stall_timeout = milliseconds(5);
  const auto patient = Ask("Count", 5, {.deadline = SteadyClock::now() + hours(1)});
  for (const auto& stalled : {Ask("Count", 1'000'000), Ask("Quick", 1)}) {
    EXPECT_TRUE(Eventually([&] { return stalled->aborted.load(); }));
    stalled->ReadAll();
  }
  EXPECT_EQ(patient->ReadAll(), "12345 OK");
}

TEST_F(CallTest, UnreadRepliesCostTheirCallerAndNobodyElse) {
  options_.memory_limit = 1 << 20;
  const Call::Origin heavy = {.connection = std::make_shared<Connection>()};
  std::vector<std::shared_ptr<Client>> unread(40);
  for (auto& client : unread) client = Ask("Quick", 1, heavy);
  EXPECT_EQ(Ask("Quick", 2)->ReadAll(), "2 OK");
  EXPECT_TRUE(Eventually([&] { return unread.front()->aborted.load(); }));
  for (const auto& client : unread) client->ReadAll();
  EXPECT_TRUE(Eventually([&] { return Ask("Quick", 3, heavy)->ReadAll() == "3 OK"; }));
}

TEST_F(CallTest, ShutdownDeliversWhatAHandlerHasAndSendsTheRestElsewhere) {
  const auto running = Occupy();
  const auto stream = Ask("Count", 1'000'000);
  const auto arriving = Open("Queued");
  const std::jthread draining([&] { runtime_->Drain({}); });
  EXPECT_EQ(running->ReadAll(), "9 OK");
  EXPECT_TRUE(stream->ReadAll().ends_with(" SHUTTING_DOWN"));
  EXPECT_EQ(arriving->ReadAll(), " SHUTTING_DOWN");
  EXPECT_EQ(Ask("Queued", 1)->ReadAll(), " SHUTTING_DOWN");
}

}  // namespace
}  // namespace matas
