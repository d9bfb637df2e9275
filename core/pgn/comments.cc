#include "core/pgn/comments.h"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"
#include "core/pgn/pgn_game.h"
#include "core/pgn/tags.h"

namespace matas {
namespace {

constexpr std::string_view kClockCommand = "[%clk";

// Text from a web page has no-break spaces for ordinary ones.
constexpr std::string_view kNoBreakSpace = "\u00a0";

std::string_view TrimFront(std::string_view text) {
  do {
    text = absl::StripLeadingAsciiWhitespace(text);
  } while (absl::ConsumePrefix(&text, kNoBreakSpace));
  return text;
}

std::string_view TrimBack(std::string_view text) {
  do {
    text = absl::StripTrailingAsciiWhitespace(text);
  } while (absl::ConsumeSuffix(&text, kNoBreakSpace));
  return text;
}

// Takes up to `most` digits, and returns how many there were.
int TakeDigits(std::string_view& text, int most, int64_t& value) {
  int digits = 0;
  for (value = 0; digits < most && !text.empty() && absl::ascii_isdigit(text.front()); ++digits) {
    value = value * 10 + (text.front() - '0');
    text.remove_prefix(1);
  }
  return digits;
}

// Takes " 1:05:30.5]". Two fields could be hours and minutes, or minutes and seconds: they stay
// text.
std::optional<std::chrono::nanoseconds> TakeTime(std::string_view& text) {
  text = TrimFront(text);
  int64_t hours = 0;
  int64_t minutes = 0;
  int64_t seconds = 0;
  int64_t fraction = 0;
  if (TakeDigits(text, 5, hours) == 0 || !absl::ConsumePrefix(&text, ":") ||
      TakeDigits(text, 2, minutes) == 0 || !absl::ConsumePrefix(&text, ":") ||
      TakeDigits(text, 2, seconds) == 0 || minutes > 59 || seconds > 59) {
    return std::nullopt;
  }
  if (absl::ConsumePrefix(&text, ".")) {
    for (int digits = TakeDigits(text, 9, fraction); digits < 9; ++digits) fraction *= 10;
  }
  text = TrimFront(text);
  const auto time = std::chrono::seconds((hours * 60 + minutes) * 60 + seconds) +
                    std::chrono::nanoseconds(fraction);
  if (!absl::ConsumePrefix(&text, "]") || time >= kMaxPgnClock) return std::nullopt;
  return time;
}

bool MayBreakOutOfBraces(std::string_view text) {
  return absl::StrContains(text, '}') || absl::StrContains(text, "\n%") || HasTagLine(text);
}

// Only such a space comes back as it was when the text on each side is trimmed and joined.
bool IsLoneSpace(std::string_view text, size_t at) {
  const std::string_view before = text.substr(0, at);
  const std::string_view after = text.substr(at + 1);
  return !before.empty() && !absl::ascii_isspace(before.back()) &&
         !before.ends_with(kNoBreakSpace) && !after.empty() &&
         !absl::ascii_isspace(after.front()) && !after.starts_with(kNoBreakSpace);
}

}  // namespace

std::string TidyComment(std::string_view text) {
  text = TrimBack(TrimFront(text));
  if (!absl::StrContains(text, '\r')) return std::string(text);
  return absl::StrReplaceAll(text, {{"\r\n", "\n"}, {"\r", "\n"}});
}

std::string ReadComment(std::string_view token) {
  if (token.front() == '{') return TidyComment(token.substr(1, token.size() - 2));
  return TidyComment(
      absl::StrReplaceAll(TidyComment(token.substr(1)), {{"\n; ", "\n"}, {"\n;", "\n"}}));
}

std::string_view BeforeInnerBrace(std::string_view token) {
  if (token.front() != '{' || token.find('{', 1) == std::string_view::npos) return {};
  return token.substr(0, token.rfind('{'));
}

std::string_view TakeCommentPart(std::string_view& text) {
  // With its signs and its line end, a line then has at most 255 bytes (PGN 4.3).
  constexpr size_t kMaxLineBytes = 250;
  size_t line_start = 0;
  size_t word_start = 0;
  size_t cut = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\n') {
      line_start = word_start = at + 1;
      continue;
    }
    if (text[at] == ' ') {
      const bool in_command = absl::StrContains(text.substr(word_start, at - word_start), "[%");
      if (!in_command && IsLoneSpace(text, at)) cut = at;
      word_start = at + 1;
    }
    if (at - line_start >= kMaxLineBytes && cut > line_start) {
      const std::string_view part = text.substr(0, cut);
      text.remove_prefix(cut + 1);
      return part;
    }
  }
  return std::exchange(text, {});
}

std::string WriteComment(std::string_view text) {
  if (MayBreakOutOfBraces(text)) {
    return absl::StrCat("; ", absl::StrReplaceAll(text, {{"\n", "\n; "}}));
  }
  return absl::StrCat("{ ", text, " }");
}

void JoinComment(std::string_view more, std::string& comment) {
  if (!comment.empty() && !more.empty()) comment += ' ';
  comment += more;
}

std::optional<std::chrono::nanoseconds> TakeClock(std::string& comment) {
  for (size_t at = comment.find(kClockCommand); at != std::string::npos;
       at = comment.find(kClockCommand, at + 1)) {
    std::string_view rest = std::string_view(comment).substr(at + kClockCommand.size());
    if (const std::optional<std::chrono::nanoseconds> time = TakeTime(rest)) {
      std::string remainder(TrimBack(std::string_view(comment).substr(0, at)));
      JoinComment(TrimFront(rest), remainder);
      comment = std::move(remainder);
      return time;
    }
  }
  return std::nullopt;
}

std::string WriteClock(std::chrono::nanoseconds clock) {
  const std::chrono::hh_mm_ss time(clock);
  std::string text =
      absl::StrFormat("%s %d:%02d:%02d.%09d", kClockCommand, time.hours().count(),
                      time.minutes().count(), time.seconds().count(), time.subseconds().count());
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text + ']';
}

}  // namespace matas
