#ifndef SERVICE_RPC_REQUEST_SCREEN_H_
#define SERVICE_RPC_REQUEST_SCREEN_H_

#include "absl/status/status.h"
#include "google/protobuf/descriptor.h"
#include "google/protobuf/io/zero_copy_stream.h"

namespace matas {

// Reads a serialized request without building it, and names the field that is malformed, is not
// UTF-8, or has too many entries. Two bytes on the wire can become a hundred in memory, so a large
// request has to pass this before it is parsed.
absl::Status ScreenRequest(google::protobuf::io::ZeroCopyInputStream& bytes,
                           const google::protobuf::Descriptor& type);

}  // namespace matas

#endif  // SERVICE_RPC_REQUEST_SCREEN_H_
