#ifndef SERVICE_APP_METRICS_ENDPOINT_H_
#define SERVICE_APP_METRICS_ENDPOINT_H_

#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "prometheus/exposer.h"

namespace matas {

// Starts the HTTP server for /metrics on HOST:PORT. As for gRPC, [::] means every interface of
// every IP version that the host has.
absl::StatusOr<std::unique_ptr<prometheus::Exposer>> ListenForMetrics(const std::string& address);

}  // namespace matas

#endif  // SERVICE_APP_METRICS_ENDPOINT_H_
