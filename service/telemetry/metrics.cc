#include "service/telemetry/metrics.h"

#include <utility>

namespace matas {
namespace {

template <typename Builder>
auto& Declare(Builder builder, prometheus::Registry& registry, const std::string& name,
              const std::string& help) {
  return builder.Name(name).Help(help).Register(registry);
}

// From a rules call to a search of the longest default time.
prometheus::Histogram::BucketBoundaries SecondsBuckets() {
  return {0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05,
          0.1,    0.25,    0.5,    1,     2.5,    5,     10,   30,    60};
}

}  // namespace

Metrics::OfMethod::OfMethod(Metrics& metrics, std::string_view method)
    : metrics_(metrics),
      method_(method),
      duration_(metrics.call_duration_.Add({{"method", method_}}, SecondsBuckets())) {
  // A series that is born at 1 has no rate, so those that alerts need start at 0.
  Calls(absl::StatusCode::kOk);
  Calls(absl::StatusCode::kUnavailable);
  for (const char* cause :
       {"queue_full", "queue_timeout", "memory", "stalled_reader", "shutdown"}) {
    shed_.push_back(&metrics.shed_calls_.Add({{"method", method_}, {"cause", cause}}));
  }
}

void Metrics::OfMethod::CountCall(absl::StatusCode code, std::chrono::nanoseconds took) {
  Calls(code).Increment();
  duration_.Observe(std::chrono::duration<double>(took).count());
}

void Metrics::OfMethod::CountShed(ShedCause cause) {
  shed_[static_cast<size_t>(cause)]->Increment();
}

prometheus::Counter& Metrics::OfMethod::Calls(absl::StatusCode code) {
  std::atomic<prometheus::Counter*>& counter = calls_[static_cast<size_t>(code)];
  if (counter == nullptr) {
    counter = &metrics_.calls_.Add({{"method", method_}, {"code", absl::StatusCodeToString(code)}});
  }
  return *counter;
}

Metrics::Metrics(std::string_view version, std::string_view engine_version)
    : calls_(Declare(prometheus::BuildCounter(), registry_, "matas_calls_total",
                     "Calls that have ended, by gRPC status code.")),
      call_duration_(Declare(prometheus::BuildHistogram(), registry_, "matas_call_duration_seconds",
                             "Time from a request's arrival to its status, queueing included.")),
      shed_calls_(Declare(prometheus::BuildCounter(), registry_, "matas_shed_calls_total",
                          "Calls that the server turned away or cut off.")),
      nodes_(Declare(prometheus::BuildCounter(), registry_, "matas_search_nodes_total",
                     "Positions that searches have visited.")
                 .Add({})) {
  Declare(prometheus::BuildGauge(), registry_, "matas_build_info", "Always 1; see its labels.")
      .Add({{"version", std::string(version)}, {"engine_version", std::string(engine_version)}})
      .Set(1);
}

prometheus::Histogram& Metrics::WatchPool(std::string_view name, const WorkerPool& pool) {
  const prometheus::Labels labels = {{"pool", std::string(name)}};
  const auto gauge = [&](const std::string& metric, const std::string& help) {
    return &Declare(prometheus::BuildGauge(), registry_, metric, help).Add(labels);
  };
  gauge("matas_workers", "Workers in the pool.")->Set(pool.workers());
  BeforeCollecting([&pool, busy = gauge("matas_busy_workers", "Workers that are running a job."),
                    queued = gauge("matas_queued_jobs", "Jobs that wait for a worker.")] {
    const WorkerPool::Load load = pool.load();
    busy->Set(load.busy);
    queued->Set(load.queued);
  });
  return Declare(prometheus::BuildHistogram(), registry_, "matas_queue_wait_seconds",
                 "Time that calls waited for their first worker.")
      .Add(labels, SecondsBuckets());
}

void Metrics::WatchRequestMemory(std::function<int64_t()> bytes) {
  prometheus::Gauge& gauge =
      Declare(prometheus::BuildGauge(), registry_, "matas_request_memory_bytes",
              "Memory held by queued and running calls, and by replies not yet read.")
          .Add({});
  BeforeCollecting([&gauge, bytes = std::move(bytes)] { gauge.Set(static_cast<double>(bytes())); });
}

void Metrics::CountNodes(int64_t nodes) { nodes_.Increment(static_cast<double>(nodes)); }

std::vector<prometheus::MetricFamily> Metrics::Collect() const {
  const std::scoped_lock lock(mutex_);
  for (const std::function<void()>& update : updates_) update();
  return registry_.Collect();
}

void Metrics::BeforeCollecting(std::function<void()> update) {
  const std::scoped_lock lock(mutex_);
  updates_.push_back(std::move(update));
}

}  // namespace matas
