#include "service/telemetry/otlp_tracer.h"

#include <array>
#include <chrono>
#include <cstdlib>
#include <string>
#include <utility>

#include "absl/base/no_destructor.h"
#include "absl/status/status_macros.h"
#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "opentelemetry/exporters/otlp/otlp_grpc_exporter_factory.h"
#include "opentelemetry/sdk/common/global_log_handler.h"
#include "opentelemetry/sdk/resource/resource.h"
#include "opentelemetry/sdk/trace/batch_span_processor_factory.h"
#include "opentelemetry/sdk/trace/batch_span_processor_options.h"
#include "opentelemetry/sdk/trace/exporter.h"
#include "opentelemetry/sdk/trace/processor.h"
#include "opentelemetry/sdk/trace/samplers/always_off_factory.h"
#include "opentelemetry/sdk/trace/samplers/always_on_factory.h"
#include "opentelemetry/sdk/trace/samplers/parent_factory.h"
#include "opentelemetry/sdk/trace/samplers/trace_id_ratio_factory.h"
#include "opentelemetry/sdk/trace/tracer_provider.h"
#include "opentelemetry/sdk/trace/tracer_provider_factory.h"
#include "opentelemetry/trace/propagation/http_trace_context.h"
#include "service/telemetry/log.h"

namespace matas {
namespace {

namespace otel = opentelemetry;
namespace sdk = opentelemetry::sdk::trace;
namespace internal_log = opentelemetry::sdk::common::internal_log;

otel::nostd::string_view View(std::string_view text) { return {text.data(), text.size()}; }

// In lower case, and empty if unset.
std::string Variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : absl::AsciiStrToLower(absl::StripAsciiWhitespace(value));
}

std::string ExporterVariable(std::string_view suffix) {
  const std::string own = Variable(absl::StrCat("OTEL_EXPORTER_OTLP_TRACES_", suffix).c_str());
  return own.empty() ? Variable(absl::StrCat("OTEL_EXPORTER_OTLP_", suffix).c_str()) : own;
}

// The C++ library does not read these two variables itself.
absl::StatusOr<std::unique_ptr<sdk::Sampler>> SamplerFromEnvironment() {
  const std::string variable = Variable("OTEL_TRACES_SAMPLER");
  std::string_view name = variable.empty() ? "parentbased_always_on" : std::string_view(variable);
  const bool follows_parent = absl::ConsumePrefix(&name, "parentbased_");

  std::unique_ptr<sdk::Sampler> sampler;
  if (name == "always_on") {
    sampler = sdk::AlwaysOnSamplerFactory::Create();
  } else if (name == "always_off") {
    sampler = sdk::AlwaysOffSamplerFactory::Create();
  } else if (name == "traceidratio") {
    const std::string argument = Variable("OTEL_TRACES_SAMPLER_ARG");
    double ratio = 1;
    if (!argument.empty() && !(absl::SimpleAtod(argument, &ratio) && ratio >= 0 && ratio <= 1)) {
      return absl::InvalidArgumentError(
          absl::StrCat("OTEL_TRACES_SAMPLER_ARG must be from 0 to 1, not '", argument, "'"));
    }
    sampler = sdk::TraceIdRatioBasedSamplerFactory::Create(ratio);
  } else {
    return absl::InvalidArgumentError(
        absl::StrCat("OTEL_TRACES_SAMPLER must be always_on, always_off or traceidratio, with or "
                     "without parentbased_ before it, not '",
                     variable, "'"));
  }
  return follows_parent ? sdk::ParentBasedSamplerFactory::Create(std::move(sampler))
                        : std::move(sampler);
}

class LibraryLog : public internal_log::LogHandler {
 public:
  void Handle(internal_log::LogLevel /*level*/, const char* /*file*/, int /*line*/,
              const char* message,
              const otel::sdk::common::AttributeMap& /*attributes*/) noexcept override {
    log_.Warn("cannot export spans", {{"error", message == nullptr ? "" : message}});
  }

 private:
  RateLimitedLog log_;
};

class TraceparentHeader : public otel::context::propagation::TextMapCarrier {
 public:
  explicit TraceparentHeader(std::string_view value) : value_(value) {}

  otel::nostd::string_view Get(otel::nostd::string_view key) const noexcept override {
    return key == "traceparent" ? View(value_) : "";
  }
  void Set(otel::nostd::string_view /*key*/, otel::nostd::string_view /*value*/) noexcept override {
  }

 private:
  const std::string_view value_;
};

// The codes that OpenTelemetry's conventions count as a server's fault.
bool IsServersFault(absl::StatusCode code) {
  using enum absl::StatusCode;
  return code == kUnknown || code == kDeadlineExceeded || code == kUnimplemented ||
         code == kInternal || code == kUnavailable || code == kDataLoss;
}

class OtlpTracer final : public Tracer {
 public:
  OtlpTracer(std::unique_ptr<sdk::TracerProvider> provider, std::string_view version)
      : provider_(std::move(provider)), tracer_(provider_->GetTracer("matas", View(version))) {}

  ~OtlpTracer() override {
    // Shutting the provider down would wait out every retry to a collector that is gone.
    if (provider_->ForceFlush(std::chrono::seconds(1))) return;
    static absl::NoDestructor<std::unique_ptr<sdk::TracerProvider>> abandoned;
    *abandoned = std::move(provider_);
  }

  std::string Record(std::string_view service, std::string_view method,
                     const CallRecord& call) override {
    otel::context::Context no_parent;
    otel::trace::StartSpanOptions options;
    options.kind = otel::trace::SpanKind::kServer;
    options.parent = otel::trace::propagation::HttpTraceContext().Extract(
        TraceparentHeader(call.traceparent), no_parent);
    options.start_system_time = std::chrono::system_clock::now() - call.duration;
    options.start_steady_time = std::chrono::steady_clock::now() - call.duration;

    const auto span = tracer_->StartSpan(absl::StrCat(service, "/", method), options);
    span->SetAttribute("rpc.service", View(service));
    span->SetAttribute("rpc.method", View(method));
    span->SetAttribute("rpc.grpc.status_code", call.status.raw_code());
    if (!call.reason.empty()) span->SetAttribute("matas.error_reason", View(call.reason));
    if (call.queue_wait) {
      span->SetAttribute("matas.queue_wait_us",
                         int64_t{*call.queue_wait / std::chrono::microseconds(1)});
    }
    if (call.searched_nodes > 0) span->SetAttribute("matas.nodes", call.searched_nodes);
    if (IsServersFault(call.status.code())) {
      span->SetStatus(otel::trace::StatusCode::kError, View(call.status.message()));
    }
    span->End();

    std::array<char, 32> trace_id = {};
    span->GetContext().trace_id().ToLowerBase16({trace_id.data(), trace_id.size()});
    return {trace_id.data(), trace_id.size()};
  }

 private:
  std::unique_ptr<sdk::TracerProvider> provider_;
  const otel::nostd::shared_ptr<otel::trace::Tracer> tracer_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<Tracer>> TracerFromEnvironment(std::string_view version) {
  const std::string exporter = Variable("OTEL_TRACES_EXPORTER");
  if (Variable("OTEL_SDK_DISABLED") == "true" || exporter == "none" ||
      (exporter.empty() && ExporterVariable("ENDPOINT").empty())) {
    return nullptr;
  }
  if (!exporter.empty() && exporter != "otlp") {
    return absl::InvalidArgumentError(
        absl::StrCat("OTEL_TRACES_EXPORTER must be otlp or none, not '", exporter, "'"));
  }
  // The exporter over HTTP would add 40 MB of libraries to the image.
  if (const std::string protocol = ExporterVariable("PROTOCOL");
      !protocol.empty() && protocol != "grpc") {
    return absl::InvalidArgumentError(
        absl::StrCat("OTEL_EXPORTER_OTLP_PROTOCOL must be grpc, not '", protocol, "'"));
  }
  ABSL_ASSIGN_OR_RETURN(std::unique_ptr<sdk::Sampler> sampler, SamplerFromEnvironment());

  internal_log::GlobalLogHandler::SetLogHandler(
      otel::nostd::shared_ptr<internal_log::LogHandler>(new LibraryLog));
  // What is given here would override the variables.
  otel::sdk::resource::ResourceAttributes resource = {{"service.version", View(version)}};
  if (Variable("OTEL_SERVICE_NAME").empty() &&
      Variable("OTEL_RESOURCE_ATTRIBUTES").find("service.name=") == std::string::npos) {
    resource.SetAttribute("service.name", "matas");
  }
  return std::make_unique<OtlpTracer>(
      sdk::TracerProviderFactory::Create(
          sdk::BatchSpanProcessorFactory::Create(
              otel::exporter::otlp::OtlpGrpcExporterFactory::Create(), {}),
          otel::sdk::resource::Resource::Create(resource), std::move(sampler)),
      version);
}

}  // namespace matas
