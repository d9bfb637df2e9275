#ifndef SERVICE_GRPC_HEALTH_H_
#define SERVICE_GRPC_HEALTH_H_

#include <atomic>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "service/base/mutex.h"
#include "service/grpc/bidi_stream.h"
#include "service/runtime/method.h"

namespace matas {

// gRPC's health service, for "" and the given services. Thread-safe.
//
// It runs through the runtime and not through gRPC's own implementation, so that checks whose
// replies nobody reads are bounded like any other call.
class Health {
 public:
  explicit Health(std::set<std::string> services);

  // This must outlive what they return.
  Method CheckMethod() const;
  BidiStream::Listener WatchListener();

  // Turns to NOT_SERVING for good, and tells the watchers.
  void StopServing() ABSL_LOCKS_EXCLUDED(mutex_);

 private:
  bool Knows(const std::string& service) const;
  void Watch(const std::string& request, BidiStream& watcher) ABSL_LOCKS_EXCLUDED(mutex_);

  const std::set<std::string> services_;
  std::atomic<bool> serving_ = true;
  Mutex mutex_;
  std::vector<std::weak_ptr<BidiStream>> watchers_ ABSL_GUARDED_BY(mutex_);
};

}  // namespace matas

#endif  // SERVICE_GRPC_HEALTH_H_
