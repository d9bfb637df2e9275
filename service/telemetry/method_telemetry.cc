#include "service/telemetry/method_telemetry.h"

namespace matas {
namespace {

double Seconds(std::chrono::nanoseconds time) {
  return std::chrono::duration<double>(time).count();
}

// The second field of "00-TRACE_ID-SPAN_ID-FLAGS", or nothing.
std::string TraceIdIn(std::string_view traceparent) {
  if (traceparent.size() < 55 || traceparent[2] != '-' || traceparent[35] != '-') return "";
  const std::string_view id = traceparent.substr(3, 32);
  return id.find_first_not_of("0123456789abcdef") == std::string_view::npos ? std::string(id) : "";
}

}  // namespace

MethodTelemetry::MethodTelemetry(std::string_view service, std::string_view method,
                                 Metrics& metrics, prometheus::Histogram& queue_wait,
                                 LoggedCalls logged_calls, Tracer* tracer)
    : service_(service),
      method_(method),
      metrics_(metrics),
      queue_wait_(queue_wait),
      duration_(metrics.CallDuration(method_)),
      logged_calls_(logged_calls),
      tracer_(tracer) {
  // A series that is born at 1 has no rate, so those that alerts need start at 0.
  Calls(absl::StatusCode::kOk);
  Calls(absl::StatusCode::kUnavailable);
  for (size_t i = 0; i < shed_.size(); ++i) {
    shed_[i] = &metrics.ShedCalls(method_, kShedCauseNames[i]);
  }
}

void MethodTelemetry::CountQueueWait(std::chrono::nanoseconds wait) {
  queue_wait_.Observe(Seconds(wait));
}

void MethodTelemetry::RecordShed(ShedCause cause, std::string_view peer) {
  const auto index = static_cast<size_t>(cause);
  shed_[index]->Increment();
  shed_logs_[index].Warn("call shed",
                         {{"method", method_}, {"cause", kShedCauseNames[index]}, {"peer", peer}});
}

void MethodTelemetry::RecordCall(const CallRecord& call) {
  const absl::Status& status = call.status;
  Calls(status.code()).Increment();
  duration_.Observe(Seconds(call.duration));
  const std::string trace_id =
      tracer_ != nullptr ? tracer_->Record(service_, method_, call) : TraceIdIn(call.traceparent);

  const bool our_fault = absl::IsInternal(status);
  if (our_fault || logged_calls_ == LoggedCalls::kAll ||
      (logged_calls_ == LoggedCalls::kFailed && !status.ok())) {
    Log(our_fault ? LogLevel::kError : LogLevel::kInfo, "call",
        {{"method", method_},
         {"code", absl::StatusCodeToString(status.code())},
         {"reason", call.reason},
         {"error", status.message()},
         {"duration_us", call.duration / std::chrono::microseconds(1)},
         {"peer", call.peer},
         {"trace_id", trace_id},
         {"client_subject", call.client_subject}});
  }
}

prometheus::Counter& MethodTelemetry::Calls(absl::StatusCode code) {
  std::atomic<prometheus::Counter*>& counter = calls_[static_cast<size_t>(code)];
  if (counter == nullptr) counter = &metrics_.Calls(method_, absl::StatusCodeToString(code));
  return *counter;
}

}  // namespace matas
