#include "service/runtime/runtime.h"

#include <chrono>
#include <thread>
#include <utility>

#include "absl/strings/str_cat.h"

namespace matas {
namespace {

// Quick rules calls run on the fronts' threads, which rank above both pools.
constexpr int kRulesNiceness = 5;
constexpr int kSearchNiceness = 10;

std::string_view NameOf(Pool pool) { return pool == Pool::kRules ? "rules" : "search"; }

}  // namespace

Runtime::Runtime(const Options& options, const std::vector<Method>& methods, Metrics& metrics)
    : connections_(std::make_shared<ConnectionTable>(
          options.max_connections, [&metrics] { metrics.CountRefusedConnection(); })),
      memory_(options.memory_limit, options.stall_timeout),
      admission_{.memory = memory_, .max_queue_wait = options.max_queue_wait},
      rules_({std::string(NameOf(Pool::kRules)), options.rules_workers, kRulesNiceness}),
      search_({std::string(NameOf(Pool::kSearch)), options.search_workers, kSearchNiceness}) {
  std::map<Pool, prometheus::Histogram*> queue_waits;
  for (const Method& method : methods) {
    Scheduler& scheduler = SchedulerOf(method.pool);
    prometheus::Histogram*& queue_wait = queue_waits[method.pool];
    if (queue_wait == nullptr) {
      queue_wait = &metrics.WatchPool(
          NameOf(method.pool), scheduler.workers(), [&scheduler] { return scheduler.load().busy; },
          [&scheduler] { return scheduler.load().queued; });
    }
    methods_.try_emplace(absl::StrCat("/", method.service, "/", method.name),
                         ServedMethod{method, scheduler, admission_,
                                      std::make_unique<MethodTelemetry>(
                                          method.service, method.name, metrics, *queue_wait,
                                          options.logged_calls, options.tracer)});
  }
  metrics.WatchRequestMemory([this] { return memory_.bytes(); });
  metrics.WatchConnections([this] { return connections_->size(); });
}

ServedMethod Runtime::ServeUncounted(Method method) {
  Scheduler& scheduler = SchedulerOf(method.pool);
  return {std::move(method), scheduler, admission_, nullptr};
}

void Runtime::Drain(SteadyClock::duration grace) {
  const auto wait_for_calls = [this](SteadyClock::duration longest) {
    const SteadyClock::time_point until = SteadyClock::now() + longest;
    while (admission_.open_calls > 0 && SteadyClock::now() < until) {
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
  };
  admission_.closed = true;
  wait_for_calls(grace);
  memory_.EvictAllForShutdown();
  wait_for_calls(std::chrono::seconds(2));
}

}  // namespace matas
