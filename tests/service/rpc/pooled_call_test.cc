// Real calls to a server whose handlers are made for the test. They borrow the API's messages.

#include <atomic>
#include <chrono>
#include <future>
#include <memory>
#include <semaphore>
#include <string>
#include <thread>
#include <utility>

#include "absl/strings/str_cat.h"
#include "grpcpp/create_channel.h"
#include "grpcpp/impl/client_unary_call.h"
#include "grpcpp/impl/proto_utils.h"
#include "grpcpp/support/sync_stream.h"
#include "gtest/gtest.h"
#include "matas/v1/rules.pb.h"
#include "service/app/server.h"
#include "service/errors/errors.h"

namespace matas {
namespace {

using grpc::StatusCode;
using grpc::internal::RpcMethod;
using std::chrono::milliseconds;

constexpr int kReplyBytes = 64 << 10;
constexpr int kFailingCount = 3;

struct Events {
  std::counting_semaphore<> started{0};
  std::counting_semaphore<> ended{0};
  std::atomic<int> produced = 0;
};
std::unique_ptr<Events> events;

absl::Status Answer(const v1::GetStatusRequest& /*request*/, v1::GetStatusResponse& response) {
  response.mutable_status()->set_fen(absl::StrCat(++events->produced));
  return absl::OkStatus();
}

absl::Status RunUntilInterrupted(const v1::CheckMoveRequest& /*request*/,
                                 const CallContext& context, v1::GetStatusResponse& response) {
  events->started.release();
  while (!context.interrupted()) std::this_thread::sleep_for(milliseconds(1));
  response.mutable_status()->set_fen("best so far");
  events->ended.release();
  return absl::OkStatus();
}

void Number(int number, v1::PositionStatus& reply) {
  reply.set_fullmove_number(number);
  reply.set_fen(std::string(kReplyBytes, 'x'));
}

// Counts from 1 to `last`. If that is kFailingCount, it then fails.
class Counter : public Producer<v1::PositionStatus> {
 public:
  explicit Counter(int last) : last_(last) {}
  ~Counter() override { events->ended.release(); }

  absl::StatusOr<bool> Next(const CallContext& /*context*/, v1::PositionStatus& reply) override {
    if (count_ == last_ && last_ == kFailingCount) return InvalidField("count", "ran out");
    if (count_ == last_) return false;
    Number(++count_, reply);
    ++events->produced;
    return true;
  }

 private:
  const int last_;
  int count_ = 0;
};

absl::StatusOr<std::unique_ptr<Producer<v1::PositionStatus>>> Count(
    const v1::GetStartingPositionRequest& request, const CallContext& /*context*/) {
  events->started.release();
  return std::make_unique<Counter>(request.chess960_index());
}

absl::Status PublishMany(const v1::ReplayGameRequest& /*request*/, const CallContext& /*context*/,
                         const Publish<v1::PositionStatus>& publish) {
  v1::PositionStatus update;
  for (int number = 1; number <= 200; ++number) {
    Number(number, update);
    publish(update);
  }
  events->ended.release();
  return absl::OkStatus();
}

class PooledCallTest : public testing::Test {
 protected:
  using Reader = std::unique_ptr<grpc::ClientReader<v1::PositionStatus>>;

  PooledCallTest() {
    events = std::make_unique<Events>();
    config_.listen = "127.0.0.1:0";
    config_.rules_threads = 1;
    config_.max_queue_wait = absl::Hours(1);
    config_.stalled_reader_timeout = absl::Hours(1);
    config_.shutdown_grace = absl::ZeroDuration();
  }

  // Streams are urgent here, so that the pool's spare thread cannot hide a worker that waits.
  void Start() {
    server_ = *Server::Start(
        config_, {Unary(Lane::kHeavyRules, Answer), Unary(Lane::kHeavyRules, RunUntilInterrupted),
                  Stream(Lane::kHeavyRules, Count), Updates(Lane::kHeavyRules, PublishMany)});
    grpc::ChannelArguments arguments;
    arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
    arguments.SetInt(GRPC_ARG_HTTP2_BDP_PROBE, 0);  // Keeps the client's own buffer small.
    channel_ = grpc::CreateCustomChannel(absl::StrCat("127.0.0.1:", server_->ports().grpc),
                                         grpc::InsecureChannelCredentials(), arguments);
  }

  std::pair<StatusCode, std::string> Call(const char* path, grpc::ClientContext& context) {
    v1::GetStatusResponse response;
    const grpc::Status status =
        grpc::internal::BlockingUnaryCall(channel_.get(), RpcMethod(path, RpcMethod::NORMAL_RPC),
                                          &context, v1::GetStatusRequest(), &response);
    return {status.error_code(), response.status().fen()};
  }
  StatusCode Ask(grpc::ClientContext&& context = {}) {
    return Call("/matas.v1.RulesService/GetStatus", context).first;
  }
  // Returns once the only worker is taken.
  auto Occupy(grpc::ClientContext& context) {
    auto reply = std::async([&] { return Call("/matas.v1.RulesService/CheckMove", context); });
    events->started.acquire();
    return reply;
  }

  Reader Open(const char* path, const v1::GetStartingPositionRequest& request) {
    return Reader(grpc::internal::ClientReaderFactory<v1::PositionStatus>::Create(
        channel_.get(), RpcMethod(path, RpcMethod::SERVER_STREAMING), &context_, request));
  }
  Reader CountTo(int last) {
    v1::GetStartingPositionRequest request;
    request.set_chess960_index(last);
    Reader reader = Open("/matas.v1.RulesService/GetStartingPosition", request);
    events->started.acquire();
    return reader;
  }
  // How many replies come, all of them in order.
  static int ReadAll(const Reader& reader) {
    int count = 0;
    for (v1::PositionStatus reply; reader->Read(&reply);)
      EXPECT_EQ(reply.fullmove_number(), ++count);
    return count;
  }

  Config config_;
  std::unique_ptr<Server> server_;
  std::shared_ptr<grpc::Channel> channel_;
  grpc::ClientContext context_;
};

TEST_F(PooledCallTest, CancellingInterruptsTheHandlerAndFreesItsWorker) {
  Start();
  auto reply = Occupy(context_);
  context_.TryCancel();
  EXPECT_EQ(reply.get().first, StatusCode::CANCELLED);
  EXPECT_EQ(Ask(), StatusCode::OK);
}

TEST_F(PooledCallTest, ACallThatWouldMissItsDeadlineNeverStarts) {
  Start();
  [[maybe_unused]] const auto reply = Occupy(context_);
  grpc::ClientContext hurried;
  hurried.set_deadline(std::chrono::system_clock::now() + milliseconds(100));
  EXPECT_NE(Call("/matas.v1.RulesService/GetStatus", hurried).first, StatusCode::OK);
  context_.TryCancel();
  EXPECT_EQ(Ask(), StatusCode::OK);
  EXPECT_EQ(events->produced, 1);
}

TEST_F(PooledCallTest, AStreamRunsOnlyALittleAheadOfItsReaderAndHoldsNoWorker) {
  Start();
  const Reader reader = CountTo(200);
  for (int i = 0; i < 20; ++i) ASSERT_EQ(Ask(), StatusCode::OK);
  EXPECT_LT(events->produced, 20 + 10);
  EXPECT_EQ(ReadAll(reader), 200);
  EXPECT_TRUE(reader->Finish().ok());
}

TEST_F(PooledCallTest, AStreamsErrorComesAfterItsReplies) {
  Start();
  const Reader reader = CountTo(kFailingCount);
  EXPECT_EQ(ReadAll(reader), kFailingCount);
  EXPECT_EQ(reader->Finish().error_message(), "count: ran out");
}

TEST_F(PooledCallTest, ACancelledStreamIsDropped) {
  Start();
  const Reader reader = CountTo(1'000'000);
  context_.TryCancel();
  events->ended.acquire();
  EXPECT_LT(events->produced, 10);
}

TEST_F(PooledCallTest, AStalledReaderIsCutOff) {
  config_.stalled_reader_timeout = absl::Milliseconds(50);
  Start();
  const Reader reader = CountTo(1'000'000);
  events->ended.acquire();
  EXPECT_LT(ReadAll(reader), 10);
  EXPECT_EQ(reader->Finish().error_code(), StatusCode::CANCELLED);
}

TEST_F(PooledCallTest, AReaderWithADeadlineMayTakeItsTime) {
  config_.stalled_reader_timeout = absl::Milliseconds(5);
  Start();
  context_.set_deadline(std::chrono::system_clock::now() + std::chrono::hours(1));
  const Reader reader = CountTo(20);
  std::this_thread::sleep_for(milliseconds(100));
  EXPECT_EQ(ReadAll(reader), 20);
}

TEST_F(PooledCallTest, ASlowReaderSkipsUpdatesButGetsTheLast) {
  Start();
  const Reader reader = Open("/matas.v1.RulesService/ReplayGame", {});
  events->ended.acquire();
  int count = 0;
  v1::PositionStatus update;
  for (int previous = 0; reader->Read(&update); previous = update.fullmove_number(), ++count) {
    EXPECT_GT(update.fullmove_number(), previous);
  }
  EXPECT_LT(count, 10);
  EXPECT_EQ(update.fullmove_number(), 200);
  EXPECT_TRUE(reader->Finish().ok());
}

TEST_F(PooledCallTest, ShutdownDeliversWhatAnInterruptedHandlerReturns) {
  Start();
  auto reply = Occupy(context_);
  server_.reset();
  EXPECT_EQ(reply.get(), std::pair(StatusCode::OK, std::string("best so far")));
}

TEST_F(PooledCallTest, ShutdownEndsAnUnfinishedStreamWithAnError) {
  Start();
  const Reader reader = CountTo(1'000'000);
  [[maybe_unused]] const auto stopped = std::async([this] { server_.reset(); });
  EXPECT_LT(ReadAll(reader), 1'000'000);
  EXPECT_EQ(reader->Finish().error_code(), StatusCode::UNAVAILABLE);
}

}  // namespace
}  // namespace matas
