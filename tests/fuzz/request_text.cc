#include "tests/fuzz/request_text.h"

#include <cstdint>
#include <string>
#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "google/protobuf/descriptor.h"

namespace matas {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using google::protobuf::Reflection;
using Halves = std::pair<std::string_view, std::string_view>;

void SetScalar(const FieldDescriptor* field, std::string_view text, Message& message) {
  const Reflection& reflection = *message.GetReflection();
  const auto put = [&](auto add, auto set, auto value) {
    (reflection.*(field->is_repeated() ? add : set))(&message, field, value);
  };
  int64_t number = 0;
  if (!absl::SimpleAtoi(text, &number)) number = std::ssize(text);
  switch (field->cpp_type()) {
    case FieldDescriptor::CPPTYPE_STRING: {
      std::string value = absl::StrReplaceAll(text, {{"|", "\n"}});
      return field->is_repeated() ? reflection.AddString(&message, field, std::move(value))
                                  : reflection.SetString(&message, field, std::move(value));
    }
    case FieldDescriptor::CPPTYPE_INT32:
      return put(&Reflection::AddInt32, &Reflection::SetInt32, static_cast<int32_t>(number));
    case FieldDescriptor::CPPTYPE_UINT32:
      return put(&Reflection::AddUInt32, &Reflection::SetUInt32, static_cast<uint32_t>(number));
    case FieldDescriptor::CPPTYPE_INT64:
      return put(&Reflection::AddInt64, &Reflection::SetInt64, number);
    case FieldDescriptor::CPPTYPE_ENUM:
      return put(&Reflection::AddEnumValue, &Reflection::SetEnumValue, static_cast<int>(number));
    case FieldDescriptor::CPPTYPE_BOOL:
      return put(&Reflection::AddBool, &Reflection::SetBool, number != 0);
    default:  // No request has a field of another type.
      return;
  }
}

void SetField(std::string_view path, std::string_view value, Message& request) {
  for (Message* message = &request; !path.empty();) {
    const auto [name, rest] = Halves(absl::StrSplit(path, absl::MaxSplits('.', 1)));
    const google::protobuf::Descriptor& type = *message->GetDescriptor();
    const FieldDescriptor* field = type.FindFieldByName(name);
    if (field == nullptr)
      field = type.field(static_cast<uint8_t>(path.front()) % type.field_count());
    if (field->message_type() == nullptr) return SetScalar(field, value, *message);

    const Reflection& reflection = *message->GetReflection();
    if (!field->is_repeated()) {
      message = reflection.MutableMessage(message, field);
    } else if (const int size = reflection.FieldSize(*message, field); rest.empty() || size == 0) {
      message = reflection.AddMessage(message, field);
    } else {
      message = reflection.MutableRepeatedMessage(message, field, size - 1);
    }
    path = rest;
  }
}

}  // namespace

void FillRequest(std::string_view lines, Message& request) {
  for (const std::string_view line : absl::StrSplit(lines, '\n')) {
    const auto [path, value] = Halves(absl::StrSplit(line, absl::MaxSplits(' ', 1)));
    SetField(path, value, request);
  }
}

}  // namespace matas
