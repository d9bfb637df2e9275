#ifndef SERVICE_TELEMETRY_METRICS_H_
#define SERVICE_TELEMETRY_METRICS_H_

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/time/time.h"
#include "prometheus/collectable.h"
#include "prometheus/counter.h"
#include "prometheus/family.h"
#include "prometheus/gauge.h"
#include "prometheus/histogram.h"
#include "prometheus/registry.h"
#include "service/base/mutex.h"

namespace matas {

// Everything that /metrics shows. Thread-safe.
class Metrics : public prometheus::Collectable {
 public:
  // Read at each Collect(), so what it reads must outlive the last.
  using Reading = std::function<int64_t()>;

  Metrics(std::string_view version, std::string_view engine_version);

  // Each takes a lock to find its series, so keep the result.
  prometheus::Counter& Calls(const std::string& method, const std::string& code);
  prometheus::Histogram& CallDuration(const std::string& method);
  prometheus::Counter& ShedCalls(const std::string& method, std::string_view cause);

  // Returns the pool's histogram of waiting times, in seconds.
  prometheus::Histogram& WatchPool(std::string_view name, int workers, Reading busy,
                                   Reading queued);
  void WatchRequestMemory(Reading bytes);
  void WatchConnections(Reading count);

  void CountNodes(int64_t nodes) { nodes_.Increment(static_cast<double>(nodes)); }
  void CountRefusedConnection() { refused_connections_.Increment(); }
  void CountTlsReloadFailure() { tls_reload_failures_.Increment(); }
  void SetCertificateExpiry(absl::Time time);

  std::vector<prometheus::MetricFamily> Collect() const override;

 private:
  prometheus::Gauge& Gauge(const std::string& name, const std::string& help,
                           const prometheus::Labels& labels = {});
  void Watch(prometheus::Gauge& gauge, Reading reading);

  prometheus::Registry registry_;
  prometheus::Family<prometheus::Counter>& calls_;
  prometheus::Family<prometheus::Histogram>& call_duration_;
  prometheus::Family<prometheus::Counter>& shed_calls_;
  prometheus::Counter& nodes_;
  prometheus::Counter& refused_connections_;
  prometheus::Counter& tls_reload_failures_;

  mutable Mutex mutex_;
  std::vector<std::function<void()>> updates_ ABSL_GUARDED_BY(mutex_);
};

}  // namespace matas

#endif  // SERVICE_TELEMETRY_METRICS_H_
