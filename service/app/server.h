#ifndef SERVICE_APP_SERVER_H_
#define SERVICE_APP_SERVER_H_

#include <memory>

#include "absl/status/statusor.h"
#include "service/app/config.h"

namespace matas {

// The running service: its ports, runtime and metrics.
class Server {
 public:
  // The ports in use, which differ from the configured ones where those are 0. 0 if off.
  struct Ports {
    int grpc = 0;
    int http = 0;
    int probe = 0;
    int metrics = 0;
  };

  // The error names the flag.
  static absl::StatusOr<std::unique_ptr<Server>> Start(const Config& config);

  // Stops taking calls, lets those in progress finish within the configured grace, and then cuts
  // the rest short.
  virtual ~Server() = default;

  virtual Ports ports() const = 0;
  // Turns health to NOT_SERVING for good. Calls are still answered.
  virtual void AnnounceShutdown() = 0;
};

}  // namespace matas

#endif  // SERVICE_APP_SERVER_H_
