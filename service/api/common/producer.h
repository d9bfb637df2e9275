#ifndef SERVICE_API_COMMON_PRODUCER_H_
#define SERVICE_API_COMMON_PRODUCER_H_

#include <functional>

#include "absl/status/statusor.h"
#include "service/api/common/context.h"

namespace matas {

// Makes a stream's replies, on the terms of a ReplySource. What it holds between them must be in
// its method's Cost.
template <typename Response>
class Producer {
 public:
  virtual ~Producer() = default;

  // Fills `reply` and returns true, or returns false at the end of the stream.
  virtual absl::StatusOr<bool> Next(const Context& context, Response& reply) = 0;
};

// Sends an update, which supersedes the one before.
template <typename Response>
using Publish = std::function<void(const Response& update)>;

}  // namespace matas

#endif  // SERVICE_API_COMMON_PRODUCER_H_
