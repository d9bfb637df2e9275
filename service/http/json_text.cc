#include "service/http/json_text.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "google/protobuf/json/json.h"
#include "google/protobuf/wrappers.pb.h"
#include "utf8_validity.h"

namespace matas::http {

std::string Printable(std::string_view text, size_t most_bytes) {
  std::string printable;
  for (std::string_view rest = text.substr(0, most_bytes); !rest.empty();) {
    const size_t valid = utf8_range::SpanStructurallyValid(rest);
    printable += valid > 0 ? rest.substr(0, valid) : "?";
    rest.remove_prefix(std::max<size_t>(valid, 1));
  }
  std::ranges::replace_if(printable, absl::ascii_iscntrl, '?');
  return text.size() > most_bytes ? printable + "…" : printable;
}

std::string JsonString(std::string_view text) {
  google::protobuf::StringValue value;
  value.set_value(text);
  std::string json;
  return google::protobuf::json::MessageToJsonString(value, &json).ok() ? json : "null";
}

std::string JsonList(const std::vector<std::string>& values) {
  return absl::StrCat("[", absl::StrJoin(values, ","), "]");
}

JsonObject& JsonObject::Add(std::string_view name, std::string_view json) {
  absl::StrAppend(&members_, members_.empty() ? "" : ",", JsonString(name), ":", json);
  return *this;
}

JsonObject& JsonObject::AddText(std::string_view name, std::string_view text) {
  return text.empty() ? *this : Add(name, JsonString(text));
}

std::string JsonObject::Json() const { return absl::StrCat("{", members_, "}"); }

}  // namespace matas::http
