#ifndef SERVICE_RUNTIME_CALL_H_
#define SERVICE_RUNTIME_CALL_H_

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <list>
#include <memory>
#include <optional>
#include <string>

#include "absl/status/status.h"
#include "service/base/mutex.h"
#include "service/runtime/call_context.h"
#include "service/runtime/codec.h"
#include "service/runtime/connection.h"
#include "service/runtime/invocation.h"
#include "service/runtime/memory_ledger.h"
#include "service/runtime/scheduler.h"
#include "service/runtime/served_method.h"
#include "service/runtime/transport.h"

namespace matas {

// What a front and the runtime hold for any call, as measured with gRPC.
inline constexpr int64_t kCallOverheadBytes = 32 << 10;

// One call, from its headers to its status: it is charged, parsed, scheduled and answered here, the
// same for every front. Thread-safe.
//
// It is arriving, then scheduled (a stream, in turn with waiting for its reader), then ended while
// its last replies leave, and then finished.
//
// The front owns it until OnDone, and a worker may for a moment longer.
class Call final : public Job, public MemoryHolder, public std::enable_shared_from_this<Call> {
 public:
  struct Origin {
    std::shared_ptr<Connection> connection;
    SteadyClock::time_point deadline = SteadyClock::time_point::max();
    const Codec* codec = &Codec::Binary();
    // Otherwise a caller needs a connection for each call, and is scheduled as its host.
    bool is_multiplexed = true;
    // For logs and traces, if the method's telemetry describes callers.
    std::string traceparent{};
    std::string client_subject{};
  };

  Call(const ServedMethod& served, Origin origin, std::shared_ptr<Transport> transport);

  // The front calls these in order. When one returns false the call has been refused, and the rest
  // are skipped.

  // When the headers have come.
  bool Open() ABSL_LOCKS_EXCLUDED(mutex_);
  // Before the front holds this much of the request. It may be called again as more arrives.
  bool ReserveRequest(size_t bytes) ABSL_LOCKS_EXCLUDED(mutex_);
  // With the whole request. A quick call is answered before this returns.
  void Start(std::string request) ABSL_LOCKS_EXCLUDED(mutex_);
  // In place of Start, for a fault that the front has found.
  void Reject(absl::Status error) ABSL_LOCKS_EXCLUDED(mutex_);

  // What the front has seen.
  void OnWritten(bool ok) ABSL_LOCKS_EXCLUDED(mutex_);
  void OnCancelled() ABSL_LOCKS_EXCLUDED(mutex_);  // Or the deadline has passed.
  void OnDone() ABSL_LOCKS_EXCLUDED(mutex_);

  void Evict(ShedCause cause) override ABSL_LOCKS_EXCLUDED(mutex_);

 private:
  enum class State : uint8_t { kArriving, kScheduled, kWaitingForReader, kEnded, kFinished };

  void Run(const Checkpoint& checkpoint) override ABSL_LOCKS_EXCLUDED(mutex_);
  void Expire() override ABSL_LOCKS_EXCLUDED(mutex_);

  // These run where the handler does.
  bool AnswerIfQuick() ABSL_LOCKS_EXCLUDED(mutex_);
  SteadyClock::duration ParseTime() const;
  absl::Status Parse() ABSL_LOCKS_EXCLUDED(mutex_);
  absl::StatusOr<bool> TakeTurn(const Checkpoint& checkpoint) ABSL_LOCKS_EXCLUDED(mutex_);
  absl::Status Send(const google::protobuf::Message& reply) ABSL_LOCKS_EXCLUDED(mutex_);
  // Ends the call, or has its next turn come. `more` is whether there is one.
  void Proceed(const absl::StatusOr<bool>& more) ABSL_LOCKS_EXCLUDED(mutex_);

  // Hands the transport the next reply or the status, if it is ready for one.
  void Flush() ABSL_LOCKS_EXCLUDED(mutex_);

  absl::Status HoldForHandler(int64_t bytes) ABSL_LOCKS_EXCLUDED(mutex_);
  absl::Status Recharge() ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  void Schedule() ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  void Interrupt(Interruption why) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  void EndInterrupted() ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  absl::Status Shed(ShedCause cause) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  void End(absl::Status status) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  void DropBacklog() ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  SteadyClock::time_point ReplyBy() const ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);

  const ServedMethod& served_;
  const Origin origin_;
  const std::shared_ptr<Transport> transport_;
  std::atomic<Interruption> interruption_ = Interruption::kNone;  // Written under the mutex.

  // While the call is scheduled these belong to whoever runs it, and otherwise to the mutex.
  std::string request_;
  std::optional<Invocation> invocation_;
  std::optional<SteadyClock::duration> queue_wait_;  // Set at the handler's first turn.
  int64_t searched_nodes_ = 0;

  Mutex mutex_;
  State state_ ABSL_GUARDED_BY(mutex_) = State::kArriving;
  SteadyClock::time_point arrival_ ABSL_GUARDED_BY(mutex_) = SteadyClock::now();
  absl::Status status_ ABSL_GUARDED_BY(mutex_);
  std::optional<ShedCause> shed_ ABSL_GUARDED_BY(mutex_);
  std::optional<MemoryLedger::Charge> charge_ ABSL_GUARDED_BY(mutex_);
  int64_t charged_bytes_ ABSL_GUARDED_BY(mutex_) = 0;
  int64_t handler_bytes_ ABSL_GUARDED_BY(mutex_) = 0;
  std::list<std::string> backlog_ ABSL_GUARDED_BY(mutex_);
  int64_t unread_bytes_ ABSL_GUARDED_BY(mutex_) = 0;  // The backlog, and what is being written.
  int64_t writing_bytes_ ABSL_GUARDED_BY(mutex_) = 0;
  std::optional<SteadyClock::time_point> writing_since_ ABSL_GUARDED_BY(mutex_);
};

}  // namespace matas

#endif  // SERVICE_RUNTIME_CALL_H_
