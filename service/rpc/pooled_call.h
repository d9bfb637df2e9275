#ifndef SERVICE_RPC_POOLED_CALL_H_
#define SERVICE_RPC_POOLED_CALL_H_

#include <atomic>
#include <chrono>
#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>

#include "absl/status/status.h"
#include "grpcpp/server_context.h"
#include "grpcpp/support/byte_buffer.h"
#include "service/pool/worker_pool.h"
#include "service/rpc/active_calls.h"
#include "service/rpc/route.h"
#include "service/rpc/task.h"

namespace matas {

// A call whose handler runs on a worker pool, from admission to its status. It takes turns on a
// worker, and between them is either queued or waiting for its caller to read; a worker never
// waits. A subclass ties it to a gRPC reactor.
class PooledCall : public Job, public ActiveCall, public std::enable_shared_from_this<PooledCall> {
 public:
  using Clock = std::chrono::steady_clock;

  // Queues the call or refuses it. It then keeps itself alive until Done().
  void Start();

 protected:
  PooledCall(Route& route, grpc::CallbackServerContext& context, grpc::ByteBuffer& request);

  // What gRPC reports.
  void Cancelled();
  void Written(bool ok);
  void Done();

 private:
  enum class State : uint8_t { kScheduled, kWaitingForReader, kEnded, kFinished };

  // Streams only: sends one reply, and reports to Written(). `more` if another is ready.
  virtual void Write(const grpc::ByteBuffer& /*reply*/, bool /*more*/) {}
  // Sends the status, and the `reply` of a unary call.
  virtual void SendStatus(grpc::ByteBuffer& reply, grpc::Status status) = 0;

  void Run(int worker) override;
  void Expire() override;
  void CancelIfUnreadSince(Clock::time_point time, bool memory_is_short) override;
  void CutShort() override;

  void Send(grpc::ByteBuffer& reply);
  bool BacklogIsFull() const;
  bool TryHold(int64_t bytes);
  void Interrupt(Interruption why);
  // Lets go of the lock, and starts whichever write or finish is due.
  void Flush(std::unique_lock<std::mutex> lock);

  // These need `mutex_`.
  void Admit();
  void Resume();
  void Shed(ShedCause cause, absl::Status status);
  void End(absl::Status status);
  void EndInterrupted();
  void DropBacklog();
  void AddToBacklog(int64_t bytes);

  Route& route_;
  grpc::CallbackServerContext& context_;  // Until Done().
  const bool unary_;
  const Clock::time_point arrival_ = Clock::now();
  const Clock::time_point deadline_;
  const int64_t request_size_;
  std::atomic<Interruption> interruption_ = Interruption::kNone;
  std::atomic<int64_t> backlog_bytes_ = 0;
  bool started_ = false;      // Used by the worker alone, and so is
  std::optional<Task> task_;  // this while the call is scheduled.

  std::mutex mutex_;
  State state_ = State::kScheduled;
  absl::Status status_;
  std::deque<grpc::ByteBuffer> backlog_;  // Replies not yet given to gRPC.
  grpc::ByteBuffer in_flight_;
  std::optional<Clock::time_point> unread_since_;  // Set while gRPC is sending.
};

}  // namespace matas

#endif  // SERVICE_RPC_POOLED_CALL_H_
