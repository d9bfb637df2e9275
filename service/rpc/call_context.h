#ifndef SERVICE_RPC_CALL_CONTEXT_H_
#define SERVICE_RPC_CALL_CONTEXT_H_

#include <atomic>
#include <chrono>
#include <cstdint>

namespace matas {

class Engine;

// Why a handler should stop early.
enum class Interruption : uint8_t {
  kNone,
  kCancelled,  // The caller has left or its deadline has passed: nobody will read the reply.
  kShutdown,   // The server is about to exit: a reply that comes at once is still delivered.
};

// What a handler may know of its call. Valid until the handler, or one step of it, returns.
struct CallContext {
  using Clock = std::chrono::steady_clock;

  bool interrupted() const {
    return interruption.load(std::memory_order_relaxed) != Interruption::kNone;
  }

  // When the request arrived, before any queueing.
  Clock::time_point arrival;
  // The last moment at which a reply can be expected to beat the caller's deadline; max() if there
  // is none.
  Clock::time_point reply_by = Clock::time_point::max();
  // Set from another thread.
  const std::atomic<Interruption>& interruption;
  // In the search lanes, the engine and the index of the worker whose state the handler may use.
  Engine* engine = nullptr;
  int worker = 0;
};

}  // namespace matas

#endif  // SERVICE_RPC_CALL_CONTEXT_H_
