#include "service/api/pgn/charset.h"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/charset.h"
#include "absl/strings/strip.h"
#include "core/pgn/line_counter.h"
#include "utf8_validity.h"

namespace matas {
namespace {

using namespace std::string_view_literals;  // NOLINT

using Converter = std::unique_ptr<void, decltype(&iconv_close)>;

// Null if there is no such encoding. iconv also takes options, such as "//IGNORE", which would drop
// text in silence, and names for the server's own encodings; neither is the caller's to choose.
Converter OpenConverter(const std::string& encoding) {
  static constexpr absl::CharSet kAllowed =
      absl::CharSet::AsciiAlphanumerics() | absl::CharSet("-_.:");
  const bool is_name = std::ranges::all_of(encoding, [](char c) { return kAllowed.contains(c); }) &&
                       encoding != "char" && encoding != "wchar_t";
  iconv_t converter = is_name ? iconv_open("UTF-8", encoding.c_str()) : nullptr;
  return {reinterpret_cast<intptr_t>(converter) == -1 ? nullptr : converter, iconv_close};
}

class IconvSource final : public TextSource {
 public:
  IconvSource(Converter converter, std::string_view bytes, size_t unit_bytes)
      : converter_(std::move(converter)), rest_(bytes), unit_bytes_(unit_bytes) {}

  bool AppendTo(std::string& text) override {
    const size_t before = text.size();
    text.resize(before + kPieceBytes);
    char* out = text.data() + before;
    size_t room = kPieceBytes;
    while (!rest_.empty() && room > 0) {
      char* in = const_cast<char*>(rest_.data());
      size_t left = rest_.size();
      iconv(converter_.get(), &in, &left, &out, &room);
      rest_.remove_prefix(rest_.size() - left);
      if (left == 0 || room == 0 || errno == E2BIG) break;
      *out++ = '\xff';
      --room;
      rest_.remove_prefix(std::min(unit_bytes_, left));
    }
    // Some converters hold a letter back, in case an accent follows.
    if (rest_.empty()) iconv(converter_.get(), nullptr, nullptr, &out, &room);
    text.resize(before + kPieceBytes - room);
    return text.size() > before;
  }

 private:
  Converter converter_;
  std::string_view rest_;
  size_t unit_bytes_;  // To skip after a fault, so that what follows is still aligned.
};

size_t UnitBytes(std::string_view encoding) {
  if (encoding.starts_with("utf-16") || encoding.starts_with("ucs-2")) return 2;
  return encoding.starts_with("utf-32") || encoding.starts_with("ucs-4") ? 4 : 1;
}

// Removes the mark and returns its encoding; empty if there is none.
std::string_view TakeByteOrderMark(std::string_view& bytes) {
  static constexpr std::pair<std::string_view, std::string_view> kMarks[] = {
      {"\xef\xbb\xbf", "utf-8"},
      {"\xff\xfe\0\0"sv, "utf-32le"},
      {"\0\0\xfe\xff"sv, "utf-32be"},
      {"\xff\xfe", "utf-16le"},
      {"\xfe\xff", "utf-16be"}};
  for (const auto& [mark, encoding] : kMarks) {
    if (absl::ConsumePrefix(&bytes, mark)) return encoding;
  }
  return {};
}

std::optional<FallbackEncoding> FallbackFor(std::string_view bytes, Language language) {
  const size_t valid = utf8_range::SpanStructurallyValid(bytes);
  if (valid == bytes.size()) return std::nullopt;
  LineCounter lines;
  lines.Count(bytes.substr(0, valid));
  return FallbackEncoding{language == Language::kLithuanian ? "windows-1257" : "windows-1252",
                          static_cast<uint8_t>(bytes[valid]), lines.location()};
}

}  // namespace

std::optional<DecodedText> Decode(std::string_view bytes, std::string_view encoding,
                                  Language language) {
  std::string name = absl::AsciiStrToLower(absl::StripAsciiWhitespace(encoding));
  // Common spellings that libiconv lacks.
  if (name == "utf8" || name == "utf-8-sig") name = "utf-8";
  if (name == "latin-1") name = "iso-8859-1";
  if (!name.empty() && !OpenConverter(name)) return std::nullopt;

  if (const std::string_view marked = TakeByteOrderMark(bytes); !marked.empty()) name = marked;
  const auto fallback = name.empty() ? FallbackFor(bytes, language) : std::nullopt;
  if (name.empty()) name = fallback ? fallback->encoding : "utf-8";
  if (name == "utf-8") return DecodedText{name, std::make_unique<Utf8Source>(bytes)};
  Converter converter = OpenConverter(name);
  if (!converter) return std::nullopt;
  return DecodedText{
      name, std::make_unique<IconvSource>(std::move(converter), bytes, UnitBytes(name)), fallback};
}

}  // namespace matas
