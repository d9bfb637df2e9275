#include "service/runtime/errors.h"

#include <algorithm>

#include "absl/random/random.h"
#include "absl/strings/cord.h"
#include "absl/strings/str_cat.h"
#include "google/protobuf/util/time_util.h"
#include "google/rpc/error_details.pb.h"
#include "google/rpc/status.pb.h"

namespace matas {
namespace {

using google::protobuf::util::TimeUtil;

std::string TypeUrl(const google::protobuf::Message& detail) {
  return absl::StrCat("type.googleapis.com/", detail.GetTypeName());
}

// The jitter keeps callers who were turned away together from coming back together.
absl::Status Unavailable(std::string_view reason, std::string_view message, int least_ms,
                         int most_ms) {
  thread_local absl::InsecureBitGen chance;
  absl::Status error = MakeError(absl::StatusCode::kUnavailable, reason, message);
  google::rpc::RetryInfo retry;
  *retry.mutable_retry_delay() =
      TimeUtil::MillisecondsToDuration(absl::Uniform(chance, least_ms, most_ms));
  AddDetail(retry, error);
  return error;
}

}  // namespace

absl::Status InvalidField(std::string_view field, std::string_view cause) {
  return FieldError("INVALID_FIELD", field, cause);
}

absl::Status LimitExceeded(std::string_view field, int64_t limit, std::string_view unit) {
  return FieldError("LIMIT_EXCEEDED", field,
                    absl::StrCat("more than the limit of ", limit, " ", unit),
                    {{"limit", absl::StrCat(limit)}});
}

absl::Status Overloaded(std::string_view cause) {
  return Unavailable("OVERLOADED", absl::StrCat("the server is overloaded: ", cause), 100, 500);
}

absl::Status ShuttingDown() {
  return Unavailable("SHUTTING_DOWN", "the server is shutting down; another may answer", 10, 100);
}

absl::Status MakeError(absl::StatusCode code, std::string_view reason, std::string_view message,
                       ErrorMetadata metadata) {
  google::rpc::ErrorInfo info;
  info.set_domain("matas");
  info.set_reason(reason);
  for (const auto& [key, value] : metadata) (*info.mutable_metadata())[key] = value;
  absl::Status error(code, message);
  AddDetail(info, error);
  return error;
}

absl::Status FieldError(std::string_view reason, std::string_view field, std::string_view cause,
                        ErrorMetadata metadata) {
  absl::Status error = MakeError(absl::StatusCode::kInvalidArgument, reason,
                                 absl::StrCat(field, ": ", cause), metadata);
  google::rpc::BadRequest request;
  google::rpc::BadRequest::FieldViolation& violation = *request.add_field_violations();
  violation.set_field(field);
  violation.set_description(cause);
  AddDetail(request, error);
  return error;
}

void AddDetail(const google::protobuf::Message& detail, absl::Status& error) {
  error.SetPayload(TypeUrl(detail), detail.SerializeAsCord());
}

void AddLocalizedMessage(std::string_view locale, std::string_view message, absl::Status& error) {
  google::rpc::LocalizedMessage localized;
  localized.set_locale(locale);
  localized.set_message(message);
  AddDetail(localized, error);
}

bool FindDetail(const absl::Status& error, google::protobuf::Message& detail) {
  const std::optional<absl::Cord> payload = error.GetPayload(TypeUrl(detail));
  return payload && detail.ParseFromString(*payload);
}

std::string ReasonOf(const absl::Status& error) {
  google::rpc::ErrorInfo info;
  return FindDetail(error, info) ? info.reason() : "";
}

std::optional<absl::Duration> RetryDelayOf(const absl::Status& error) {
  google::rpc::RetryInfo retry;
  if (!FindDetail(error, retry)) return std::nullopt;
  return absl::Milliseconds(TimeUtil::DurationToMilliseconds(retry.retry_delay()));
}

std::string SerializeError(const absl::Status& error) {
  google::rpc::Status status;
  status.set_code(error.raw_code());
  status.set_message(error.message());
  error.ForEachPayload([&status](std::string_view type_url, const absl::Cord& payload) {
    google::protobuf::Any& detail = *status.add_details();
    detail.set_type_url(type_url);
    detail.set_value(std::string(payload));
  });
  // Abseil lists payloads in no fixed order, and callers expect the same error twice.
  std::sort(status.mutable_details()->pointer_begin(), status.mutable_details()->pointer_end(),
            [](const google::protobuf::Any* a, const google::protobuf::Any* b) {
              return std::pair(!a->Is<google::rpc::ErrorInfo>(), a->type_url()) <
                     std::pair(!b->Is<google::rpc::ErrorInfo>(), b->type_url());
            });
  return status.SerializeAsString();
}

}  // namespace matas
