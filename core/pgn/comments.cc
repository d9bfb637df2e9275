#include "core/pgn/comments.h"

#include <algorithm>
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
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "core/pgn/pgn_game.h"
#include "core/pgn/result.h"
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

std::string Tidy(std::string_view text) {
  text = TrimBack(TrimFront(text));
  if (!absl::StrContains(text, '\r')) return std::string(text);
  return absl::StrReplaceAll(text, {{"\r\n", "\n"}, {"\r", "\n"}});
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

bool NamesASquare(std::string_view word) {
  return std::ranges::adjacent_find(word, [](char file, char rank) {
           return file >= 'a' && file <= 'h' && rank >= '1' && rank <= '8';
         }) != word.end();
}

bool MayBreakOutOfBraces(std::string_view text) {
  if (absl::StrContains(text, '}') || absl::StrContains(text, "\n%") ||
      FindTagLine(text) != std::string_view::npos) {
    return true;
  }
  const size_t last_brace = text.rfind('{');
  if (last_brace == std::string_view::npos) return false;
  const auto parts = absl::StrSplit(text.substr(0, last_brace), '{');
  return std::any_of(parts.begin(), parts.end(), EndsLikeMovetext);
}

}  // namespace

bool EndsLikeMovetext(std::string_view text) {
  constexpr std::string_view kBetweenWords = " \t\r\n(){";
  text = text.substr(0, text.find_last_not_of(kBetweenWords) + 1);
  const std::string_view word = text.substr(text.find_last_of(kBetweenWords) + 1);
  if (word.empty()) return false;
  const bool is_number = absl::ascii_isdigit(word.front()) && word.back() == '.';
  return is_number || word.front() == '$' || NamesASquare(word) || absl::StrContains(word, "O-O") ||
         absl::StrContains(word, "0-0") || ReadResult(word);
}

std::string ReadComment(std::string_view token) {
  if (token.front() == '{') return Tidy(token.substr(1, token.size() - 2));
  return Tidy(absl::StrReplaceAll(Tidy(token.substr(1)), {{"\n; ", "\n"}, {"\n;", "\n"}}));
}

std::string WriteComment(std::string_view text) {
  const std::string tidy = Tidy(text);
  if (MayBreakOutOfBraces(tidy)) {
    return absl::StrCat("; ", absl::StrReplaceAll(tidy, {{"\n", "\n; "}}));
  }
  return absl::StrCat("{ ", tidy, " }");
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
