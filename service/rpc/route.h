#ifndef SERVICE_RPC_ROUTE_H_
#define SERVICE_RPC_ROUTE_H_

#include <chrono>
#include <string_view>

#include "absl/status/status.h"
#include "grpcpp/server_context.h"
#include "grpcpp/support/status.h"
#include "service/pool/worker_pool.h"
#include "service/rpc/active_calls.h"
#include "service/rpc/method.h"
#include "service/telemetry/log.h"
#include "service/telemetry/metrics.h"

namespace matas {

// A method as one server runs it: all that its calls share.
struct Route {
  // Counts and logs a call's end, and returns the status to send. Every call ends here.
  grpc::Status Conclude(grpc::CallbackServerContext& context, const absl::Status& status,
                        std::chrono::steady_clock::time_point arrival);

  const Method method;
  const std::string_view name;
  WorkerPool& pool;
  const Priority priority;
  const std::chrono::nanoseconds max_queue_wait;
  ActiveCalls& active_calls;
  Engine* const engine;
  Metrics::OfMethod metrics;
  prometheus::Histogram& queue_wait;
  const LoggedCalls logged_calls;
};

}  // namespace matas

#endif  // SERVICE_RPC_ROUTE_H_
