#ifndef SERVICE_API_LIMITS_H_
#define SERVICE_API_LIMITS_H_

// The API's limits, as docs/api.md states them.

namespace matas {

inline constexpr int kMaxRequestBytes = 16 << 20;
// What gRPC clients accept by default.
inline constexpr int kMaxReplyBytes = 4 << 20;
// The longest legal game has under 18,000 plies.
inline constexpr int kMaxGameMoves = 20'000;
inline constexpr int kMaxTouchedSquares = 64;
inline constexpr int kMaxPgnGameNodes = 40'000;
// Entries of all the lists in a request together. The most that the other limits allow is a PGN
// game of 1 MiB of the shortest tags.
inline constexpr int kMaxRequestEntries = 250'000;

}  // namespace matas

#endif  // SERVICE_API_LIMITS_H_
