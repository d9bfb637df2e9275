#ifndef SERVICE_HTTP_JSON_CODEC_H_
#define SERVICE_HTTP_JSON_CODEC_H_

#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "service/runtime/codec.h"
#include "service/runtime/method.h"

namespace matas::http {

// Protobuf's JSON for one method, which must outlive it. An unknown field is an error.
class JsonCodec final : public Codec {
 public:
  explicit JsonCodec(const Method& method) : method_(method) {}

  int slowness() const override { return 20; }
  absl::Status ToBinary(const google::protobuf::Descriptor& type,
                        std::string& request) const override;
  // On one line. The limit on a reply is on its binary form, so that both formats succeed alike.
  absl::StatusOr<std::string> Write(const google::protobuf::Message& reply) const override;

 private:
  const Method& method_;
};

}  // namespace matas::http

#endif  // SERVICE_HTTP_JSON_CODEC_H_
