#ifndef SERVICE_GRPC_BYTE_BUFFERS_H_
#define SERVICE_GRPC_BYTE_BUFFERS_H_

#include <cstddef>
#include <string>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "grpcpp/support/byte_buffer.h"

namespace matas {

// Empties `buffer`, and inflates what it held if that was compressed. gRPC would inflate a request
// whole before it checks its size, and 16 MiB can become 16 GiB. `reserve` is told of each size
// before it is reached, and may refuse it.
absl::StatusOr<std::string> TakeRequest(grpc::ByteBuffer& buffer, size_t limit,
                                        absl::FunctionRef<bool(size_t)> reserve);

grpc::ByteBuffer ToByteBuffer(std::string bytes);

}  // namespace matas

#endif  // SERVICE_GRPC_BYTE_BUFFERS_H_
