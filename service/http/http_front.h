#ifndef SERVICE_HTTP_HTTP_FRONT_H_
#define SERVICE_HTTP_HTTP_FRONT_H_

#include <memory>
#include <string>
#include <string_view>

#include "absl/time/time.h"
#include "service/runtime/connection_table.h"
#include "service/runtime/runtime.h"
#include "service/runtime/tls_identity.h"
#include "service/telemetry/metrics.h"

namespace matas {

// One HTTP/1.1 port: /healthz, and the runtime's methods or the metrics.
class HttpFront {
 public:
  struct Options {
    std::string address;
    const Runtime* runtime = nullptr;  // For its methods, by Connect, and /openapi.json.
    std::string_view version{};        // For /openapi.json.
    const Metrics* metrics = nullptr;  // For /metrics.
    int threads = 1;
    std::shared_ptr<ConnectionTable> connections{};
    TlsIdentitySource tls{};  // Empty for plaintext.
    absl::Duration stall_timeout;
    absl::Duration max_connection_age;
    absl::Duration max_connection_age_grace;
    absl::Duration keepalive_time;
  };

  // Null if it cannot listen on the address.
  static std::unique_ptr<HttpFront> Start(const Options& options);

  // Gives last replies half a second to leave, and then cancels whatever is left.
  virtual ~HttpFront() = default;

  virtual int port() const = 0;

  // Turns /healthz to 503 for good. Calls are still answered, and each then closes its connection.
  virtual void AnnounceShutdown() = 0;

  // Closes the port and its idle connections. Calls in progress go on.
  virtual void StopAccepting() = 0;
};

}  // namespace matas

#endif  // SERVICE_HTTP_HTTP_FRONT_H_
