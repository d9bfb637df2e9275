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

Metrics::Metrics(std::string_view version, std::string_view engine_version)
    : calls_(Declare(prometheus::BuildCounter(), registry_, "matas_calls_total",
                     "Calls that have ended, by gRPC status code.")),
      call_duration_(Declare(prometheus::BuildHistogram(), registry_, "matas_call_duration_seconds",
                             "Time from a request's arrival to its status, queueing included.")),
      shed_calls_(Declare(prometheus::BuildCounter(), registry_, "matas_shed_calls_total",
                          "Calls that the server turned away or cut off.")),
      nodes_(Declare(prometheus::BuildCounter(), registry_, "matas_search_nodes_total",
                     "Positions that searches have visited.")
                 .Add({})),
      refused_connections_(Declare(prometheus::BuildCounter(), registry_,
                                   "matas_refused_connections_total",
                                   "Connections refused or closed at --max_connections.")
                               .Add({})),
      tls_reload_failures_(Declare(prometheus::BuildCounter(), registry_,
                                   "matas_tls_reload_failures_total",
                                   "Times that the TLS files were unusable, and the old ones kept.")
                               .Add({})) {
  Gauge("matas_build_info", "Always 1; see its labels.",
        {{"version", std::string(version)}, {"engine_version", std::string(engine_version)}})
      .Set(1);
}

prometheus::Counter& Metrics::Calls(const std::string& method, const std::string& code) {
  return calls_.Add({{"method", method}, {"code", code}});
}

prometheus::Histogram& Metrics::CallDuration(const std::string& method) {
  return call_duration_.Add({{"method", method}}, SecondsBuckets());
}

prometheus::Counter& Metrics::ShedCalls(const std::string& method, std::string_view cause) {
  return shed_calls_.Add({{"method", method}, {"cause", std::string(cause)}});
}

prometheus::Histogram& Metrics::WatchPool(std::string_view name, int workers, Reading busy,
                                          Reading queued) {
  const prometheus::Labels labels = {{"pool", std::string(name)}};
  Gauge("matas_workers", "Workers in the pool.", labels).Set(workers);
  Watch(Gauge("matas_busy_workers", "Workers that are running a job.", labels), std::move(busy));
  Watch(Gauge("matas_queued_jobs", "Jobs that wait for a worker.", labels), std::move(queued));
  return Declare(prometheus::BuildHistogram(), registry_, "matas_queue_wait_seconds",
                 "Time that calls waited for their first worker.")
      .Add(labels, SecondsBuckets());
}

void Metrics::WatchRequestMemory(Reading bytes) {
  Watch(Gauge("matas_request_memory_bytes",
              "Memory held by uploads, by queued and running calls, and by replies not yet read."),
        std::move(bytes));
}

void Metrics::WatchConnections(Reading count) {
  Watch(Gauge("matas_connections", "Open connections that count against --max_connections."),
        std::move(count));
}

void Metrics::SetCertificateExpiry(absl::Time time) {
  Gauge("matas_tls_certificate_expiry_timestamp_seconds",
        "When the certificate chain in use stops being valid.")
      .Set(static_cast<double>(absl::ToUnixSeconds(time)));
}

std::vector<prometheus::MetricFamily> Metrics::Collect() const {
  const MutexLock lock(mutex_);
  for (const std::function<void()>& update : updates_) update();
  return registry_.Collect();
}

prometheus::Gauge& Metrics::Gauge(const std::string& name, const std::string& help,
                                  const prometheus::Labels& labels) {
  return Declare(prometheus::BuildGauge(), registry_, name, help).Add(labels);
}

void Metrics::Watch(prometheus::Gauge& gauge, Reading reading) {
  const MutexLock lock(mutex_);
  updates_.emplace_back(
      [&gauge, reading = std::move(reading)] { gauge.Set(static_cast<double>(reading())); });
}

}  // namespace matas
