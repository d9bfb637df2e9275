#ifndef SERVICE_RUNTIME_CONNECTION_TABLE_H_
#define SERVICE_RUNTIME_CONNECTION_TABLE_H_

#include <functional>
#include <memory>
#include <string>
#include <unordered_map>
#include <unordered_set>

#include "service/base/mutex.h"
#include "service/runtime/connection.h"
#include "service/telemetry/log.h"

namespace matas {

// Keeps the open connections within a limit. Thread-safe.
//
// At the limit, a newcomer takes the place of a connection of the host that has the most: the one
// unused for longest. A call in progress is ended only for a newcomer from a lighter host.
class ConnectionTable {
 public:
  // `on_dropped` is told of each connection that is refused or closed for the limit.
  explicit ConnectionTable(int limit, std::function<void()> on_dropped = [] {});

  // Null if the connection is refused, which the front then closes. Otherwise Remove() it when it
  // ends, whatever the cause.
  std::shared_ptr<Connection> Admit(const std::string& address, std::string peer,
                                    std::function<void()> close) ABSL_LOCKS_EXCLUDED(mutex_);
  void Remove(const std::shared_ptr<Connection>& connection) ABSL_LOCKS_EXCLUDED(mutex_);

  int size() const ABSL_LOCKS_EXCLUDED(mutex_);

 private:
  std::shared_ptr<Connection> LeastNeeded(const std::string& newcomer) const
      ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  void Erase(const std::shared_ptr<Connection>& connection) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);

  const int limit_;
  const std::function<void()> on_dropped_;
  RateLimitedLog log_;
  mutable Mutex mutex_;
  std::unordered_set<std::shared_ptr<Connection>> connections_ ABSL_GUARDED_BY(mutex_);
  std::unordered_map<std::string, std::shared_ptr<Host>> hosts_ ABSL_GUARDED_BY(mutex_);
};

}  // namespace matas

#endif  // SERVICE_RUNTIME_CONNECTION_TABLE_H_
