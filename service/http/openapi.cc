#include "service/http/openapi.h"

#include <cstddef>
#include <map>
#include <span>
#include <vector>

#include "absl/log/absl_check.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "google/protobuf/descriptor.h"
#include "google/protobuf/descriptor.pb.h"
#include "service/http/commented_protos.h"
#include "service/http/json_text.h"

namespace matas::http {
namespace {

using google::protobuf::Descriptor;
using google::protobuf::EnumDescriptor;
using google::protobuf::FieldDescriptor;
using google::protobuf::MethodDescriptor;

constexpr std::string_view kErrorSchema =
    R"({"type":"object","required":["code"],"properties":{)"
    R"("code":{"type":"string","examples":["invalid_argument","unavailable"]},)"
    R"("message":{"type":"string","description":"The field and the cause, for developers."},)"
    R"("details":{"type":"array","items":{"type":"object","properties":{)"
    R"("type":{"type":"string","examples":["google.rpc.ErrorInfo"]},)"
    R"("value":{"type":"string","description":"The detail in binary, as unpadded base64."},)"
    R"("debug":{"type":"object","description":"The detail in JSON."}}}}}})";

constexpr std::string_view kTimeoutHeader =
    R"([{"name":"connect-timeout-ms","in":"header","schema":{"type":"integer","minimum":1},)"
    R"("description":"The deadline. A search answers with its best so far just before it."}])";

constexpr std::string_view kHealthPath =
    R"({"get":{"operationId":"Health","responses":{"200":{"description":"Serving."},)"
    R"("503":{"description":"Shutting down."}}}})";

template <typename Element>
std::string CommentOn(const Element& element) {
  google::protobuf::SourceLocation place;
  if (!element.GetSourceLocation(&place)) return "";
  const std::string lines = place.leading_comments + place.trailing_comments;
  return std::string(absl::StripAsciiWhitespace(absl::StrReplaceAll(lines, {{"\n ", "\n"}})));
}

JsonObject Typed(std::string_view type, std::string_view format = "") {
  return JsonObject().AddText("type", type).AddText("format", format);
}

JsonObject Reference(std::string_view name) {
  return JsonObject().AddText("$ref", absl::StrCat("#/components/schemas/", name));
}

JsonObject Content(std::string_view type, const JsonObject& schema) {
  return JsonObject().Add(type, JsonObject().Add("schema", schema));
}

// The schemas of the types that have been referred to, by their full names.
class Schemas {
 public:
  JsonObject Refer(const Descriptor& type) {
    if (type.well_known_type() == Descriptor::WELLKNOWNTYPE_DURATION) {
      return Typed("string").AddText("pattern", R"(^-?[0-9]+(\.[0-9]{1,9})?s$)");
    }
    const auto [entry, is_new] = schemas_.try_emplace(std::string(type.full_name()));
    if (is_new) entry->second = Define(type);
    return Reference(type.full_name());
  }

  JsonObject All() const {
    JsonObject all;
    for (const auto& [name, schema] : schemas_) all.Add(name, schema);
    return all.Add("connect.Error", kErrorSchema);
  }

 private:
  JsonObject Define(const Descriptor& type) {
    JsonObject properties;
    for (int i = 0; i < type.field_count(); ++i) {
      const FieldDescriptor& field = *type.field(i);
      std::string comment = CommentOn(field);
      if (const auto* choice = field.real_containing_oneof()) {
        absl::StrAppend(&comment, comment.empty() ? "" : "\n\n", "One of the alternatives for `",
                        choice->name(), "`. ", CommentOn(*choice));
      }
      properties.Add(field.json_name(),
                     OfField(field).AddText("description", absl::StripAsciiWhitespace(comment)));
    }
    return Typed("object").AddText("description", CommentOn(type)).Add("properties", properties);
  }

  JsonObject Refer(const EnumDescriptor& type) {
    std::vector<std::string> names;
    std::string comment = CommentOn(type) + "\n";
    for (int i = 0; i < type.value_count(); ++i) {
      const std::string_view name = type.value(i)->name();
      names.push_back(JsonString(name));
      const std::string meaning = CommentOn(*type.value(i));
      if (!meaning.empty()) absl::StrAppend(&comment, "\n- `", name, "`: ", meaning);
    }
    schemas_[std::string(type.full_name())] =
        Typed("string")
            .AddText("description", absl::StripAsciiWhitespace(comment))
            .Add("enum", JsonList(names));
    return Reference(type.full_name());
  }

  JsonObject OfField(const FieldDescriptor& field) {
    if (field.is_map()) {
      return Typed("object").Add("additionalProperties",
                                 OfValue(*field.message_type()->map_value()));
    }
    return field.is_repeated() ? Typed("array").Add("items", OfValue(field)) : OfValue(field);
  }

  JsonObject OfValue(const FieldDescriptor& field) {
    switch (field.cpp_type()) {
      case FieldDescriptor::CPPTYPE_MESSAGE:
        return Refer(*field.message_type());
      case FieldDescriptor::CPPTYPE_ENUM:
        return Refer(*field.enum_type());
      case FieldDescriptor::CPPTYPE_BOOL:
        return Typed("boolean");
      case FieldDescriptor::CPPTYPE_INT32:
      case FieldDescriptor::CPPTYPE_UINT32:
        return Typed("integer", field.cpp_type_name());
      case FieldDescriptor::CPPTYPE_INT64:
      case FieldDescriptor::CPPTYPE_UINT64:
        // Either is read, and a string is written.
        return JsonObject()
            .Add("type", R"(["string","integer"])")
            .AddText("format", field.cpp_type_name());
      case FieldDescriptor::CPPTYPE_FLOAT:
      case FieldDescriptor::CPPTYPE_DOUBLE:
        return Typed("number", field.cpp_type_name());
      case FieldDescriptor::CPPTYPE_STRING:
        if (field.type() == FieldDescriptor::TYPE_STRING) return Typed("string");
        return Typed("string", "byte").AddText("contentEncoding", "base64");
    }
    __builtin_unreachable();
  }

  std::map<std::string, JsonObject> schemas_;
};

JsonObject Operation(const MethodDescriptor& method, Schemas& schemas) {
  const bool streams = method.server_streaming();
  JsonObject success;
  success
      .AddText("description", streams ? R"(One reply a line. An error after the first reply is a )"
                                        R"(last line {"error": ...}.)"
                                      : "The reply.")
      .Add("content", Content(streams ? "application/x-ndjson" : "application/json",
                              schemas.Refer(*method.output_type())));
  JsonObject failure;
  failure.AddText("description", "An error.")
      .Add("content", Content("application/json", Reference("connect.Error")));
  JsonObject request;
  request.Add("required", "true")
      .Add("content", Content("application/json", schemas.Refer(*method.input_type())));
  return JsonObject()
      .AddText("operationId", method.name())
      .Add("tags", JsonList({JsonString(method.service()->name())}))
      .AddText("description", CommentOn(method))
      .Add("parameters", kTimeoutHeader)
      .Add("requestBody", request)
      .Add("responses", JsonObject().Add("200", success).Add("default", failure));
}

}  // namespace

std::string DescribeAsOpenApi(const Runtime::Methods& methods, std::string_view version) {
  // The descriptors in generated code have no comments.
  const std::span<const std::byte> bytes = CommentedProtos();
  google::protobuf::FileDescriptorSet files;
  ABSL_CHECK(files.ParseFromArray(bytes.data(), static_cast<int>(bytes.size())));
  google::protobuf::DescriptorPool pool;
  for (const auto& file : files.file()) ABSL_CHECK(pool.BuildFile(file) != nullptr);

  Schemas schemas;
  JsonObject paths;
  std::map<std::string_view, std::string> services;
  for (const auto& [path, served] : methods) {
    const MethodDescriptor* const method =
        pool.FindMethodByName(absl::StrCat(served.method.service, ".", served.method.name));
    ABSL_CHECK(method != nullptr) << path;
    paths.Add(path, JsonObject().Add("post", Operation(*method, schemas)));
    services[method->service()->name()] = CommentOn(*method->service());
  }
  std::vector<std::string> tags;
  tags.reserve(services.size());
  for (const auto& [name, comment] : services) {
    tags.push_back(JsonObject().AddText("name", name).AddText("description", comment).Json());
  }
  return JsonObject()
      .AddText("openapi", "3.1.0")
      .Add("info", JsonObject().AddText("title", "Matas").AddText("version", version))
      .Add("tags", JsonList(tags))
      .Add("paths", paths.Add("/healthz", kHealthPath))
      .Add("components", JsonObject().Add("schemas", schemas.All()))
      .Json();
}

}  // namespace matas::http
