#ifndef SERVICE_RUNTIME_METHOD_H_
#define SERVICE_RUNTIME_METHOD_H_

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>
#include <variant>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "google/protobuf/descriptor.h"
#include "google/protobuf/message.h"
#include "service/runtime/call_context.h"
#include "service/runtime/cost.h"

namespace matas {

// Which workers run a method, so that neither kind of work can crowd out the other.
enum class Pool : uint8_t { kRules, kSearch };

// Makes a stream's replies one at a time, so that it needs no worker between them. It is asked for
// more only as fast as the caller reads, and is dropped when the call is cancelled. Calls to Next
// never overlap, but each may come on another worker. The request outlives it.
class ReplySource {
 public:
  virtual ~ReplySource() = default;

  // Fills `reply` and returns true, or returns false at the end of the stream. An error ends the
  // stream too, after the replies so far.
  virtual absl::StatusOr<bool> Next(CallContext& context, google::protobuf::Message& reply) = 0;
};

// The most entries that a list in a request may have.
using ListLimit = int (*)(const google::protobuf::FieldDescriptor& list);

// One RPC, as the runtime sees it.
struct Method {
  using Message = google::protobuf::Message;

  // Gives one reply, which is dropped if the handler fails.
  using Unary = std::function<absl::Status(const Message&, CallContext&, Message&)>;
  // Checks the request and opens a stream of which every reply is delivered.
  using Stream =
      std::function<absl::StatusOr<std::unique_ptr<ReplySource>>(const Message&, CallContext&)>;
  // Publishes replies without waiting. One that has not left yet is replaced by the next, so a slow
  // reader skips some; the last is always delivered.
  using Updates = std::function<absl::Status(const Message&, CallContext&,
                                             const std::function<void(const Message&)>& publish)>;

  bool is_unary() const { return std::holds_alternative<Unary>(handler); }
  bool is_stream() const { return std::holds_alternative<Stream>(handler); }

  std::string_view service;  // In full: "matas.v1.RulesService".
  std::string_view name;
  const Message* request_prototype = nullptr;
  const Message* response_prototype = nullptr;
  Pool pool = Pool::kRules;
  ListLimit list_limit = nullptr;  // Null if only the limit on a whole request applies.
  // Must be quick, and must bear a request that the handler will refuse.
  std::function<Cost(const Message&)> estimate;
  std::variant<Unary, Stream, Updates> handler;
};

}  // namespace matas

#endif  // SERVICE_RUNTIME_METHOD_H_
