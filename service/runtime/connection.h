#ifndef SERVICE_RUNTIME_CONNECTION_H_
#define SERVICE_RUNTIME_CONNECTION_H_

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "service/runtime/call_context.h"

namespace matas {

// What the connections from one IP address have in common.
struct Host {
  std::string address;
  int connections = 0;     // Guarded by the ConnectionTable.
  int64_t held_bytes = 0;  // Guarded by the MemoryLedger.
};

// A caller, as far as the server can tell callers apart: by host, and then by connection.
struct Connection {
  std::string peer;  // For logs: "ipv4:10.0.0.7:34144".
  std::shared_ptr<Host> host = std::make_shared<Host>();
  // Ends the connection and all its calls. Thread-safe, and harmless once it has ended.
  std::function<void()> close = [] {};

  std::atomic<int> open_calls = 0;
  std::atomic<SteadyClock::time_point> last_used = SteadyClock::now();

  // Guarded by the MemoryLedger.
  int64_t held_bytes = 0;
  SteadyClock::time_point last_refused;
};

}  // namespace matas

#endif  // SERVICE_RUNTIME_CONNECTION_H_
