#include "service/runtime/codec.h"

#include <cstddef>
#include <cstdint>
#include <tuple>

#include "absl/base/no_destructor.h"
#include "service/runtime/errors.h"
#include "service/runtime/message_limits.h"

namespace matas {

const Codec& Codec::Binary() {
  static const absl::NoDestructor<Codec> kBinary;
  return *kBinary;
}

absl::Status Codec::ToBinary(const google::protobuf::Descriptor& /*type*/,
                             std::string& /*request*/) const {
  return absl::OkStatus();
}

absl::StatusOr<std::string> Codec::Write(const google::protobuf::Message& reply) const {
  const size_t size = reply.ByteSizeLong();
  if (size > kMaxReplyBytes) return LimitExceeded("request", kMaxReplyBytes, "bytes in a reply");
  std::string bytes(size, '\0');
  std::ignore = reply.SerializeWithCachedSizesToArray(reinterpret_cast<uint8_t*>(bytes.data()));
  return bytes;
}

}  // namespace matas
