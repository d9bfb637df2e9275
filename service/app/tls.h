#ifndef SERVICE_APP_TLS_H_
#define SERVICE_APP_TLS_H_

#include <memory>

#include "absl/status/statusor.h"
#include "grpcpp/security/server_credentials.h"
#include "service/config/config.h"

namespace matas {

// Plaintext, TLS or mutual TLS, as configured. The files are checked now, and read again at
// intervals for new connections.
absl::StatusOr<std::shared_ptr<grpc::ServerCredentials>> MakeCredentials(const Config& config);

}  // namespace matas

#endif  // SERVICE_APP_TLS_H_
