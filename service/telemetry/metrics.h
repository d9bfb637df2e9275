#ifndef SERVICE_TELEMETRY_METRICS_H_
#define SERVICE_TELEMETRY_METRICS_H_

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "prometheus/collectable.h"
#include "prometheus/counter.h"
#include "prometheus/family.h"
#include "prometheus/gauge.h"
#include "prometheus/histogram.h"
#include "prometheus/registry.h"
#include "service/pool/worker_pool.h"

namespace matas {

// Why the server dropped a call that was valid.
enum class ShedCause : uint8_t { kQueueFull, kQueueTimeout, kMemory, kStalledReader, kShutdown };

// Everything that /metrics shows. Thread-safe.
class Metrics : public prometheus::Collectable {
 public:
  // The series of one method, looked up once since calls are counted on the hot path.
  class OfMethod {
   public:
    OfMethod(Metrics& metrics, std::string_view method);
    void CountCall(absl::StatusCode code, std::chrono::nanoseconds took);
    void CountShed(ShedCause cause);

   private:
    static constexpr size_t kStatusCodes = 17;

    prometheus::Counter& Calls(absl::StatusCode code);

    Metrics& metrics_;
    const std::string method_;
    prometheus::Histogram& duration_;
    std::array<std::atomic<prometheus::Counter*>, kStatusCodes> calls_ = {};
    std::vector<prometheus::Counter*> shed_;
  };

  Metrics(std::string_view version, std::string_view engine_version);

  // Reports on the pool and returns its histogram of waiting times, in seconds. What is watched
  // must outlive the last Collect().
  prometheus::Histogram& WatchPool(std::string_view name, const WorkerPool& pool);
  void WatchRequestMemory(std::function<int64_t()> bytes);
  void CountNodes(int64_t nodes);

  std::vector<prometheus::MetricFamily> Collect() const override;

 private:
  void BeforeCollecting(std::function<void()> update);

  prometheus::Registry registry_;
  prometheus::Family<prometheus::Counter>& calls_;
  prometheus::Family<prometheus::Histogram>& call_duration_;
  prometheus::Family<prometheus::Counter>& shed_calls_;
  prometheus::Counter& nodes_;
  mutable std::mutex mutex_;
  std::vector<std::function<void()>> updates_;
};

}  // namespace matas

#endif  // SERVICE_TELEMETRY_METRICS_H_
