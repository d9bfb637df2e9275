#ifndef SERVICE_API_COMMON_LIMITS_H_
#define SERVICE_API_COMMON_LIMITS_H_

#include "service/runtime/message_limits.h"  // IWYU pragma: export

// The API's limits, as docs/api.md states them.

namespace matas {

// The longest legal game has under 18,000 plies.
inline constexpr int kMaxGameMoves = 20'000;
inline constexpr int kMaxTouchedSquares = 64;
inline constexpr int kMaxClockStages = 64;
inline constexpr int kMaxPgnGameNodes = 40'000;

}  // namespace matas

#endif  // SERVICE_API_COMMON_LIMITS_H_
