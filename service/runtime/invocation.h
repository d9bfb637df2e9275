#ifndef SERVICE_RUNTIME_INVOCATION_H_
#define SERVICE_RUNTIME_INVOCATION_H_

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "google/protobuf/arena.h"
#include "service/runtime/call_context.h"
#include "service/runtime/cost.h"
#include "service/runtime/method.h"

namespace matas {

// A request of up to this size costs microseconds and next to no memory to parse.
inline constexpr size_t kSmallRequestBytes = 4096;

// One run of a method's handler on one request, as a series of steps whatever the method's kind.
// For one thread at a time.
class Invocation {
 public:
  using Send = absl::FunctionRef<absl::Status(const google::protobuf::Message& reply)>;

  // The request is built in `first_block` as far as it fits.
  explicit Invocation(const Method& method, std::span<char> first_block = {});

  // Fails with the API's errors, naming the field. Before it builds a request that is not small, it
  // tells `reserve` how much memory that may take, and stops if that fails.
  absl::Status Parse(std::string_view bytes, absl::FunctionRef<absl::Status(int64_t)> reserve);

  // After Parse.
  const Cost& cost() const { return cost_; }
  int64_t memory_bytes() const { return request_bytes_ + cost_.memory_bytes; }

  // Runs a unary or updating handler to its end, or makes a stream's next reply. Returns whether
  // there are steps left.
  absl::StatusOr<bool> Step(CallContext& context, Send send);

 private:
  absl::StatusOr<bool> Run(const Method::Unary& handler, CallContext& context, Send send);
  absl::StatusOr<bool> Run(const Method::Stream& open, CallContext& context, Send send);
  absl::StatusOr<bool> Run(const Method::Updates& handler, CallContext& context, Send send);

  const Method& method_;
  google::protobuf::Arena arena_;
  google::protobuf::Message& request_;
  int64_t request_bytes_ = 0;
  Cost cost_;
  std::unique_ptr<ReplySource> source_;  // Last, since it may refer to the request.
};

}  // namespace matas

#endif  // SERVICE_RUNTIME_INVOCATION_H_
