#include "core/pgn/tags.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/charset.h"
#include "core/notation/characters.h"

namespace matas {
namespace {

constexpr absl::CharSet kNameCharacters =
    absl::CharSet::AsciiAlphanumerics() | absl::CharSet("_+#=:-");

bool IsLineBreak(char byte) { return byte == '\n' || byte == '\r'; }

// Removes the next character if its plain form is `wanted`.
inline bool Take(std::string_view& text, char32_t wanted) {
  std::string_view rest = text;
  if (rest.empty() || IsLineBreak(rest.front()) || TakePlainCharacter(rest) != wanted) return false;
  text = rest;
  return true;
}

void SkipSpaces(std::string_view& text) {
  while (Take(text, ' ')) {
  }
}

// Takes `[Name "` and returns the name; it is empty if the text starts otherwise.
std::string_view TakeOpening(std::string_view& text) {
  if (!Take(text, '[')) return {};
  SkipSpaces(text);
  size_t size = 0;
  while (size < text.size() && kNameCharacters.contains(text[size])) ++size;
  const std::string_view name = text.substr(0, size);
  text.remove_prefix(size);
  SkipSpaces(text);
  return Take(text, '"') ? name : std::string_view();
}

struct TagParts {
  std::string_view name;
  std::string_view escaped_value;
  size_t size = 0;
};

// A value ends at the first `"]` that is not escaped, so bare quotes may stand in it. If all are
// escaped, the value ends in a bare backslash, as "C:\games\" does.
TagParts SplitTag(std::string_view text) {
  std::string_view rest = text;
  const std::string_view name = TakeOpening(rest);
  if (name.empty()) return {};
  const char* const value = rest.data();
  const bool curly = *(value - 1) != '"';
  // Most values are plain.
  static constexpr absl::CharSet kSpecial("\"\\\r\n");
  size_t plain = 0;
  while (!curly && plain < rest.size() && !kSpecial.contains(rest[plain])) ++plain;
  rest.remove_prefix(plain);
  if (rest.starts_with("\"]")) return {name, {value, plain}, text.size() - rest.size() + 2};

  TagParts parts;
  for (bool escaped = false; !rest.empty() && !IsLineBreak(rest.front());) {
    const char* const at = rest.data();
    const char32_t character = TakePlainCharacter(rest);
    if (character == '"' && (curly || *at == '"')) {
      std::string_view after = rest;
      SkipSpaces(after);
      if (Take(after, ']')) {
        parts = {name, {value, at}, text.size() - after.size()};
        if (!escaped) break;
      }
    }
    escaped = !escaped && *at == '\\';
  }
  return parts;
}

}  // namespace

bool IsTagName(std::string_view name) {
  return !name.empty() &&
         std::ranges::all_of(name, [](char c) { return kNameCharacters.contains(c); });
}

size_t MeasureTag(std::string_view text) { return SplitTag(text).size; }

size_t FindTagLine(std::string_view text) {
  for (size_t at = 1; at < text.size(); ++at) {
    std::string_view line = text.substr(at);
    if (IsLineBreak(text[at - 1]) && !TakeOpening(line).empty()) return at;
  }
  return std::string_view::npos;
}

PgnTag ReadTag(std::string_view text) {
  const auto [name, escaped, size] = SplitTag(text);
  PgnTag tag{std::string(name), std::string(escaped)};
  if (escaped.find('\\') == std::string_view::npos) return tag;
  tag.value.clear();
  for (size_t at = 0; at < escaped.size(); ++at) {
    const std::string_view rest = escaped.substr(at);
    if (rest.starts_with("\\\\") || rest.starts_with("\\\"")) ++at;
    tag.value += escaped[at];
  }
  return tag;
}

void AppendTag(const PgnTag& tag, std::string& text) {
  text.append("[").append(tag.name).append(" \"");
  for (const char byte : tag.value) {
    if (byte == '"' || byte == '\\') text += '\\';
    text += byte;
  }
  text += "\"]\n";
}

std::optional<Variant> VariantNamed(std::string_view name) {
  static constexpr std::string_view kStandard[] = {"",       "standard",  "standardchess", "chess",
                                                   "normal", "classical", "fromposition"};
  static constexpr std::string_view kChess960[] = {
      "chess960", "960",  "fischerandom", "fischerrandom",  "fischerrandomchess",
      "frc",      "dfrc", "freestyle",    "freestylechess", "wildfr"};
  std::string plain = absl::AsciiStrToLower(name);
  std::erase_if(plain, [](char c) { return absl::ascii_isspace(c) || absl::ascii_ispunct(c); });
  if (std::ranges::count(kStandard, plain) > 0) return Variant::kStandard;
  if (std::ranges::count(kChess960, plain) > 0) return Variant::kChess960;
  return std::nullopt;
}

Result<Position, FenFailure> StartFromTags(std::string_view fen, std::optional<Variant> variant) {
  constexpr int kStandardArray = 518;
  if (absl::StripAsciiWhitespace(fen).empty()) {
    return variant == Variant::kChess960 ? Position::Chess960Start(kStandardArray)
                                         : Position::Start();
  }
  return variant ? ReadFen(fen, *variant) : ReadFenOfUnknownVariant(fen);
}

}  // namespace matas
