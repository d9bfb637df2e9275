#include "service/http/json_codec.h"

#include <string_view>
#include <utility>

#include "absl/status/status_macros.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "google/protobuf/arena.h"
#include "google/protobuf/json/json.h"
#include "service/http/json_screen.h"
#include "service/http/json_text.h"
#include "service/http/printable.h"
#include "service/runtime/errors.h"
#include "service/runtime/invocation.h"
#include "service/runtime/message_limits.h"

namespace matas::http {
namespace {

using google::protobuf::Descriptor;
using google::protobuf::Message;

// RFC 8259 lets a parser ignore it, and editors on Windows write it.
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

// Protobuf says "invalid JSON in TYPE @ PATH: FIELD TYPE, near 1:9 (offset 8): CAUSE", with spaces
// added at random. Any other wording is passed on whole.
absl::Status Explain(const absl::Status& error, const Descriptor& type) {
  std::string text = Printable(error.message(), 500);
  absl::RemoveExtraAsciiWhitespace(&text);
  std::string_view rest = text;
  if (!absl::ConsumePrefix(&rest, absl::StrCat("invalid JSON in ", type.full_name()))) {
    return InvalidField("request", absl::StrCat("invalid JSON: ", rest));
  }
  if (!absl::ConsumePrefix(&rest, " @ ")) {
    return InvalidField("request", absl::StrCat("invalid JSON", rest));
  }
  const std::pair<std::string_view, std::string_view> parts =
      absl::StrSplit(rest, absl::MaxSplits(": ", 1));
  return InvalidField(parts.first, absl::StrCat("invalid JSON for ", parts.second));
}

}  // namespace

absl::Status JsonCodec::ToBinary(const Descriptor& type, std::string& request) const {
  const std::string_view json = absl::StripPrefix(request, kByteOrderMark);
  if (json.empty()) return InvalidField("request", "missing; in JSON, an empty message is {}");
  const auto screen = [&] { return ScreenJson(json, type, method_.list_limit); };
  if (json.size() > kSmallRequestBytes) {
    ABSL_RETURN_IF_ERROR(screen());
  }
  google::protobuf::Arena arena;
  Message* const message = method_.request_prototype->New(&arena);
  // The screen relies on this too: it knows no strings in single quotes.
  const google::protobuf::json::ParseOptions strict = {.allow_legacy_nonconformant_behavior =
                                                           false};
  if (const absl::Status parsed = JsonStringToMessage(json, message, strict); !parsed.ok()) {
    ABSL_RETURN_IF_ERROR(screen());
    return Explain(parsed, type);
  }
  std::string().swap(request);  // Frees it first.
  request = message->SerializeAsString();
  return absl::OkStatus();
}

absl::StatusOr<std::string> JsonCodec::Write(const Message& reply) const {
  if (reply.ByteSizeLong() > kMaxReplyBytes) return Codec::Write(reply).status();
  std::string json;
  if (!google::protobuf::json::MessageToJsonString(reply, &json).ok()) {
    return absl::InternalError("the reply has no JSON form");
  }
  return json;
}

}  // namespace matas::http
