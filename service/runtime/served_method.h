#ifndef SERVICE_RUNTIME_SERVED_METHOD_H_
#define SERVICE_RUNTIME_SERVED_METHOD_H_

#include <atomic>
#include <memory>

#include "service/runtime/call_context.h"
#include "service/runtime/memory_ledger.h"
#include "service/runtime/method.h"
#include "service/runtime/scheduler.h"
#include "service/telemetry/method_telemetry.h"

namespace matas {

// What all of a server's calls share.
struct Admission {
  MemoryLedger& memory;
  const SteadyClock::duration max_queue_wait;
  std::atomic<bool> closed = false;  // Once set, no call is queued.
  std::atomic<int> open_calls = 0;
};

// A method as one server runs it.
struct ServedMethod {
  Method method;
  Scheduler& scheduler;
  Admission& admission;
  std::unique_ptr<MethodTelemetry> telemetry;  // Null if its calls are not counted.
};

}  // namespace matas

#endif  // SERVICE_RUNTIME_SERVED_METHOD_H_
