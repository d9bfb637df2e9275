#include "service/http/json_text.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"

namespace matas::http {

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
