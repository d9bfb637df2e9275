#ifndef SERVICE_RUNTIME_REQUEST_SCREEN_H_
#define SERVICE_RUNTIME_REQUEST_SCREEN_H_

#include <string_view>

#include "absl/status/statusor.h"
#include "google/protobuf/descriptor.h"
#include "service/runtime/method.h"

namespace matas {

// Reads a serialized request without building it. Returns how many list entries it has, or names
// the field that is malformed, is not UTF-8, or has too many.
//
// This walks the wire format by hand because protobuf's parser has no limit but size: two bytes on
// the wire can become a hundred in memory, so that 16 MiB would parse to 800 MiB.
absl::StatusOr<int> ScreenRequest(std::string_view bytes, const google::protobuf::Descriptor& type,
                                  ListLimit list_limit);

}  // namespace matas

#endif  // SERVICE_RUNTIME_REQUEST_SCREEN_H_
