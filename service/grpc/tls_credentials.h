#ifndef SERVICE_GRPC_TLS_CREDENTIALS_H_
#define SERVICE_GRPC_TLS_CREDENTIALS_H_

#include <memory>

#include "grpcpp/security/server_credentials.h"
#include "service/runtime/tls_identity.h"

namespace matas {

// Credentials that ask `source` at every handshake. gRPC's own file watcher aborts on an empty
// file, and drops a working certificate before it has tried the new one. Keep them for as long as
// their server.
std::shared_ptr<grpc::ServerCredentials> MakeTlsCredentials(TlsIdentitySource source);

}  // namespace matas

#endif  // SERVICE_GRPC_TLS_CREDENTIALS_H_
