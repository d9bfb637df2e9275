#ifndef SERVICE_HTTP_JSON_SCREEN_H_
#define SERVICE_HTTP_JSON_SCREEN_H_

#include <string_view>

#include "absl/status/status.h"
#include "google/protobuf/descriptor.h"
#include "service/runtime/method.h"

namespace matas::http {

// Reads a JSON request without building it, and names the field that is unknown, has too many
// entries or an unknown enum name, or is far too long for its type. The rest is left to protobuf.
//
// Its parser has no limit but depth. It would build 16 MiB of "{}," into 800 MiB, and it copies a
// bad value of any length into its error several times.
absl::Status ScreenJson(std::string_view json, const google::protobuf::Descriptor& type,
                        ListLimit list_limit);

}  // namespace matas::http

#endif  // SERVICE_HTTP_JSON_SCREEN_H_
