#ifndef SERVICE_GRPC_METERED_SERVER_H_
#define SERVICE_GRPC_METERED_SERVER_H_

#include <memory>

#include "grpcpp/server.h"
#include "grpcpp/server_builder.h"
#include "service/grpc/peer.h"
#include "service/runtime/connection_table.h"

namespace matas {

// Starts a server each of whose connections is admitted by `connections`, is among `peers` while it
// lasts, and has its bytes counted. Null if it cannot start. One thread at a time may call this.
//
// It wraps gRPC's event engine, the only public way to see a connection or an unfinished upload. A
// ResourceQuota would bound them too, but when it is nearly full it refuses everyone alike.
std::unique_ptr<grpc::Server> StartMeteredServer(grpc::ServerBuilder& builder,
                                                 std::shared_ptr<ConnectionTable> connections,
                                                 std::shared_ptr<Peers> peers);

}  // namespace matas

#endif  // SERVICE_GRPC_METERED_SERVER_H_
