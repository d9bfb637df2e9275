#ifndef SERVICE_TELEMETRY_SHED_CAUSE_H_
#define SERVICE_TELEMETRY_SHED_CAUSE_H_

#include <array>
#include <cstdint>
#include <string_view>

namespace matas {

// Why the server dropped a call that was valid.
enum class ShedCause : uint8_t { kQueueFull, kQueueTimeout, kMemory, kStalledReader, kShutdown };

// In the same order.
inline constexpr std::array<std::string_view, 5> kShedCauseNames = {
    "queue_full", "queue_timeout", "memory", "stalled_reader", "shutdown"};

}  // namespace matas

#endif  // SERVICE_TELEMETRY_SHED_CAUSE_H_
