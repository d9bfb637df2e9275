#include "service/grpc/call_reactor.h"

#include <chrono>
#include <optional>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "grpc/grpc_security_constants.h"
#include "grpcpp/security/auth_context.h"
#include "service/base/mutex.h"
#include "service/grpc/byte_buffers.h"
#include "service/runtime/call.h"
#include "service/runtime/errors.h"
#include "service/runtime/message_limits.h"
#include "service/runtime/transport.h"

namespace matas {
namespace {

SteadyClock::time_point DeadlineOf(const grpc::CallbackServerContext& context) {
  const auto left = context.deadline() - std::chrono::system_clock::now();
  return left > std::chrono::years(1) ? SteadyClock::time_point::max() : SteadyClock::now() + left;
}

void DescribeCaller(const grpc::CallbackServerContext& context, Call::Origin& origin) {
  const auto& headers = context.client_metadata();
  if (const auto header = headers.find("traceparent"); header != headers.end()) {
    origin.traceparent.assign(header->second.begin(), header->second.end());
  }
  if (const std::shared_ptr<const grpc::AuthContext> tls = context.auth_context()) {
    for (const grpc::string_ref& subject :
         tls->FindPropertyValues(GRPC_X509_SUBJECT_PROPERTY_NAME)) {
      origin.client_subject.assign(subject.begin(), subject.end());
    }
  }
}

// The call owns its transport, and the reactor owns the call until gRPC is done with both.
class CallReactor final : public grpc::ServerGenericBidiReactor, public Transport {
 public:
  CallReactor(std::shared_ptr<Peer> peer, grpc::CallbackServerContext& context)
      : peer_(std::move(peer)), context_(context) {}

  void Begin(std::shared_ptr<Call> call) {
    call_ = std::move(call);
    // gRPC takes no read after a Finish, which an eviction can bring at any time after Open. It
    // starts none until the reactor has been handed to it.
    StartRead(&request_);
    if (call_->Open()) peer_->ExpectRequest(call_);
  }

 private:
  void Write(std::string reply, bool more) override {
    // A buffered first write holds back the headers too, and then is never reported as done.
    const bool buffer = std::exchange(has_written_, true) && more;
    ToByteBuffer(std::move(reply)).Swap(&reply_);
    StartWrite(&reply_, buffer ? grpc::WriteOptions().set_buffer_hint() : grpc::WriteOptions());
  }

  void Finish(std::optional<std::string> reply, const absl::Status& status) override {
    if (!status.ok()) {
      if (const std::optional<absl::Duration> delay = RetryDelayOf(status)) {
        context_.AddTrailingMetadata("grpc-retry-pushback-ms",
                                     absl::StrCat(absl::ToInt64Milliseconds(*delay)));
      }
      ServerBidiReactor::Finish({static_cast<grpc::StatusCode>(status.code()),
                                 std::string(status.message()), SerializeError(status)});
    } else if (reply) {
      ToByteBuffer(*std::move(reply)).Swap(&reply_);
      StartWriteAndFinish(&reply_, grpc::WriteOptions(), grpc::Status::OK);
    } else {
      ServerBidiReactor::Finish(grpc::Status::OK);
    }
  }

  void Abort() override {
    const MutexLock lock(mutex_);
    if (!done_) context_.TryCancel();
  }

  void OnReadDone(bool ok) override {
    const size_t size = ok ? request_.Length() : 0;
    peer_->CountDelivered(*call_, size);
    if (!ok) {
      if (context_.IsCancelled()) return call_->OnCancelled();
      return call_->Reject(InvalidField("request", "missing"));
    }
    absl::StatusOr<std::string> request = TakeRequest(
        request_, kMaxRequestBytes, [this](size_t bytes) { return call_->ReserveRequest(bytes); });
    if (!request.ok()) return call_->Reject(request.status());
    call_->Start(*std::move(request));
  }

  void OnWriteDone(bool ok) override {
    reply_.Clear();
    call_->OnWritten(ok);
  }

  void OnCancel() override { call_->OnCancelled(); }

  void OnDone() override {
    {
      const MutexLock lock(mutex_);
      done_ = true;
    }
    const std::shared_ptr<Call> call = std::move(call_);
    call->OnDone();
  }

  const std::shared_ptr<Peer> peer_;
  grpc::CallbackServerContext& context_;  // Valid until OnDone.
  std::shared_ptr<Call> call_;
  grpc::ByteBuffer request_;
  grpc::ByteBuffer reply_;
  bool has_written_ = false;
  Mutex mutex_;
  bool done_ ABSL_GUARDED_BY(mutex_) = false;
};

}  // namespace

grpc::ServerGenericBidiReactor* ServeCall(const ServedMethod& method, std::shared_ptr<Peer> peer,
                                          grpc::CallbackServerContext& context) {
  Call::Origin origin = {.connection = peer->connection(), .deadline = DeadlineOf(context)};
  if (method.telemetry && method.telemetry->describes_callers()) DescribeCaller(context, origin);
  const auto reactor = std::make_shared<CallReactor>(std::move(peer), context);
  reactor->Begin(std::make_shared<Call>(method, std::move(origin), reactor));
  return reactor.get();
}

}  // namespace matas
