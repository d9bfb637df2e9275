#include "service/base/json_string.h"

#include "google/protobuf/json/json.h"
#include "google/protobuf/wrappers.pb.h"
#include "utf8_validity.h"

namespace matas {

std::string ValidUtf8(std::string_view bytes) {
  std::string text(bytes);
  for (size_t at = 0; (at += utf8_range::SpanStructurallyValid(bytes.substr(at))) < bytes.size();) {
    text[at++] = '?';
  }
  return text;
}

std::string JsonString(std::string_view text) {
  google::protobuf::StringValue value;
  value.set_value(text);
  std::string json;
  return google::protobuf::json::MessageToJsonString(value, &json).ok() ? json : "null";
}

}  // namespace matas
