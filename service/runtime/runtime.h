#ifndef SERVICE_RUNTIME_RUNTIME_H_
#define SERVICE_RUNTIME_RUNTIME_H_

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "service/runtime/call_context.h"
#include "service/runtime/connection_table.h"
#include "service/runtime/memory_ledger.h"
#include "service/runtime/method.h"
#include "service/runtime/scheduler.h"
#include "service/runtime/served_method.h"
#include "service/telemetry/log.h"
#include "service/telemetry/metrics.h"

namespace matas {

// What the fronts share: the methods, and the workers, memory and connections that their calls
// compete for. Thread-safe. It must outlive the fronts.
class Runtime {
 public:
  struct Options {
    int rules_workers = 1;
    int search_workers = 1;
    SteadyClock::duration max_queue_wait = std::chrono::seconds(1);
    int64_t memory_limit = 128 << 20;
    SteadyClock::duration stall_timeout = std::chrono::seconds(30);
    int max_connections = 12'000;
    LoggedCalls logged_calls = LoggedCalls::kNone;
    Tracer* tracer = nullptr;  // Optional.
  };

  // `metrics` must not be collected once this is gone.
  Runtime(const Options& options, const std::vector<Method>& methods, Metrics& metrics);

  // By path: "/matas.v1.RulesService/ApplyMove".
  using Methods = std::map<std::string, ServedMethod, std::less<>>;
  const Methods& methods() const { return methods_; }

  // For a front's own methods, such as health checks, which no metric counts.
  ServedMethod ServeUncounted(Method method);

  const std::shared_ptr<ConnectionTable>& connections() { return connections_; }
  MemoryLedger& memory() { return memory_; }

  // Queues no more calls, gives those in progress `grace` to finish, and then cuts the rest short.
  // What is left when it returns is callers who do not read.
  void Drain(SteadyClock::duration grace);

 private:
  Scheduler& SchedulerOf(Pool pool) { return pool == Pool::kRules ? rules_ : search_; }

  // The schedulers come last, because a worker may hold a call for a moment after its end.
  const std::shared_ptr<ConnectionTable> connections_;
  MemoryLedger memory_;
  Admission admission_;
  Methods methods_;
  Scheduler rules_;
  Scheduler search_;
};

}  // namespace matas

#endif  // SERVICE_RUNTIME_RUNTIME_H_
