#include "service/rpc/pooled_call.h"

#include <algorithm>
#include <utility>
#include <variant>

#include "service/errors/errors.h"

namespace matas {
namespace {

using Clock = PooledCall::Clock;
using std::chrono_literals::operator""ms;
using std::chrono_literals::operator""s;

// A stream gives its worker back after the first reply that ends this late in its turn.
constexpr Clock::duration kTurn = 2ms;
// How long a stream that has begun may wait for its next turn.
constexpr Clock::duration kMaxResumeWait = 60s;
// How far a stream may run ahead of its reader.
constexpr int64_t kMaxBacklogBytes = 128 << 10;
// What gRPC and this class hold for a call, roughly.
constexpr int64_t kCallOverheadBytes = 16 << 10;

int64_t SizeOf(const grpc::ByteBuffer& bytes) { return static_cast<int64_t>(bytes.Length()); }

Clock::time_point SteadyDeadline(const grpc::CallbackServerContext& context) {
  const auto left = context.deadline() - std::chrono::system_clock::now();
  return left > std::chrono::years(1) ? Clock::time_point::max() : Clock::now() + left;
}

// Leaves time for the reply to travel, and for a worker of low priority to be scheduled.
Clock::time_point ReplyBy(Clock::time_point arrival, Clock::time_point deadline) {
  if (deadline == Clock::time_point::max()) return deadline;
  const Clock::duration allowed = deadline - arrival;
  return deadline - std::min<Clock::duration>({allowed / 2, 15ms + allowed / 16, 250ms});
}

}  // namespace

PooledCall::PooledCall(Route& route, grpc::CallbackServerContext& context,
                       grpc::ByteBuffer& request)
    : route_(route),
      context_(context),
      unary_(std::holds_alternative<Method::Answer>(route.method.handler)),
      deadline_(SteadyDeadline(context)),
      request_size_(SizeOf(request)),
      task_(std::in_place, route.method, request) {}

void PooledCall::Start() {
  std::unique_lock lock(mutex_);
  route_.active_calls.Add(shared_from_this());
  Admit();
  Flush(std::move(lock));
}

void PooledCall::Admit() {
  const Clock::time_point start_by =
      std::min(arrival_ + route_.max_queue_wait, ReplyBy(arrival_, deadline_));
  if (deadline_ <= arrival_) {
    End(absl::DeadlineExceededError("the deadline had passed when the request arrived"));
  } else if (route_.active_calls.closed()) {
    Shed(ShedCause::kShutdown, ShuttingDown());
  } else if (!TryHold(request_size_ + kCallOverheadBytes)) {
    Shed(ShedCause::kMemory, Overloaded("it has no memory for another request"));
  } else if (!route_.pool.Submit(shared_from_this(), route_.priority, start_by)) {
    Shed(ShedCause::kQueueFull, Overloaded("no worker would be free in time"));
  }
}

void PooledCall::Run(int worker) {
  const Clock::time_point start = Clock::now();
  if (!std::exchange(started_, true)) {
    route_.queue_wait.Observe(std::chrono::duration<double>(start - arrival_).count());
    // Streams that were admitted before this one may since have filled the memory with replies.
    if (!unary_ && !TryHold(0)) {
      std::unique_lock lock(mutex_);
      Shed(ShedCause::kMemory, Overloaded("it has no memory for the replies"));
      Flush(std::move(lock));
      return;
    }
  }
  const CallContext context = {.arrival = arrival_,
                               .reply_by = ReplyBy(arrival_, deadline_),
                               .interruption = interruption_,
                               .engine = route_.engine,
                               .worker = worker};
  absl::StatusOr<bool> more = true;
  while (!context.interrupted()) {
    more = task_->Step(context, [this](grpc::ByteBuffer& reply) { Send(reply); });
    if (!more.value_or(false) || BacklogIsFull() || Clock::now() - start > kTurn) break;
  }

  std::unique_lock lock(mutex_);
  const bool unfinished = more.value_or(false);
  if (interruption_ == Interruption::kCancelled || (unfinished && context.interrupted())) {
    EndInterrupted();
  } else if (more.ok() && unary_ && backlog_.empty()) {
    Shed(ShedCause::kMemory, Overloaded("it has no memory for the reply"));
  } else if (!unfinished) {
    End(more.status());
  } else if (BacklogIsFull()) {
    state_ = State::kWaitingForReader;
  } else {
    Resume();
  }
  Flush(std::move(lock));
}

void PooledCall::Expire() {
  std::unique_lock lock(mutex_);
  if (interruption_ != Interruption::kNone) {
    EndInterrupted();
  } else {
    Shed(ShedCause::kQueueTimeout, Overloaded("no worker became free in time"));
  }
  Flush(std::move(lock));
}

void PooledCall::Resume() {
  state_ = State::kScheduled;
  route_.pool.Resume(shared_from_this(), route_.priority, Clock::now() + kMaxResumeWait);
}

void PooledCall::Send(grpc::ByteBuffer& reply) {
  std::unique_lock lock(mutex_);
  if (interruption_ == Interruption::kCancelled) return;
  const bool superseding = std::holds_alternative<Method::Update>(route_.method.handler);
  if (superseding) DropBacklog();
  // A stream's backlog is bounded by its reader, but a unary reply is made whole or not at all.
  if (unary_ && SizeOf(reply) > kMaxBacklogBytes) {
    if (!TryHold(SizeOf(reply))) return;
    backlog_bytes_ += SizeOf(reply);
  } else {
    AddToBacklog(SizeOf(reply));
  }
  backlog_.emplace_back().Swap(&reply);
  // Other streams are flushed at the end of the turn, so that their replies share packets.
  if (superseding) Flush(std::move(lock));
}

void PooledCall::Flush(std::unique_lock<std::mutex> lock) {
  if (unread_since_ || state_ == State::kFinished) return;
  const bool write = !unary_ && !backlog_.empty();
  if (!write && state_ != State::kEnded) return;
  if (!backlog_.empty()) {
    in_flight_.Swap(&backlog_.front());
    backlog_.pop_front();
  }
  unread_since_ = Clock::now();
  if (!write) state_ = State::kFinished;
  const bool more = !backlog_.empty();
  // Finishing may lead to Done() on another thread at once.
  const std::shared_ptr<PooledCall> self = shared_from_this();
  const absl::Status status = status_;
  lock.unlock();
  if (write) {
    Write(in_flight_, more);
  } else {
    SendStatus(in_flight_, route_.Conclude(context_, status, arrival_));
  }
}

void PooledCall::Written(bool ok) {
  if (!ok) Interrupt(Interruption::kCancelled);
  std::unique_lock lock(mutex_);
  AddToBacklog(-SizeOf(in_flight_));
  in_flight_.Clear();
  unread_since_.reset();
  if (state_ == State::kWaitingForReader && backlog_bytes_ <= kMaxBacklogBytes / 2) Resume();
  Flush(std::move(lock));
}

void PooledCall::Done() {
  {
    const std::scoped_lock lock(mutex_);
    unread_since_.reset();
  }
  route_.active_calls.Remove(*this);
}

void PooledCall::Cancelled() { Interrupt(Interruption::kCancelled); }

void PooledCall::CutShort() { Interrupt(Interruption::kShutdown); }

void PooledCall::Interrupt(Interruption why) {
  std::unique_lock lock(mutex_);
  if (state_ == State::kFinished || interruption_ == Interruption::kCancelled) return;
  interruption_ = why;
  // A call that is scheduled but not in the queue is with a worker, which will end it.
  if (state_ == State::kWaitingForReader ||
      (state_ == State::kScheduled && route_.pool.Withdraw(*this)) ||
      (state_ == State::kEnded && why == Interruption::kCancelled)) {
    EndInterrupted();
  }
  Flush(std::move(lock));
}

void PooledCall::CancelIfUnreadSince(Clock::time_point time, bool memory_is_short) {
  // A client may buffer megabytes and ask for more only when it has read them all, so a slow reader
  // looks like one that has stopped. Its deadline says how long it expects to need.
  if (deadline_ != Clock::time_point::max() && !memory_is_short) return;
  const std::scoped_lock lock(mutex_);
  if (!unread_since_ || *unread_since_ > time) return;
  unread_since_ = Clock::time_point::max();
  route_.metrics.CountShed(ShedCause::kStalledReader);
  context_.TryCancel();
}

void PooledCall::Shed(ShedCause cause, absl::Status status) {
  route_.metrics.CountShed(cause);
  End(std::move(status));
}

void PooledCall::End(absl::Status status) {
  state_ = State::kEnded;
  status_ = std::move(status);
  task_.reset();
}

void PooledCall::EndInterrupted() {
  if (interruption_ == Interruption::kShutdown) {
    Shed(ShedCause::kShutdown, ShuttingDown());
    return;
  }
  DropBacklog();
  // gRPC reports both alike, and a client's own timer may fire a little before the server's.
  End(Clock::now() >= ReplyBy(arrival_, deadline_) ? absl::DeadlineExceededError("")
                                                   : absl::CancelledError(""));
}

bool PooledCall::BacklogIsFull() const { return backlog_bytes_ >= kMaxBacklogBytes; }

bool PooledCall::TryHold(int64_t bytes) {
  return route_.active_calls.TryHold(*this, bytes, route_.priority == Priority::kBackground);
}

void PooledCall::DropBacklog() {
  for (const grpc::ByteBuffer& reply : backlog_) AddToBacklog(-SizeOf(reply));
  backlog_.clear();
}

void PooledCall::AddToBacklog(int64_t bytes) {
  backlog_bytes_ += bytes;
  route_.active_calls.Hold(*this, bytes);
}

}  // namespace matas
