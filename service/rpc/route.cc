#include "service/rpc/route.h"

#include <optional>
#include <string>

#include "absl/strings/str_cat.h"
#include "service/errors/errors.h"

namespace matas {

grpc::Status Route::Conclude(grpc::CallbackServerContext& context, const absl::Status& status,
                             std::chrono::steady_clock::time_point arrival) {
  const std::chrono::nanoseconds took = std::chrono::steady_clock::now() - arrival;
  metrics.CountCall(status.code(), took);

  const bool our_fault = absl::IsInternal(status);
  if (our_fault || logged_calls == LoggedCalls::kAll ||
      (logged_calls == LoggedCalls::kFailed && !status.ok())) {
    Log(our_fault ? LogLevel::kError : LogLevel::kInfo, "call",
        {{"method", name},
         {"code", absl::StatusCodeToString(status.code())},
         {"reason", ReasonOf(status)},
         {"error", status.message()},
         {"duration_us", took / std::chrono::microseconds(1)},
         {"peer", context.peer()}});
  }

  if (status.ok()) return grpc::Status::OK;
  if (const std::optional<absl::Duration> delay = RetryDelayOf(status)) {
    context.AddTrailingMetadata("grpc-retry-pushback-ms",
                                absl::StrCat(absl::ToInt64Milliseconds(*delay)));
  }
  return {static_cast<grpc::StatusCode>(status.code()), std::string(status.message()),
          SerializeError(status)};
}

}  // namespace matas
