#ifndef SERVICE_RUNTIME_CALL_CONTEXT_H_
#define SERVICE_RUNTIME_CALL_CONTEXT_H_

#include <chrono>
#include <cstdint>
#include <functional>

namespace matas {

using SteadyClock = std::chrono::steady_clock;

// Why a handler should stop early.
enum class Interruption : uint8_t {
  kNone,
  kCancelled,  // Nobody will read the reply.
  kShutdown,   // The server is about to exit: a reply that comes at once is still delivered.
  kDisplaced,  // Its worker is needed for others: a reply that comes at once is still delivered.
};

// What a handler may know of its call. Valid until the handler, or one step of it, returns.
struct CallContext {
  // When the request had arrived whole, before any queueing.
  SteadyClock::time_point arrival;
  // The last moment at which a reply can be expected to beat the caller's deadline; max() if there
  // is none.
  SteadyClock::time_point reply_by = SteadyClock::time_point::max();

  // Long work calls this about every millisecond, or more often. It may block while other calls
  // take their turns.
  std::function<Interruption()> checkpoint = [] { return Interruption::kNone; };

  // The handler adds to it, for the metrics.
  int64_t searched_nodes = 0;
};

}  // namespace matas

#endif  // SERVICE_RUNTIME_CALL_CONTEXT_H_
