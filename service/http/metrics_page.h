#ifndef SERVICE_HTTP_METRICS_PAGE_H_
#define SERVICE_HTTP_METRICS_PAGE_H_

#include <chrono>
#include <string>

#include "prometheus/collectable.h"
#include "prometheus/counter.h"
#include "prometheus/registry.h"
#include "prometheus/summary.h"
#include "prometheus/text_serializer.h"

namespace matas {

// The page of metrics, which also counts its own scrapes. Thread-safe.
class MetricsPage {
 public:
  std::string Write(const prometheus::Collectable& metrics) {
    const auto start = std::chrono::steady_clock::now();
    const prometheus::TextSerializer serializer;
    std::string page =
        serializer.Serialize(metrics.Collect()) + serializer.Serialize(own_.Collect());
    scrapes_.Increment();
    bytes_.Increment(static_cast<double>(page.size()));
    latencies_.Observe(
        std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start)
            .count());
    return page;
  }

 private:
  prometheus::Counter& Counter(const std::string& name, const std::string& help) {
    return prometheus::BuildCounter().Name(name).Help(help).Register(own_).Add({});
  }

  prometheus::Registry own_;
  prometheus::Counter& scrapes_ = Counter("exposer_scrapes_total", "Scrapes of this page.");
  prometheus::Counter& bytes_ =
      Counter("exposer_transferred_bytes_total", "Bytes of those scrapes.");
  prometheus::Summary& latencies_ =
      prometheus::BuildSummary()
          .Name("exposer_request_latencies")
          .Help("Microseconds that those scrapes took.")
          .Register(own_)
          .Add({}, prometheus::Summary::Quantiles{{0.5, 0.05}, {0.9, 0.01}, {0.99, 0.001}});
};

}  // namespace matas

#endif  // SERVICE_HTTP_METRICS_PAGE_H_
