#ifndef SERVICE_RUNTIME_MESSAGE_LIMITS_H_
#define SERVICE_RUNTIME_MESSAGE_LIMITS_H_

namespace matas {

inline constexpr int kMaxRequestBytes = 16 << 20;
// What gRPC clients accept by default.
inline constexpr int kMaxReplyBytes = 4 << 20;
// Entries of all the lists in a request together. The most that the API's other limits allow is a
// game of 1 MiB of the shortest tags.
inline constexpr int kMaxRequestEntries = 250'000;

}  // namespace matas

#endif  // SERVICE_RUNTIME_MESSAGE_LIMITS_H_
