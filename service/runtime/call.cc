#include "service/runtime/call.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <iterator>
#include <utility>
#include <variant>

#include "absl/status/status_macros.h"
#include "service/runtime/errors.h"

namespace matas {
namespace {

using std::chrono_literals::operator""us;
using std::chrono_literals::operator""ms;
using std::chrono_literals::operator""s;
using Duration = SteadyClock::duration;
using Patience = MemoryLedger::Patience;

// Handing a call to a worker and back would cost a good part of this.
constexpr Duration kMostForFrontThread = 250us;
// A larger request is parsed by a worker, and scheduled by its cost only then.
constexpr Duration kMostToParseOnFrontThread = 500us;
constexpr Duration kParseTimePerByte = std::chrono::nanoseconds(5);

// A stream gives its worker back after the first reply that ends this late in its turn.
constexpr Duration kStreamTurn = 2ms;
// How long a stream that has begun may wait for its next turn.
constexpr Duration kMaxResumeWait = 60s;
// How far a stream may run ahead of its reader. It is charged for this from the start.
constexpr int64_t kMaxUnreadBytes = 128 << 10;
// An evicted stream whose reader keeps up is told why it ends.
constexpr Duration kTimeToReadLastReply = 200ms;
// However short a request's clock, a worker needs this long to come to a checkpoint.
constexpr Duration kLeastWait = 5ms;

int64_t Weight(const std::string& reply) { return std::ssize(reply) + 64; }

absl::Status ErrorFor(ShedCause cause) {
  switch (cause) {
    case ShedCause::kQueueFull:
      return Overloaded("no worker would be free in time");
    case ShedCause::kQueueTimeout:
      return Overloaded("no worker became free in time");
    case ShedCause::kMemory:
      return Overloaded("it is short of memory, and this caller is among those that hold most");
    case ShedCause::kStalledReader:
      return Overloaded("the caller stopped reading or sending");
    case ShedCause::kShutdown:
      return ShuttingDown();
  }
  __builtin_unreachable();
}

}  // namespace

Call::Call(const ServedMethod& served, Origin origin, std::shared_ptr<Transport> transport)
    : served_(served), origin_(std::move(origin)), transport_(std::move(transport)) {}

bool Call::Open() {
  ++served_.admission.open_calls;
  ++origin_.connection->open_calls;
  {
    const MutexLock lock(mutex_);
    origin_.connection->last_used.store(arrival_, std::memory_order_relaxed);
    charge_.emplace(served_.admission.memory, origin_.connection, weak_from_this());
    charge_->MarkWaiting(arrival_, Patience::kUnlimited);
    absl::Status charged = Recharge();
    if (charged.ok()) return true;
    End(std::move(charged));
  }
  Flush();
  return false;
}

bool Call::ReserveRequest(size_t bytes) {
  {
    const MutexLock lock(mutex_);
    if (state_ != State::kArriving) return false;
    if (bytes <= kSmallRequestBytes) return true;  // It is in the overhead.
    handler_bytes_ = static_cast<int64_t>(bytes);
    charge_->MarkWaiting(SteadyClock::now());
    absl::Status charged = Recharge();
    if (charged.ok()) return true;
    End(std::move(charged));
  }
  Flush();
  return false;
}

void Call::Start(std::string request) {
  {
    const MutexLock lock(mutex_);
    if (state_ != State::kArriving) return;
    state_ = State::kScheduled;
    arrival_ = SteadyClock::now();
    charge_->MarkNotWaiting();
  }
  request_ = std::move(request);
  if (AnswerIfQuick()) return;
  const absl::Status parsed = ParseTime() <= kMostToParseOnFrontThread ? Parse() : absl::OkStatus();
  Proceed(parsed.ok() ? absl::StatusOr<bool>(true) : parsed);
}

void Call::Reject(absl::Status error) {
  {
    const MutexLock lock(mutex_);
    if (state_ == State::kArriving) End(std::move(error));
  }
  Flush();
}

bool Call::AnswerIfQuick() {
  const Method& method = served_.method;
  if (method.pool != Pool::kRules || !method.is_unary() || request_.size() > kSmallRequestBytes) {
    return false;
  }
  alignas(std::max_align_t) std::array<char, 16 << 10> block;  // NOLINT(*-member-init)
  Invocation invocation(method, block);
  std::string binary = request_;
  absl::Status parsed = origin_.codec->ToBinary(*method.request_prototype->GetDescriptor(), binary);
  if (parsed.ok()) parsed = invocation.Parse(binary, [](int64_t) { return absl::OkStatus(); });
  if (!parsed.ok()) {
    Proceed(parsed);
    return true;
  }
  if (invocation.cost().cpu > kMostForFrontThread) return false;
  CallContext context = {.arrival = SteadyClock::now()};
  Proceed(invocation.Step(context, [this](const auto& reply) { return Send(reply); }));
  return true;
}

Duration Call::ParseTime() const {
  return std::ssize(request_) * origin_.codec->slowness() * kParseTimePerByte;
}

absl::Status Call::Parse() {
  const Method& method = served_.method;
  std::string bytes = std::move(request_);
  ABSL_RETURN_IF_ERROR(origin_.codec->ToBinary(*method.request_prototype->GetDescriptor(), bytes));
  ABSL_RETURN_IF_ERROR(invocation_.emplace(method).Parse(
      bytes, [&](int64_t parsed) { return HoldForHandler(std::ssize(bytes) + parsed); }));
  return HoldForHandler(invocation_->memory_bytes() + (method.is_stream() ? kMaxUnreadBytes : 0));
}

void Call::Run(const Checkpoint& checkpoint) {
  if (interruption_ != Interruption::kNone) return Proceed(true);
  if (invocation_) return Proceed(TakeTurn(checkpoint));
  const absl::Status parsed = Parse();
  Proceed(parsed.ok() ? absl::StatusOr<bool>(true) : parsed);
}

absl::StatusOr<bool> Call::TakeTurn(const Checkpoint& checkpoint) {
  const SteadyClock::time_point start = SteadyClock::now();
  CallContext context = {.checkpoint = [&] {
    const bool keeps_worker = interruption_ != Interruption::kNone || checkpoint();
    const Interruption why = interruption_;
    return why == Interruption::kNone && !keeps_worker ? Interruption::kDisplaced : why;
  }};
  {
    const MutexLock lock(mutex_);
    context.arrival = arrival_;
    context.reply_by = ReplyBy();
  }
  if (!queue_wait_) {
    queue_wait_ = start - context.arrival;
    if (served_.telemetry) served_.telemetry->CountQueueWait(*queue_wait_);
  }
  for (;;) {
    absl::StatusOr<bool> more =
        invocation_->Step(context, [this](const auto& reply) { return Send(reply); });
    if (const int64_t nodes = std::exchange(context.searched_nodes, 0); nodes > 0) {
      searched_nodes_ += nodes;
      if (served_.telemetry) served_.telemetry->CountNodes(nodes);
    }
    const MutexLock lock(mutex_);
    if (!more.value_or(false) || interruption_ != Interruption::kNone ||
        unread_bytes_ >= kMaxUnreadBytes || SteadyClock::now() - start > kStreamTurn) {
      return more;
    }
  }
}

absl::Status Call::Send(const google::protobuf::Message& reply) {
  ABSL_ASSIGN_OR_RETURN(std::string bytes, origin_.codec->Write(reply));
  const bool supersedes = std::holds_alternative<Method::Updates>(served_.method.handler);
  {
    const MutexLock lock(mutex_);
    if (supersedes) DropBacklog();
    unread_bytes_ += Weight(bytes);
    backlog_.push_back(std::move(bytes));
    if (absl::Status charged = Recharge(); !charged.ok()) {
      DropBacklog();
      return charged;
    }
  }
  // Other streams are flushed at the end of the turn, so that their replies share packets.
  if (supersedes) Flush();
  return absl::OkStatus();
}

void Call::Proceed(const absl::StatusOr<bool>& more) {
  {
    const MutexLock lock(mutex_);
    const bool unfinished = more.value_or(false);
    if (interruption_ == Interruption::kCancelled ||
        (unfinished && interruption_ != Interruption::kNone)) {
      EndInterrupted();
    } else if (!unfinished) {
      End(more.status());
    } else if (unread_bytes_ >= kMaxUnreadBytes) {
      state_ = State::kWaitingForReader;
    } else {
      Schedule();
    }
  }
  Flush();
}

void Call::Schedule() {
  state_ = State::kScheduled;
  const SteadyClock::time_point now = SteadyClock::now();
  const bool begun = queue_wait_.has_value();
  if (!begun && origin_.deadline <= now) {
    return End(absl::DeadlineExceededError("the deadline passed before the call could start"));
  }
  if (!begun && served_.admission.closed) return End(Shed(ShedCause::kShutdown));

  const Cost cost = invocation_ ? invocation_->cost() : Cost{.cpu = ParseTime()};
  Scheduler::Request request = {.caller = origin_.is_multiplexed
                                              ? static_cast<const void*>(origin_.connection.get())
                                              : origin_.connection->host.get(),
                                .cost = cost.cpu,
                                .is_stream = invocation_ && served_.method.is_stream(),
                                .is_background = !served_.method.is_unary(),
                                .start_by = now + kMaxResumeWait,
                                .wake_at = ReplyBy(),
                                .may_refuse = !begun};
  if (cost.ends_within) request.wake_at = std::min(request.wake_at, arrival_ + *cost.ends_within);
  if (!begun) {
    // The time that a worker spent parsing it was no wait.
    Duration patience = served_.admission.max_queue_wait;
    if (cost.start_within) {
      patience = std::min(patience, std::max(arrival_ + *cost.start_within - now, kLeastWait));
    }
    request.start_by = std::min(now + patience, ReplyBy());
  }
  if (!served_.scheduler.Submit(shared_from_this(), request)) End(Shed(ShedCause::kQueueFull));
}

void Call::Expire() {
  {
    const MutexLock lock(mutex_);
    if (interruption_ != Interruption::kNone) {
      EndInterrupted();
    } else {
      End(Shed(ShedCause::kQueueTimeout));
    }
  }
  Flush();
}

void Call::Flush() {
  std::optional<std::string> reply;
  std::optional<CallRecord> finished;
  bool more = false;
  {
    const MutexLock lock(mutex_);
    if (writing_since_ || state_ == State::kFinished) return;
    const bool writes = !served_.method.is_unary() && !backlog_.empty();
    if (!writes && state_ != State::kEnded) return;
    if (!backlog_.empty()) {
      writing_bytes_ = Weight(backlog_.front());
      reply = std::move(backlog_.front());
      backlog_.pop_front();
    }
    more = !backlog_.empty();
    const SteadyClock::time_point now = SteadyClock::now();
    writing_since_ = now;
    // A client may buffer megabytes and ask for more only when it has read them all, so a slow
    // reader looks like one that has stopped. Its deadline says how long it expects to need.
    const bool has_deadline = origin_.deadline != SteadyClock::time_point::max();
    charge_->MarkWaiting(now, has_deadline ? Patience::kUntilShort : Patience::kNone);
    if (!writes) {
      state_ = State::kFinished;
      finished = {.status = status_,
                  .reason = status_.ok() ? "" : ReasonOf(status_),
                  .peer = origin_.connection->peer,
                  .traceparent = origin_.traceparent,
                  .client_subject = origin_.client_subject,
                  .duration = now - arrival_,
                  .queue_wait = queue_wait_,
                  .searched_nodes = searched_nodes_};
    }
  }
  // The front may let go of the call on another thread before the transport returns.
  const std::shared_ptr<Call> self = shared_from_this();
  if (!finished) return transport_->Write(*std::move(reply), more);
  if (served_.telemetry) served_.telemetry->RecordCall(*finished);
  transport_->Finish(std::move(reply), finished->status);
}

void Call::OnWritten(bool ok) {
  {
    const MutexLock lock(mutex_);
    unread_bytes_ -= std::exchange(writing_bytes_, 0);
    writing_since_.reset();
    charge_->MarkNotWaiting();
    if (!ok) Interrupt(Interruption::kCancelled);
    Recharge().IgnoreError();  // It only shrinks.
    if (state_ == State::kWaitingForReader && unread_bytes_ <= kMaxUnreadBytes / 2) Schedule();
  }
  Flush();
}

void Call::OnCancelled() {
  {
    const MutexLock lock(mutex_);
    Interrupt(Interruption::kCancelled);
  }
  Flush();
}

void Call::OnDone() {
  {
    const MutexLock lock(mutex_);
    writing_since_.reset();
    charge_.reset();
  }
  --origin_.connection->open_calls;
  --served_.admission.open_calls;
}

void Call::Evict(ShedCause cause) {
  bool abort = false;
  {
    const MutexLock lock(mutex_);
    if (cause == ShedCause::kShutdown) {
      Interrupt(Interruption::kShutdown);
    } else if (charge_) {
      abort = writing_since_ && SteadyClock::now() - *writing_since_ > kTimeToReadLastReply;
      if (state_ == State::kFinished) abort = abort || writing_bytes_ > 0;
      if (state_ != State::kFinished || abort) Shed(cause).IgnoreError();
      Interrupt(Interruption::kCancelled);
    }
  }
  if (abort) transport_->Abort();
  Flush();
}

void Call::Interrupt(Interruption why) {
  if (state_ == State::kFinished || interruption_ == Interruption::kCancelled) return;
  interruption_ = why;
  // A call that is scheduled but not in the queue is being run, and its runner will end it.
  if (state_ == State::kScheduled ? served_.scheduler.Withdraw(*this)
                                  : state_ != State::kEnded || why == Interruption::kCancelled) {
    EndInterrupted();
  }
}

void Call::EndInterrupted() {
  if (interruption_ == Interruption::kShutdown) return End(Shed(ShedCause::kShutdown));
  DropBacklog();
  if (shed_) return End(ErrorFor(*shed_));
  // Fronts report both alike, and a client's own timer may fire a little before the server's.
  End(SteadyClock::now() >= ReplyBy() ? absl::DeadlineExceededError("") : absl::CancelledError(""));
}

absl::Status Call::Shed(ShedCause cause) {
  if (!shed_ && served_.telemetry) served_.telemetry->RecordShed(cause, origin_.connection->peer);
  shed_ = shed_.value_or(cause);
  return ErrorFor(*shed_);
}

void Call::End(absl::Status status) {
  state_ = State::kEnded;
  status_ = std::move(status);
  invocation_.reset();
  std::string().swap(request_);
  handler_bytes_ = 0;
  Recharge().IgnoreError();  // It only shrinks.
}

absl::Status Call::HoldForHandler(int64_t bytes) {
  const MutexLock lock(mutex_);
  handler_bytes_ = bytes;
  return Recharge();
}

absl::Status Call::Recharge() {
  const bool prepaid = handler_bytes_ > 0 && served_.method.is_stream();
  // The overhead has room for an ordinary reply, which spares most calls a second visit.
  const int64_t allowance = prepaid ? kMaxUnreadBytes + kSmallRequestBytes : kSmallRequestBytes;
  const int64_t bytes =
      kCallOverheadBytes + handler_bytes_ + std::max<int64_t>(unread_bytes_ - allowance, 0);
  if (bytes == charged_bytes_) return absl::OkStatus();
  if (!charge_->Resize(bytes)) return Shed(ShedCause::kMemory);
  charged_bytes_ = bytes;
  return absl::OkStatus();
}

void Call::DropBacklog() {
  backlog_.clear();
  unread_bytes_ = writing_bytes_;
}

// Leaves time for the reply to travel, and for a worker of low priority to be scheduled.
SteadyClock::time_point Call::ReplyBy() const {
  if (origin_.deadline == SteadyClock::time_point::max()) return origin_.deadline;
  const Duration allowed = origin_.deadline - arrival_;
  return origin_.deadline - std::min<Duration>({allowed / 2, 15ms + allowed / 16, 250ms});
}

}  // namespace matas
