#include "core/pgn/tags.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/charset.h"
#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "core/notation/characters.h"
#include "core/notation/piece_letters.h"
#include "core/pgn/prose.h"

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

// Takes `[Name ` and returns the name; it is empty if the text starts otherwise.
std::string_view TakeName(std::string_view& text) {
  if (!Take(text, '[')) return {};
  SkipSpaces(text);
  size_t size = 0;
  while (size < text.size() && kNameCharacters.contains(text[size])) ++size;
  const std::string_view name = text.substr(0, size);
  text.remove_prefix(size);
  SkipSpaces(text);
  return name;
}

// The same for `[Name "`.
std::string_view TakeOpening(std::string_view& text) {
  const std::string_view name = TakeName(text);
  return Take(text, '"') ? name : std::string_view();
}

// If `value` ends as `x] [Name ` or `x" [Name ` does, it has run into the next tag pair: then this
// is the size of what comes before that pair, and otherwise 0.
size_t SizeBeforeNextTag(std::string_view value) {
  value = absl::StripTrailingAsciiWhitespace(value);
  const size_t size = value.size();
  while (!value.empty() && kNameCharacters.contains(value.back())) value.remove_suffix(1);
  if (value.size() == size || !absl::ConsumeSuffix(&value, "[")) return 0;
  value = absl::StripTrailingAsciiWhitespace(value);
  return value.ends_with(']') || value.ends_with('"') ? value.size() : 0;
}

struct TagParts {
  std::string_view name;
  std::string_view escaped_value;
  size_t size = 0;
  size_t broken_size = 0;  // In place of the rest, if the next tag pair starts on the same line.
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
      } else if (const size_t size = escaped ? 0 : SizeBeforeNextTag({value, at})) {
        if (parts.size == 0) parts.broken_size = value - text.data() + size;
        break;
      }
    }
    escaped = !escaped && *at == '\\';
  }
  return parts;
}

// The text on one line, with a space for each line break and the space around it.
std::string Unwrap(std::string_view text) {
  std::string joined;
  for (const std::string_view line :
       absl::StrSplit(text, absl::ByAnyChar("\r\n"), absl::SkipWhitespace())) {
    if (!joined.empty()) joined += ' ';
    joined += absl::StripAsciiWhitespace(line);
  }
  return joined;
}

std::string Unescape(std::string_view escaped) {
  if (!absl::StrContains(escaped, '\\')) return std::string(escaped);
  std::string value;
  for (size_t at = 0; at < escaped.size(); ++at) {
    const std::string_view rest = escaped.substr(at);
    if (rest.starts_with("\\\\") || rest.starts_with("\\\"")) ++at;
    value += escaped[at];
  }
  return value;
}

}  // namespace

bool IsTagName(std::string_view name) {
  return !name.empty() &&
         std::ranges::all_of(name, [](char c) { return kNameCharacters.contains(c); });
}

bool IsNamed(const PgnTag& tag, std::string_view name) {
  return tag.name.size() == name.size() && absl::EqualsIgnoreCase(tag.name, name);
}

TagExtent MeasureTag(std::string_view text) {
  const TagParts parts = SplitTag(text);
  if (parts.size > 0) return {parts.size, true};
  if (parts.broken_size > 0) return {parts.broken_size, false};
  // PGN 8.1 allows line breaks between the parts, and mailers put them into the value as well.
  const size_t line_end = std::ranges::find_if(text, IsLineBreak) - text.begin();
  const size_t bracket = text.find_first_of("[]{", line_end);
  if (bracket != std::string_view::npos && text[bracket] == ']') {
    const std::string joined = Unwrap(text.substr(0, bracket + 1));
    if (SplitTag(joined).size == joined.size()) return {bracket + 1, true};
  }
  return {line_end, false};
}

size_t FindTagLine(std::string_view text) {
  for (size_t at = 1; at < text.size(); ++at) {
    std::string_view line = text.substr(at);
    if (IsLineBreak(text[at - 1]) && !TakeOpening(line).empty()) return at;
  }
  return std::string_view::npos;
}

PgnTag ReadTag(std::string_view text) {
  const TagParts parts = SplitTag(text);
  if (parts.size == 0) return ReadTag(Unwrap(text));
  return {std::string(parts.name), Unescape(parts.escaped_value)};
}

std::optional<PgnTag> ReadBrokenTag(std::string_view text) {
  const std::string_view name = TakeName(text);
  text = absl::StripTrailingAsciiWhitespace(text);
  const bool has_bracket = absl::ConsumeSuffix(&text, "]");
  text = absl::StripTrailingAsciiWhitespace(text);
  if (name.empty()) return std::nullopt;

  const bool opens = Take(text, '"');
  const bool closes = absl::ConsumeSuffix(&text, "\"") || absl::ConsumeSuffix(&text, "”");
  if (text.size() > 1 && !opens && !closes && text.front() == '\'' && text.back() == '\'') {
    text = text.substr(1, text.size() - 2);
  }
  // The line may hold moves or other tags, or the name may have a space in it.
  const bool runs_on =
      has_bracket || closes
          ? text.find('[', text.find(']')) != std::string_view::npos
          : !opens || absl::StrContains(text, ']') || MayHoldMoves(text, PieceLetters::kEnglish);
  if (runs_on || (!opens && absl::StrContains(text, '"'))) {
    return std::nullopt;
  }
  return PgnTag{std::string(name), Unescape(text)};
}

void AppendTag(std::string_view name, std::string_view value, std::string& text) {
  text.append("[").append(name).append(" \"");
  for (const char byte : value) {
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
  if (absl::StripAsciiWhitespace(fen).empty()) {
    return variant == Variant::kChess960 ? Position::Chess960Start(Position::kStandardArray)
                                         : Position::Start();
  }
  return variant ? ReadFen(fen, *variant) : ReadFenOfUnknownVariant(fen);
}

}  // namespace matas
