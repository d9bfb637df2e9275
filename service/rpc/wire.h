#ifndef SERVICE_RPC_WIRE_H_
#define SERVICE_RPC_WIRE_H_

#include <array>
#include <cstddef>

#include "absl/status/status.h"
#include "google/protobuf/arena.h"
#include "google/protobuf/message.h"
#include "grpcpp/support/byte_buffer.h"

// Between gRPC's bytes and messages. Methods take bytes so that a request can be weighed, and sent
// to a worker, before it is parsed.

namespace matas {

// A request of up to this size, about 650 moves, costs microseconds and next to no memory.
inline constexpr size_t kSmallRequestBytes = 4096;

// An arena that needs no heap for an ordinary request and its reply. Meant for the stack.
class ScratchArena {
 public:
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): the arena fills the block.
  ScratchArena() : arena_(block_.data(), block_.size()) {}

  google::protobuf::Message& New(const google::protobuf::Message& prototype) {
    return *prototype.New(&arena_);
  }

 private:
  alignas(std::max_align_t) std::array<char, 32 << 10> block_;
  google::protobuf::Arena arena_;
};

// Fails with the API's errors, naming the field.
absl::Status ParseRequest(grpc::ByteBuffer& bytes, google::protobuf::Message& request);

// Fails if a client would refuse the reply for its size.
absl::Status SerializeReply(const google::protobuf::Message& reply, grpc::ByteBuffer& bytes);

}  // namespace matas

#endif  // SERVICE_RPC_WIRE_H_
