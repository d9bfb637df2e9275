#ifndef SERVICE_GRPC_BYTE_BUFFERS_H_
#define SERVICE_GRPC_BYTE_BUFFERS_H_

#include <string>

#include "grpcpp/support/byte_buffer.h"

namespace matas {

// Leaves `buffer` empty.
std::string TakeBytes(grpc::ByteBuffer& buffer);

grpc::ByteBuffer ToByteBuffer(std::string bytes);

}  // namespace matas

#endif  // SERVICE_GRPC_BYTE_BUFFERS_H_
