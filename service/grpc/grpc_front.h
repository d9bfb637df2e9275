#ifndef SERVICE_GRPC_GRPC_FRONT_H_
#define SERVICE_GRPC_GRPC_FRONT_H_

#include <memory>
#include <string>

#include "absl/time/time.h"
#include "service/runtime/connection_table.h"
#include "service/runtime/runtime.h"
#include "service/runtime/tls_identity.h"

namespace matas {

// One gRPC port: the runtime's methods, health and reflection.
class GrpcFront {
 public:
  struct Options {
    std::string address;
    bool serves_methods = true;  // Otherwise it has only health and reflection.
    std::shared_ptr<ConnectionTable> connections;
    TlsIdentitySource tls;  // Empty for plaintext.
    absl::Duration max_connection_age;
    absl::Duration max_connection_age_grace;
    absl::Duration keepalive_time;
  };

  // Null if it cannot listen on the address.
  static std::unique_ptr<GrpcFront> Start(const Options& options, Runtime& runtime);

  // Gives last replies half a second to leave, and then cancels whatever is left.
  virtual ~GrpcFront() = default;

  virtual int port() const = 0;

  // Turns health to NOT_SERVING for good. Calls are still answered.
  virtual void AnnounceShutdown() = 0;

  // Closes the port and tells clients to go elsewhere. Calls in progress go on.
  virtual void StopAccepting() = 0;
};

}  // namespace matas

#endif  // SERVICE_GRPC_GRPC_FRONT_H_
