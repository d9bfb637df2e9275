#ifndef SERVICE_RPC_TASK_H_
#define SERVICE_RPC_TASK_H_

#include <functional>
#include <memory>

#include "absl/status/statusor.h"
#include "google/protobuf/arena.h"
#include "grpcpp/support/byte_buffer.h"
#include "service/rpc/method.h"

namespace matas {

// One call's handler as a series of steps, whatever the kind of its method.
class Task {
 public:
  using Send = std::function<void(grpc::ByteBuffer& reply)>;

  // Takes the request's bytes, which the first step parses and frees.
  Task(const Method& method, grpc::ByteBuffer& request);

  // Runs a unary or updating handler to its end, or makes a stream's next reply. Returns whether
  // there are steps left.
  absl::StatusOr<bool> Step(const CallContext& context, const Send& send);

 private:
  absl::StatusOr<bool> Run(const Method::Answer& answer, const CallContext& context,
                           const Send& send);
  absl::StatusOr<bool> Run(const Method::Open& open, const CallContext& context, const Send& send);
  absl::StatusOr<bool> Run(const Method::Update& update, const CallContext& context,
                           const Send& send);

  const Method& method_;
  grpc::ByteBuffer request_bytes_;
  google::protobuf::Arena arena_;
  google::protobuf::Message* request_ = nullptr;
  std::unique_ptr<AnyProducer> producer_;  // Last, since it may refer to the request.
};

}  // namespace matas

#endif  // SERVICE_RPC_TASK_H_
