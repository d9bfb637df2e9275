#ifndef SERVICE_RUNTIME_COST_H_
#define SERVICE_RUNTIME_COST_H_

#include <chrono>
#include <cstdint>
#include <optional>

namespace matas {

// What a request is expected to take. Calls are scheduled by this, and not by their method.
struct Cost {
  // On one core of an ordinary server. For a stream, of one reply.
  std::chrono::nanoseconds cpu{};
  // What the handler builds, beyond the request itself and a few kilobytes.
  int64_t memory_bytes = 0;
  // For a request with a clock of its own, from its arrival: it is refused if it cannot start
  // within the first, and gets a worker in time to end by the second.
  std::optional<std::chrono::nanoseconds> start_within{};
  std::optional<std::chrono::nanoseconds> ends_within{};
};

}  // namespace matas

#endif  // SERVICE_RUNTIME_COST_H_
