#ifndef SERVICE_GRPC_REFLECTION_H_
#define SERVICE_GRPC_REFLECTION_H_

#include <set>
#include <string>

#include "service/grpc/bidi_stream.h"

namespace matas {

// Answers gRPC's reflection requests from the messages that are linked into the program, and lists
// `services` beside gRPC's own. gRPC's implementation would list no generic service, and takes a
// thread for each stream.
BidiStream::Listener Reflect(std::set<std::string> services);

}  // namespace matas

#endif  // SERVICE_GRPC_REFLECTION_H_
