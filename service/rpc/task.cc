#include "service/rpc/task.h"

#include <variant>

#include "absl/status/status_macros.h"
#include "service/rpc/wire.h"

namespace matas {
namespace {

absl::Status SendMessage(const google::protobuf::Message& reply, const Task::Send& send) {
  grpc::ByteBuffer bytes;
  ABSL_RETURN_IF_ERROR(SerializeReply(reply, bytes));
  send(bytes);
  return absl::OkStatus();
}

}  // namespace

Task::Task(const Method& method, grpc::ByteBuffer& request) : method_(method) {
  request_bytes_.Swap(&request);
}

absl::StatusOr<bool> Task::Step(const CallContext& context, const Send& send) {
  if (request_ == nullptr) {
    request_ = method_.request_prototype->New(&arena_);
    ABSL_RETURN_IF_ERROR(ParseRequest(request_bytes_, *request_));
    request_bytes_.Clear();
  }
  return std::visit([&](const auto& handler) { return Run(handler, context, send); },
                    method_.handler);
}

absl::StatusOr<bool> Task::Run(const Method::Answer& answer, const CallContext& context,
                               const Send& send) {
  ScratchArena arena;
  google::protobuf::Message& reply = arena.New(*method_.response_prototype);
  ABSL_RETURN_IF_ERROR(answer(*request_, context, reply));
  ABSL_RETURN_IF_ERROR(SendMessage(reply, send));
  return false;
}

absl::StatusOr<bool> Task::Run(const Method::Open& open, const CallContext& context,
                               const Send& send) {
  if (producer_ == nullptr) {
    ABSL_ASSIGN_OR_RETURN(producer_, open(*request_, context));
  }
  ScratchArena arena;
  google::protobuf::Message& reply = arena.New(*method_.response_prototype);
  ABSL_ASSIGN_OR_RETURN(const bool produced, producer_->NextMessage(context, reply));
  if (produced) {
    ABSL_RETURN_IF_ERROR(SendMessage(reply, send));
  }
  return produced;
}

absl::StatusOr<bool> Task::Run(const Method::Update& update, const CallContext& context,
                               const Send& send) {
  absl::Status sent;
  ABSL_RETURN_IF_ERROR(update(*request_, context, [&](const google::protobuf::Message& reply) {
    sent.Update(SendMessage(reply, send));
  }));
  ABSL_RETURN_IF_ERROR(sent);
  return false;
}

}  // namespace matas
