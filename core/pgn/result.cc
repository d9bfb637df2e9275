#include "core/pgn/result.h"

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "core/notation/characters.h"

namespace matas {
namespace {

// In a pattern, '-' is a dash or a colon, with or without a space on each side.
bool TakePattern(std::string_view& text, std::u32string_view pattern) {
  std::string_view rest = text;
  for (const char32_t wanted : pattern) {
    if (wanted == '-' && rest.starts_with(' ')) rest.remove_prefix(1);
    if (rest.empty()) return false;
    const char32_t found = TakePlainCharacter(rest);
    if (found != wanted && !(wanted == '-' && found == ':')) return false;
    if (wanted == '-' && rest.starts_with(' ')) rest.remove_prefix(1);
  }
  if (std::string_view after = rest; pattern != U"*" && !rest.empty()) {
    const char32_t next = TakePlainCharacter(after);
    if (absl::ascii_isalnum(rest.front()) || next == '-' || next == ':') return false;
  }
  text = rest;
  return true;
}

}  // namespace

std::string_view ResultText(PgnResult result) {
  constexpr std::array<std::string_view, 4> kTexts = {"*", "1-0", "0-1", "1/2-1/2"};
  return kTexts[static_cast<size_t>(result)];
}

std::optional<PgnResult> TakeResult(std::string_view& text) {
  using enum PgnResult;
  static constexpr std::pair<std::u32string_view, PgnResult> kPatterns[] = {
      {U"*", kUnknown},    {U"1-0", kWhiteWins}, {U"0-1", kBlackWins},
      {U"1/2-1/2", kDraw}, {U"½-½", kDraw},      {U"0.5-0.5", kDraw},
      {U"0,5-0,5", kDraw}, {U"1/2", kDraw},      {U"½", kDraw},
  };
  for (const auto& [pattern, result] : kPatterns) {
    if (TakePattern(text, pattern)) return result;
  }
  return std::nullopt;
}

std::optional<PgnResult> ReadResult(std::string_view text) {
  text = absl::StripAsciiWhitespace(text);
  const std::optional<PgnResult> result = TakeResult(text);
  return text.empty() ? result : std::nullopt;
}

}  // namespace matas
