#ifndef SERVICE_TELEMETRY_OTLP_TRACER_H_
#define SERVICE_TELEMETRY_OTLP_TRACER_H_

#include <memory>
#include <string_view>

#include "absl/status/statusor.h"
#include "service/telemetry/call_record.h"

namespace matas {

// A tracer that exports over OTLP as the standard OTEL_* variables say, or null if they do not turn
// it on. The error names the variable. Destroying it waits a second at most for the last spans.
absl::StatusOr<std::unique_ptr<Tracer>> TracerFromEnvironment(std::string_view version);

}  // namespace matas

#endif  // SERVICE_TELEMETRY_OTLP_TRACER_H_
