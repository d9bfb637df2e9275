#ifndef SERVICE_HTTP_JSON_TEXT_H_
#define SERVICE_HTTP_JSON_TEXT_H_

#include <string>
#include <string_view>
#include <vector>

#include "service/base/json_string.h"

// Writes the JSON that is no protobuf message: errors and the OpenAPI document.

namespace matas::http {

std::string JsonList(const std::vector<std::string>& values);

// Keeps its members in the order given.
class JsonObject {
 public:
  JsonObject& Add(std::string_view name, std::string_view json);
  JsonObject& Add(std::string_view name, const JsonObject& object) {
    return Add(name, object.Json());
  }
  // Leaves out an empty text.
  JsonObject& AddText(std::string_view name, std::string_view text);

  std::string Json() const;

 private:
  std::string members_;
};

}  // namespace matas::http

#endif  // SERVICE_HTTP_JSON_TEXT_H_
