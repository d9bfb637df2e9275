#ifndef SERVICE_RUNTIME_CODEC_H_
#define SERVICE_RUNTIME_CODEC_H_

#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "google/protobuf/descriptor.h"
#include "google/protobuf/message.h"

namespace matas {

// How a front's callers write messages. The base class is protobuf's binary format. Thread-safe.
class Codec {
 public:
  static const Codec& Binary();

  virtual ~Codec() = default;

  // How many times as long as the binary format a byte takes to parse.
  virtual int slowness() const { return 1; }

  // Rewrites a request in the binary format, or fails with one of the API's errors.
  virtual absl::Status ToBinary(const google::protobuf::Descriptor& type,
                                std::string& request) const;

  // Fails if a client would refuse the reply for its size.
  virtual absl::StatusOr<std::string> Write(const google::protobuf::Message& reply) const;
};

}  // namespace matas

#endif  // SERVICE_RUNTIME_CODEC_H_
