#include "service/runtime/request_screen.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status_macros.h"
#include "absl/strings/str_join.h"
#include "google/protobuf/io/coded_stream.h"
#include "google/protobuf/wire_format_lite.h"
#include "service/runtime/errors.h"
#include "service/runtime/message_limits.h"
#include "utf8_validity.h"

namespace matas {
namespace {

using google::protobuf::Descriptor;
using google::protobuf::FieldDescriptor;
using google::protobuf::internal::WireFormatLite;

// A byte of a packed list becomes at most 8 in memory, which is about a tenth of a message.
constexpr int kPackedBytesPerEntry = 8;

class WireValidator {
 public:
  WireValidator(std::string_view bytes, ListLimit list_limit)
      : input_(reinterpret_cast<const uint8_t*>(bytes.data()), static_cast<int>(bytes.size())),
        bytes_(bytes),
        list_limit_(list_limit) {}

  int entries() const { return entries_; }

  // The API has no recursive message, so its schema bounds the depth.
  absl::Status Message(const Descriptor& type) {  // NOLINT(misc-no-recursion)
    const FieldDescriptor* previous = nullptr;
    int run = 0;
    while (const uint32_t tag = input_.ReadTag()) {
      const FieldDescriptor* field = type.FindFieldByNumber(WireFormatLite::GetTagFieldNumber(tag));
      if (field == nullptr || !Fits(*field, tag)) {
        ABSL_RETURN_IF_ERROR(Unknown(tag));
        continue;
      }
      path_.push_back(field->name());
      run = field == previous ? run + 1 : 1;
      previous = field;
      if (field->is_repeated()) {
        const int limit = list_limit_ != nullptr ? list_limit_(*field) : kMaxRequestEntries;
        if (run > limit) return LimitExceeded(Path(), limit, "entries");
        ABSL_RETURN_IF_ERROR(Count(1));
      }
      ABSL_RETURN_IF_ERROR(Value(*field, tag));
      path_.pop_back();
    }
    return input_.ConsumedEntireMessage() ? absl::OkStatus() : Malformed();
  }

 private:
  static bool IsDelimited(uint32_t tag) {
    return WireFormatLite::GetTagWireType(tag) == WireFormatLite::WIRETYPE_LENGTH_DELIMITED;
  }

  // Protobuf keeps a value of another wire type than its field's as an unknown field.
  static bool Fits(const FieldDescriptor& field, uint32_t tag) {
    const auto type = static_cast<WireFormatLite::FieldType>(field.type());
    return WireFormatLite::GetTagWireType(tag) == WireFormatLite::WireTypeForFieldType(type) ||
           (field.is_packable() && IsDelimited(tag));
  }

  // An unknown group is built field by field, and may have one for every two bytes.
  absl::Status Unknown(uint32_t tag) {
    if (WireFormatLite::GetTagWireType(tag) != WireFormatLite::WIRETYPE_START_GROUP) {
      return WireFormatLite::SkipField(&input_, tag) ? Count(1) : Malformed();
    }
    const int start = input_.CurrentPosition();
    if (!WireFormatLite::SkipField(&input_, tag)) return Malformed();
    return Count(1 + (input_.CurrentPosition() - start) / 2);
  }

  absl::Status Value(const FieldDescriptor& field, uint32_t tag) {  // NOLINT(misc-no-recursion)
    if (!IsDelimited(tag)) {
      return WireFormatLite::SkipField(&input_, tag) ? absl::OkStatus() : Malformed();
    }
    int size = 0;
    if (!input_.ReadVarintSizeAsInt(&size) || size > kMaxRequestBytes) return Malformed();
    if (field.type() == FieldDescriptor::TYPE_MESSAGE) {
      const int end = input_.CurrentPosition() + size;
      const auto outer = input_.PushLimit(size);
      ABSL_RETURN_IF_ERROR(Message(*field.message_type()));
      input_.PopLimit(outer);
      return input_.CurrentPosition() == end ? absl::OkStatus() : Malformed();
    }
    const int start = input_.CurrentPosition();
    if (!input_.Skip(size)) return Malformed();
    if (field.type() == FieldDescriptor::TYPE_STRING &&
        !utf8_range::IsStructurallyValid(bytes_.substr(start, size))) {
      return InvalidField(Path(), "not valid UTF-8");
    }
    return field.is_packable() ? Count(size / kPackedBytesPerEntry) : absl::OkStatus();
  }

  absl::Status Count(int entries) {
    entries_ += entries;
    if (entries_ <= kMaxRequestEntries) return absl::OkStatus();
    return LimitExceeded(Path(), kMaxRequestEntries, "list entries in one request");
  }

  std::string Path() const { return path_.empty() ? "request" : absl::StrJoin(path_, "."); }
  absl::Status Malformed() const { return InvalidField(Path(), "not valid protobuf"); }

  google::protobuf::io::CodedInputStream input_;
  const std::string_view bytes_;
  const ListLimit list_limit_;
  std::vector<std::string_view> path_;
  int entries_ = 0;
};

}  // namespace

absl::StatusOr<int> ScreenRequest(std::string_view bytes, const Descriptor& type,
                                  ListLimit list_limit) {
  WireValidator validator(bytes, list_limit);
  ABSL_RETURN_IF_ERROR(validator.Message(type));
  return validator.entries();
}

}  // namespace matas
