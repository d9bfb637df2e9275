#include "service/grpc/bidi_stream.h"

#include <iterator>
#include <utility>

#include "service/grpc/byte_buffers.h"
#include "service/runtime/call.h"
#include "service/runtime/invocation.h"

namespace matas {

grpc::ServerGenericBidiReactor* BidiStream::Serve(Kind kind, Listener listener,
                                                  MemoryLedger& memory, std::shared_ptr<Peer> peer,
                                                  grpc::CallbackServerContext& context) {
  const auto stream =
      std::make_shared<BidiStream>(kind, std::move(listener), std::move(peer), context);
  BidiStream& opened = *stream;
  const MutexLock lock(opened.mutex_);
  opened.self_ = stream;
  opened.charge_.emplace(memory, opened.peer_->connection(), stream);
  if (!opened.is_free_) opened.charge_->Resize(kCallOverheadBytes);
  opened.Listen();
  return &opened;
}

BidiStream::BidiStream(Kind kind, Listener listener, std::shared_ptr<Peer> peer,
                       grpc::CallbackServerContext& context)
    : kind_(kind),
      listener_(std::move(listener)),
      peer_(std::move(peer)),
      is_free_(kind == Kind::kWatch && peer_->ClaimFreeWatch()),
      context_(context) {}

void BidiStream::Write(std::string reply) {
  const MutexLock lock(mutex_);
  if (status_) return;
  if (!is_free_) charge_->Resize(kCallOverheadBytes + std::ssize(reply));
  next_reply_ = std::move(reply);
  Flush();
}

void BidiStream::End(grpc::Status status) {
  const MutexLock lock(mutex_);
  if (!status_) status_ = std::move(status);
  Flush();
}

void BidiStream::Evict(ShedCause cause) {
  const bool shutdown = cause == ShedCause::kShutdown;
  End({grpc::StatusCode::UNAVAILABLE,
       shutdown ? "the server is shutting down" : "the server is overloaded"});
  const MutexLock lock(mutex_);
  if (writing_ && !shutdown) context_.TryCancel();
}

void BidiStream::Listen() {
  peer_->ExpectRequest(self_);
  StartRead(&request_);
}

// gRPC never runs a reaction inside these operations, so the lock may be held.
void BidiStream::Flush() {
  if (writing_ || finished_) return;
  if (next_reply_) {
    writing_ = true;
    charge_->MarkWaiting(SteadyClock::now());
    ToByteBuffer(*std::exchange(next_reply_, std::nullopt)).Swap(&reply_);
    StartWrite(&reply_);
  } else if (status_) {
    finished_ = true;
    Finish(*status_);
  }
}

void BidiStream::OnReadDone(bool ok) {
  peer_->CountDelivered(*this, ok ? request_.Length() : 0);
  if (!ok) return End(grpc::Status::OK);
  const absl::StatusOr<std::string> request =
      TakeRequest(request_, kSmallRequestBytes, [](size_t /*bytes*/) { return true; });
  if (request.ok()) return listener_(*request, *this);
  End({static_cast<grpc::StatusCode>(request.status().code()),
       std::string(request.status().message())});
}

void BidiStream::OnWriteDone(bool ok) {
  const MutexLock lock(mutex_);
  writing_ = false;
  reply_.Clear();
  charge_->MarkNotWaiting();
  if (!ok && !status_) status_ = grpc::Status::CANCELLED;
  if (kind_ == Kind::kQuestions && !status_) Listen();
  Flush();
}

void BidiStream::OnCancel() { End(grpc::Status::CANCELLED); }

void BidiStream::OnDone() {
  if (is_free_) peer_->ReleaseFreeWatch();
  std::shared_ptr<BidiStream> self;
  const MutexLock lock(mutex_);
  charge_.reset();
  self.swap(self_);
}

}  // namespace matas
