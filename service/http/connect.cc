#include "service/http/connect.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

#include "absl/status/status_macros.h"
#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/strip.h"
#include "google/protobuf/descriptor.h"
#include "google/protobuf/json/json.h"
#include "google/protobuf/message.h"
#include "google/rpc/status.pb.h"
#include "service/http/json_text.h"
#include "service/http/printable.h"
#include "service/runtime/errors.h"
#include "service/runtime/message_limits.h"

namespace matas::http {
namespace {

using Framing = Format::Framing;

constexpr std::string_view kJson = "application/json";

struct ContentType {
  std::string_view name;
  bool is_unary;
  Format format;
};
constexpr auto kContentTypes = std::to_array<ContentType>({
    {kJson, true, {Framing::kBare, true, kJson}},
    {"application/proto", true, {Framing::kBare, false, "application/proto"}},
    {kJson, false, {Framing::kLines, true, "application/x-ndjson"}},
    {"application/connect+json", false, {Framing::kEnvelopes, true, "application/connect+json"}},
    {"application/connect+proto", false, {Framing::kEnvelopes, false, "application/connect+proto"}},
});

struct Code {
  std::string_view name;
  int http_status;
};
// By absl::StatusCode.
constexpr auto kCodes = std::to_array<Code>({
    {"ok", 200},
    {"canceled", 499},
    {"unknown", 500},
    {"invalid_argument", 400},
    {"deadline_exceeded", 504},
    {"not_found", 404},
    {"already_exists", 409},
    {"permission_denied", 403},
    {"resource_exhausted", 429},
    {"failed_precondition", 400},
    {"aborted", 409},
    {"out_of_range", 400},
    {"unimplemented", 501},
    {"internal", 500},
    {"unavailable", 503},
    {"data_loss", 500},
    {"unauthenticated", 401},
});

const Code& CodeOf(const absl::Status& error) { return kCodes[static_cast<size_t>(error.code())]; }

// An envelope is a byte of flags, the message's size in four bytes, and the message.
constexpr size_t kEnvelopeBytes = 5;
constexpr char kEndOfStream = 2;

std::string EnvelopeHead(char flags, size_t size) {
  return {flags, static_cast<char>(size >> 24), static_cast<char>(size >> 16),
          static_cast<char>(size >> 8), static_cast<char>(size)};
}

std::string DetailJson(const google::protobuf::Any& detail) {
  const std::string_view name = absl::StripPrefix(detail.type_url(), "type.googleapis.com/");
  std::string value = absl::Base64Escape(detail.value());
  std::erase(value, '=');
  JsonObject object;
  object.AddText("type", name).Add("value", JsonString(value));

  const auto* type =
      google::protobuf::DescriptorPool::generated_pool()->FindMessageTypeByName(name);
  if (type == nullptr) return object.Json();
  const std::unique_ptr<google::protobuf::Message> message(
      google::protobuf::MessageFactory::generated_factory()->GetPrototype(type)->New());
  std::string debug;
  if (message->ParseFromString(detail.value()) &&
      google::protobuf::json::MessageToJsonString(*message, &debug).ok()) {
    object.Add("debug", debug);
  }
  return object.Json();
}

JsonObject ErrorJson(const absl::Status& error) {
  JsonObject object;
  object.AddText("code", CodeOf(error).name).AddText("message", error.message());
  google::rpc::Status status;
  if (!status.ParseFromString(SerializeError(error)) || status.details().empty()) return object;
  std::vector<std::string> details;
  for (const google::protobuf::Any& detail : status.details()) {
    details.push_back(DetailJson(detail));
  }
  return object.Add("details", JsonList(details));
}

absl::Status CheckUncompressed(std::string_view header, std::string_view coding) {
  if (coding.empty() || absl::EqualsIgnoreCase(coding, "identity")) return absl::OkStatus();
  return absl::UnimplementedError(
      absl::StrCat(header, ": '", Printable(coding), "' is not supported; only identity is"));
}

}  // namespace

std::optional<Format> FindFormat(std::string_view content_type, bool is_unary) {
  const std::string_view name =
      absl::StripAsciiWhitespace(content_type.substr(0, content_type.find(';')));
  for (const ContentType& type : kContentTypes) {
    if (type.is_unary == is_unary && absl::EqualsIgnoreCase(type.name, name)) return type.format;
  }
  return std::nullopt;
}

Response UnsupportedType(std::string_view content_type, bool is_unary) {
  std::vector<std::string_view> names;
  for (const ContentType& type : kContentTypes) {
    if (type.is_unary == is_unary) names.push_back(type.name);
  }
  Response response = ErrorResponse(
      absl::UnimplementedError(absl::StrCat("content-type: must be ", absl::StrJoin(names, " or "),
                                            ", not '", Printable(content_type), "'")),
      415);
  response.headers = absl::StrCat("accept-post: ", absl::StrJoin(names, ", "), "\r\n");
  return response;
}

absl::StatusOr<std::optional<std::chrono::milliseconds>> ReadCallHeaders(const RequestHead& head,
                                                                         const Format& format) {
  if (!head.connect_protocol_version.empty() && head.connect_protocol_version != "1") {
    return InvalidField("connect-protocol-version", "must be 1");
  }
  ABSL_RETURN_IF_ERROR(CheckUncompressed("content-encoding", head.content_encoding));
  ABSL_RETURN_IF_ERROR(
      CheckUncompressed("connect-content-encoding", head.connect_content_encoding));
  ABSL_RETURN_IF_ERROR(CheckBodySize(head.content_length, format));

  const std::string& timeout = head.connect_timeout_ms;
  if (timeout.empty()) return std::nullopt;
  int64_t milliseconds = 0;
  if (timeout.size() > 10 || !std::ranges::all_of(timeout, absl::ascii_isdigit) ||
      !absl::SimpleAtoi(timeout, &milliseconds)) {
    return InvalidField("connect-timeout-ms",
                        absl::StrCat("must be 1 to 10 digits, not '", Printable(timeout), "'"));
  }
  if (milliseconds == 0) return absl::DeadlineExceededError("connect-timeout-ms is 0");
  return std::chrono::milliseconds(milliseconds);
}

absl::Status CheckBodySize(uint64_t bytes, const Format& format) {
  const uint64_t framing = format.framing == Framing::kEnvelopes ? kEnvelopeBytes : 0;
  if (bytes <= kMaxRequestBytes + framing) return absl::OkStatus();
  return absl::ResourceExhaustedError(
      absl::StrCat("request: more than the limit of ", kMaxRequestBytes, " bytes"));
}

absl::Status Unframe(const Format& format, std::string& body) {
  if (format.framing != Framing::kEnvelopes) return absl::OkStatus();
  if (body.size() < kEnvelopeBytes ||
      !body.starts_with(EnvelopeHead(0, body.size() - kEnvelopeBytes))) {
    return InvalidField("request",
                        "must be one Connect envelope: a zero byte, the message's size in four "
                        "bytes, and the message");
  }
  body.erase(0, kEnvelopeBytes);
  return absl::OkStatus();
}

std::string FrameReply(const Format& format, std::string_view reply) {
  return format.framing == Framing::kLines ? absl::StrCat(reply, "\n")
                                           : absl::StrCat(EnvelopeHead(0, reply.size()), reply);
}

std::string FrameEnd(const Format& format, const absl::Status& status) {
  const std::string end = status.ok() ? "{}" : JsonObject().Add("error", ErrorJson(status)).Json();
  if (format.framing == Framing::kEnvelopes) return EnvelopeHead(kEndOfStream, end.size()) + end;
  return status.ok() ? "" : end + "\n";
}

Response WholeResponse(const Format& format, std::optional<std::string> reply,
                       const absl::Status& status) {
  if (format.framing == Framing::kEnvelopes) reply = FrameEnd(format, status);
  if (format.framing != Framing::kEnvelopes && !status.ok()) return ErrorResponse(status);
  return {.content_type = format.response_type, .body = MakeBody(std::move(reply).value_or(""))};
}

Response ErrorResponse(const absl::Status& error, std::optional<int> http_status) {
  Response response = {.status = http_status.value_or(CodeOf(error).http_status),
                       .content_type = kJson,
                       .body = MakeBody(ErrorJson(error).Json())};
  if (const std::optional<absl::Duration> delay = RetryDelayOf(error)) {
    const int64_t seconds = absl::ToInt64Seconds(absl::Ceil(*delay, absl::Seconds(1)));
    response.headers = absl::StrCat("retry-after: ", seconds, "\r\n");
  }
  return response;
}

}  // namespace matas::http
