#include "service/rpc/wire.h"

#include <tuple>

#include "absl/status/status_macros.h"
#include "grpc/slice.h"
#include "grpcpp/support/proto_buffer_reader.h"
#include "grpcpp/support/slice.h"
#include "service/api_limits.h"
#include "service/errors/errors.h"
#include "service/rpc/request_screen.h"

namespace matas {
namespace {

absl::Status Screen(grpc::ByteBuffer& bytes, const google::protobuf::Message& request) {
  grpc::ProtoBufferReader reader(&bytes);
  return ScreenRequest(reader, *request.GetDescriptor());
}

bool Parse(grpc::ByteBuffer& bytes, google::protobuf::Message& request) {
  grpc::ProtoBufferReader reader(&bytes);
  return reader.status().ok() && request.ParseFromZeroCopyStream(&reader);
}

}  // namespace

absl::Status ParseRequest(grpc::ByteBuffer& bytes, google::protobuf::Message& request) {
  if (!bytes.Valid()) return InvalidField("request", "missing");
  if (bytes.Length() > kSmallRequestBytes) {
    ABSL_RETURN_IF_ERROR(Screen(bytes, request));
  }
  if (Parse(bytes, request)) return absl::OkStatus();
  ABSL_RETURN_IF_ERROR(Screen(bytes, request));
  return InvalidField("request", "not valid protobuf");
}

absl::Status SerializeReply(const google::protobuf::Message& reply, grpc::ByteBuffer& bytes) {
  const size_t size = reply.ByteSizeLong();
  if (size > kMaxReplyBytes) return LimitExceeded("request", kMaxReplyBytes, "bytes in a reply");
  grpc_slice raw = grpc_slice_malloc(size);
  std::ignore = reply.SerializeWithCachedSizesToArray(GRPC_SLICE_START_PTR(raw));
  const grpc::Slice slice(raw, grpc::Slice::STEAL_REF);
  grpc::ByteBuffer(&slice, 1).Swap(&bytes);
  return absl::OkStatus();
}

}  // namespace matas
