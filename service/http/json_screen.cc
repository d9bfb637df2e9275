#include "service/http/json_screen.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "absl/status/status_macros.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "service/http/printable.h"
#include "service/runtime/errors.h"
#include "service/runtime/message_limits.h"

namespace matas::http {
namespace {

using google::protobuf::Descriptor;
using google::protobuf::FieldDescriptor;

// The API has no recursive message, and nests nowhere near this deep.
constexpr size_t kMaxDepth = 32;
// Of anything but a string or bytes: a name, a number, an enum value or a duration.
constexpr size_t kMaxWordBytes = 256;

bool IsPunctuation(char c) {
  return c == '{' || c == '}' || c == '[' || c == ']' || c == ',' || c == ':';
}

// Takes a string with its quotes, a punctuation mark or a bare word, and the space after it.
std::string_view TakeToken(std::string_view& json) {
  size_t end = 1;
  if (json.front() == '"') {
    while (end < json.size() && json[end] != '"') end += json[end] == '\\' ? 2 : 1;
    end = std::min(end + 1, json.size());
  } else if (!IsPunctuation(json.front())) {
    while (end < json.size() && !IsPunctuation(json[end]) && json[end] != '"' &&
           !absl::ascii_isspace(json[end])) {
      ++end;
    }
  }
  const std::string_view token = json.substr(0, end);
  json = absl::StripLeadingAsciiWhitespace(json.substr(end));
  return token;
}

const FieldDescriptor* FindField(const Descriptor& type, std::string_view name) {
  const FieldDescriptor* const field = type.FindFieldByName(name);
  return field != nullptr ? field : type.FindFieldByCamelcaseName(name);
}

class JsonValidator {
 public:
  JsonValidator(const Descriptor& type, ListLimit list_limit)
      : root_(type), list_limit_(list_limit) {}

  absl::Status Read(std::string_view json) {
    json = absl::StripLeadingAsciiWhitespace(json);
    while (!json.empty()) {
      const std::string_view token = TakeToken(json);
      if (token == "}" || token == "]") {
        if (!levels_.empty()) levels_.pop_back();
      } else if (token.starts_with('"') && json.starts_with(':') && !levels_.empty() &&
                 !levels_.back().is_list) {
        ABSL_RETURN_IF_ERROR(Key(token.substr(1, token.size() - 2)));
      } else if (token != "," && token != ":") {
        ABSL_RETURN_IF_ERROR(Value(token));
      }
    }
    return absl::OkStatus();
  }

 private:
  // An open object or list. Null descriptors stand for what the schema does not explain.
  struct Level {
    bool is_list = false;
    const Descriptor* type = nullptr;        // Of an object.
    const FieldDescriptor* field = nullptr;  // Whose value comes next.
    std::string_view key{};
    int room = kMaxRequestEntries;  // In a list.
    int entries = 0;
  };

  absl::Status Key(std::string_view key) {
    Level& level = levels_.back();
    level.key = key;
    level.field = level.type == nullptr ? nullptr : FindField(*level.type, key);
    // With an escape it may be a field's name after all.
    if (level.type != nullptr && level.field == nullptr && !absl::StrContains(key, '\\')) {
      return InvalidField(Path(), absl::StrCat(level.type->full_name(), " has no such field"));
    }
    // Protobuf lets a name come any number of times if its value is null.
    if (level.type != nullptr && ++level.entries > level.type->field_count()) {
      return InvalidField(Path(), "a name is repeated in this JSON object");
    }
    return key.size() > kMaxWordBytes ? TooLong() : absl::OkStatus();
  }

  absl::Status Value(std::string_view token) {
    if (!levels_.empty() && levels_.back().is_list) {
      Level& list = levels_.back();
      if (++list.entries > list.room) return LimitExceeded(Path(), list.room, "entries");
      if (++entries_ > kMaxRequestEntries) {
        return LimitExceeded(Path(), kMaxRequestEntries, "list entries in one request");
      }
    }
    const FieldDescriptor* const field = levels_.empty() ? nullptr : levels_.back().field;
    if (token == "{" || token == "[") return Open(token == "[", field);
    if (field != nullptr && token.size() >= 2 && token.starts_with('"')) {
      if (field->cpp_type() == FieldDescriptor::CPPTYPE_STRING) return absl::OkStatus();
      if (field->enum_type() != nullptr && token.size() <= kMaxWordBytes) {
        return EnumValue(*field->enum_type(), token.substr(1, token.size() - 2));
      }
    }
    return token.size() > kMaxWordBytes ? TooLong() : absl::OkStatus();
  }

  // Protobuf's error for an unknown name does not say where it is.
  absl::Status EnumValue(const google::protobuf::EnumDescriptor& type,
                         std::string_view name) const {
    int number = 0;
    if (type.FindValueByName(name) != nullptr || absl::SimpleAtoi(name, &number) ||
        absl::StrContains(name, '\\')) {
      return absl::OkStatus();
    }
    std::string cause = absl::StrCat("'", Printable(name), "' is not one of ");
    for (int i = 0; i < type.value_count(); ++i) {
      absl::StrAppend(&cause, i == 0 ? "" : ", ", type.value(i)->name());
    }
    return InvalidField(Path(), cause);
  }

  absl::Status Open(bool is_list, const FieldDescriptor* field) {
    if (levels_.size() == kMaxDepth) return InvalidField(Path(), "the JSON is nested too deeply");
    Level level = {.is_list = is_list};
    if (is_list) {
      level.field = field;
      if (field != nullptr && list_limit_ != nullptr) level.room = list_limit_(*field);
    } else if (levels_.empty()) {
      level.type = &root_;
    } else if (field != nullptr && !field->is_map()) {
      level.type = field->message_type();
    }
    levels_.push_back(level);
    return absl::OkStatus();
  }

  absl::Status TooLong() const { return InvalidField(Path(), "too long for its type"); }

  std::string Path() const {
    std::string path;
    for (const Level& level : levels_) {
      if (!level.key.empty()) absl::StrAppend(&path, path.empty() ? "" : ".", Printable(level.key));
    }
    return path.empty() ? "request" : Printable(path, 200);
  }

  const Descriptor& root_;
  const ListLimit list_limit_;
  std::vector<Level> levels_;
  int entries_ = 0;
};

}  // namespace

absl::Status ScreenJson(std::string_view json, const Descriptor& type, ListLimit list_limit) {
  return JsonValidator(type, list_limit).Read(json);
}

}  // namespace matas::http
