#include "core/pgn/result.h"

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/strip.h"
#include "core/notation/characters.h"

namespace matas {
namespace {

// What each player scores, in half points.
struct Scores {
  int white;
  int black;
};

bool Take(std::string_view& text, std::u32string_view plain) {
  std::string_view rest = text;
  for (const char32_t wanted : plain) {
    if (rest.empty() || TakePlainCharacter(rest) != wanted) return false;
  }
  text = rest;
  return true;
}

std::optional<int> TakeScore(std::string_view& text) {
  static constexpr std::pair<std::u32string_view, int> kScores[] = {
      {U"1/2", 1}, {U"½", 1}, {U"0.5", 1}, {U"0,5", 1}, {U"1", 2}, {U"0", 0}};
  for (const auto& [plain, half_points] : kScores) {
    if (Take(text, plain)) return half_points;
  }
  return std::nullopt;
}

// A dash or a colon, with or without a space on each side.
bool TakeSeparator(std::string_view& text) {
  absl::ConsumePrefix(&text, " ");
  if (!Take(text, U"-") && !Take(text, U":")) return false;
  absl::ConsumePrefix(&text, " ");
  return true;
}

// Whether what follows a score makes it part of something else, such as "0-0-0" or "1-0.75".
bool GoesOn(std::string_view rest) {
  if (rest.empty()) return false;
  if (absl::ascii_isalnum(rest.front())) return true;
  const char32_t next = TakePlainCharacter(rest);
  const bool starts_fraction = next == '/' || next == '.' || next == ',';
  return next == '-' || next == ':' || next == U'½' ||
         (starts_fraction && !rest.empty() && IsDigit(rest.front()));
}

// "0-0" is left alone, since it also castles.
std::optional<Scores> TakeScores(std::string_view& text) {
  std::string_view rest = text;
  if (const std::optional<int> white = TakeScore(rest); white && TakeSeparator(rest)) {
    const std::optional<int> black = TakeScore(rest);
    if (black && *white + *black > 0 && !GoesOn(rest)) {
      text = rest;
      return Scores{*white, *black};
    }
  }
  rest = text;
  if ((!Take(rest, U"1/2") && !Take(rest, U"½")) || GoesOn(rest)) return std::nullopt;
  text = rest;
  return Scores{1, 1};
}

}  // namespace

std::string_view ResultText(PgnResult result) {
  constexpr std::array<std::string_view, 4> kTexts = {"*", "1-0", "0-1", "1/2-1/2"};
  return kTexts[static_cast<size_t>(result)];
}

size_t MeasureResult(std::string_view text) {
  std::string_view rest = text;
  if (!Take(rest, U"*")) TakeScores(rest);
  return text.size() - rest.size();
}

std::optional<PgnResult> ReadResult(std::string_view text) {
  text = absl::StripAsciiWhitespace(text);
  if (Take(text, U"*")) return text.empty() ? std::optional(PgnResult::kUnknown) : std::nullopt;
  const std::optional<Scores> scores = TakeScores(text);
  if (!scores || !text.empty() || scores->white + scores->black != 2) return std::nullopt;
  if (scores->white == scores->black) return PgnResult::kDraw;
  return scores->white > scores->black ? PgnResult::kWhiteWins : PgnResult::kBlackWins;
}

}  // namespace matas
