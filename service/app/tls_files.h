#ifndef SERVICE_APP_TLS_FILES_H_
#define SERVICE_APP_TLS_FILES_H_

#include <condition_variable>
#include <memory>
#include <thread>

#include "absl/status/statusor.h"
#include "service/app/config.h"
#include "service/base/mutex.h"
#include "service/runtime/tls_identity.h"
#include "service/telemetry/metrics.h"

namespace matas {

// The contents of the TLS files, read again at an interval. Files that cannot be used together
// leave the last good ones in use, with a warning and a metric. Thread-safe.
class TlsFiles {
 public:
  // The error names the flag whose file is unusable. Both arguments must outlive the result.
  static absl::StatusOr<std::unique_ptr<TlsFiles>> Open(const Config& config, Metrics& metrics);

  TlsFiles(const Config& config, Metrics& metrics) : config_(config), metrics_(metrics) {}
  ~TlsFiles();

  std::shared_ptr<const TlsIdentity> identity() const ABSL_LOCKS_EXCLUDED(mutex_);

 private:
  absl::Status Reload() ABSL_LOCKS_EXCLUDED(mutex_);
  bool WaitForNextReload() ABSL_LOCKS_EXCLUDED(mutex_);

  const Config& config_;
  Metrics& metrics_;
  mutable Mutex mutex_;
  std::shared_ptr<const TlsIdentity> identity_ ABSL_GUARDED_BY(mutex_);
  bool stopping_ ABSL_GUARDED_BY(mutex_) = false;
  std::condition_variable stop_;
  std::thread reloader_;
};

}  // namespace matas

#endif  // SERVICE_APP_TLS_FILES_H_
