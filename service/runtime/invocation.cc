#include "service/runtime/invocation.h"

#include <array>
#include <iterator>
#include <variant>

#include "absl/status/status_macros.h"
#include "service/runtime/errors.h"
#include "service/runtime/request_screen.h"

namespace matas {
namespace {

using google::protobuf::Message;

// The largest message that a list holds, with the arena's slack.
constexpr int64_t kMostBytesPerEntry = 160;

// An ordinary reply needs no heap.
class ScratchReply {
 public:
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): the arena fills the block.
  explicit ScratchReply(const Message& prototype)
      : arena_(block_.data(), block_.size()), message_(*prototype.New(&arena_)) {}

  Message& message() { return message_; }

 private:
  alignas(std::max_align_t) std::array<char, 32 << 10> block_;
  google::protobuf::Arena arena_;
  Message& message_;
};

}  // namespace

Invocation::Invocation(const Method& method, std::span<char> first_block)
    : method_(method),
      arena_(first_block.data(), first_block.size()),
      request_(*method.request_prototype->New(&arena_)) {}

absl::Status Invocation::Parse(std::string_view bytes,
                               absl::FunctionRef<absl::Status(int64_t)> reserve) {
  const auto screen = [&] {
    return ScreenRequest(bytes, *request_.GetDescriptor(), method_.list_limit);
  };
  if (bytes.size() > kSmallRequestBytes) {
    ABSL_ASSIGN_OR_RETURN(const int entries, screen());
    ABSL_RETURN_IF_ERROR(reserve(std::ssize(bytes) + entries * kMostBytesPerEntry));
  }
  if (!request_.ParseFromString(bytes)) {
    ABSL_RETURN_IF_ERROR(screen().status());
    return InvalidField("request", "not valid protobuf");
  }
  // The contents of long strings are on the heap.
  request_bytes_ = static_cast<int64_t>(arena_.SpaceAllocated()) + std::ssize(bytes);
  cost_ = method_.estimate(request_);
  return absl::OkStatus();
}

absl::StatusOr<bool> Invocation::Step(CallContext& context, Send send) {
  return std::visit([&](const auto& handler) { return Run(handler, context, send); },
                    method_.handler);
}

absl::StatusOr<bool> Invocation::Run(const Method::Unary& handler, CallContext& context,
                                     Send send) {
  ScratchReply reply(*method_.response_prototype);
  ABSL_RETURN_IF_ERROR(handler(request_, context, reply.message()));
  ABSL_RETURN_IF_ERROR(send(reply.message()));
  return false;
}

absl::StatusOr<bool> Invocation::Run(const Method::Stream& open, CallContext& context, Send send) {
  if (source_ == nullptr) {
    ABSL_ASSIGN_OR_RETURN(source_, open(request_, context));
  }
  ScratchReply reply(*method_.response_prototype);
  ABSL_ASSIGN_OR_RETURN(const bool produced, source_->Next(context, reply.message()));
  if (produced) {
    ABSL_RETURN_IF_ERROR(send(reply.message()));
  }
  return produced;
}

absl::StatusOr<bool> Invocation::Run(const Method::Updates& handler, CallContext& context,
                                     Send send) {
  absl::Status sent;
  ABSL_RETURN_IF_ERROR(
      handler(request_, context, [&](const Message& reply) { sent.Update(send(reply)); }));
  ABSL_RETURN_IF_ERROR(sent);
  return false;
}

}  // namespace matas
