#ifndef SERVICE_APP_SERVER_H_
#define SERVICE_APP_SERVER_H_

#include <memory>
#include <vector>

#include "absl/status/statusor.h"
#include "service/config/config.h"
#include "service/rpc/method.h"

namespace matas {

// The running service: its ports, worker pools and metrics.
class Server {
 public:
  // The ports in use, which differ from the configured ones where those are 0. 0 if off.
  struct Ports {
    int grpc = 0;
    int probe = 0;
    int metrics = 0;
  };

  // Serves those of `methods` that belong to the configured services. The error names the flag.
  static absl::StatusOr<std::unique_ptr<Server>> Start(const Config& config,
                                                       const std::vector<Method>& methods);

  // Stops taking calls, lets those in progress finish within the configured grace, and then cuts
  // the rest short.
  virtual ~Server() = default;

  virtual Ports ports() const = 0;
  // Turns health to NOT_SERVING for good. Calls are still answered.
  virtual void AnnounceShutdown() = 0;
};

}  // namespace matas

#endif  // SERVICE_APP_SERVER_H_
