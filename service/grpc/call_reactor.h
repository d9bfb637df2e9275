#ifndef SERVICE_GRPC_CALL_REACTOR_H_
#define SERVICE_GRPC_CALL_REACTOR_H_

#include <memory>

#include "grpcpp/generic/callback_generic_service.h"
#include "service/grpc/peer.h"
#include "service/runtime/served_method.h"

namespace matas {

// Carries one gRPC call to the runtime and back. The reactor frees itself when the call is done.
grpc::ServerGenericBidiReactor* ServeCall(const ServedMethod& method, std::shared_ptr<Peer> peer,
                                          grpc::CallbackServerContext& context);

}  // namespace matas

#endif  // SERVICE_GRPC_CALL_REACTOR_H_
