#ifndef CORE_SEARCH_LIMITS_H_
#define CORE_SEARCH_LIMITS_H_

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace matas {

inline constexpr size_t kMaxMemoryBytes = 64 * 1024;

// The mover's chess clock.
struct ClockState {
  std::chrono::nanoseconds remaining{};
  std::chrono::nanoseconds increment{};
  int moves_to_go = 0;  // Until the next time control; 0 if there is none.
};

// The first limit reached stops a search. Depth must be positive, and the rest not negative. With
// no nodes, moves are ranked by their static value alone.
struct SearchLimits {
  std::optional<int64_t> nodes{};
  std::optional<int> depth{};
  std::optional<std::chrono::nanoseconds> move_time{};
  std::optional<ClockState> clock{};
  // When `move_time` and `clock` began to run, which may be before the search does.
  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
};

// What a clock allows for one move.
struct TimeForMove {
  std::chrono::nanoseconds usual;
  std::chrono::nanoseconds most;
};
TimeForMove ShareOf(const ClockState& clock);
// The most that any one move may take of the time left.
std::chrono::nanoseconds LargestShareOf(std::chrono::nanoseconds time_left);

// The longest that a search may take, and a generous guess at its size.
std::chrono::nanoseconds HardLimit(const SearchLimits& limits);
int64_t ExpectedNodes(const SearchLimits& limits);

// A search that stops by kLimit or kSolved is reproducible.
enum class StopReason : uint8_t {
  kLimit,        // Nodes or depth.
  kSolved,       // There is nothing more to find.
  kTime,         // The move time or the clock.
  kInterrupted,  // The caller asked.
};

}  // namespace matas

#endif  // CORE_SEARCH_LIMITS_H_
