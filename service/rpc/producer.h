#ifndef SERVICE_RPC_PRODUCER_H_
#define SERVICE_RPC_PRODUCER_H_

#include <functional>

#include "absl/status/statusor.h"
#include "service/rpc/call_context.h"

namespace google::protobuf {
class Message;
}  // namespace google::protobuf

namespace matas {

// A Producer whose type of reply is known only at run time.
class AnyProducer {
 public:
  virtual ~AnyProducer() = default;
  virtual absl::StatusOr<bool> NextMessage(const CallContext& context,
                                           google::protobuf::Message& reply) = 0;
};

// Makes a stream's replies one at a time, so that it needs no worker between them. It is asked for
// more only as fast as the caller reads, and is dropped when the call is cancelled. Calls to Next
// never overlap, but each may come on another worker. The request outlives the producer.
template <typename Response>
class Producer : public AnyProducer {
 public:
  // Fills `reply` and returns true, or returns false at the end of the stream. An error ends the
  // stream too, after the replies so far.
  virtual absl::StatusOr<bool> Next(const CallContext& context, Response& reply) = 0;

 private:
  absl::StatusOr<bool> NextMessage(const CallContext& context,
                                   google::protobuf::Message& reply) final {
    return Next(context, static_cast<Response&>(reply));
  }
};

// Sends an update without waiting. An update that has not left yet is replaced by the next, so a
// slow reader skips some; the last is always delivered.
template <typename Response>
using Publish = std::function<void(const Response& update)>;

}  // namespace matas

#endif  // SERVICE_RPC_PRODUCER_H_
