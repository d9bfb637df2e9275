#include "core/pgn/lexer.h"

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/charset.h"
#include "absl/strings/match.h"
#include "absl/strings/strip.h"
#include "core/notation/characters.h"
#include "core/pgn/result.h"
#include "core/pgn/tags.h"

namespace matas {
namespace {

using Kind = PgnToken::Kind;

constexpr size_t kLongestLine = 255;  // PGN 4.3

struct Lexeme {
  Kind kind;
  size_t size;
};

size_t LineEnd(std::string_view text, size_t from) {
  while (from < text.size() && text[from] != '\n' && text[from] != '\r') ++from;
  return from;
}

// Where the line starts that follows the one ending at `end`.
size_t NextLine(std::string_view text, size_t end) {
  return std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size());
}

size_t NextBrace(std::string_view text, size_t from) {
  while (from < text.size() && text[from] != '{' && text[from] != '}') ++from;
  return from;
}

// If a line of tags and then another "{" come before any "}", the comment may have swallowed the
// start of a game. It is then given as unclosed, and as ending before those tags.
Lexeme BraceComment(std::string_view text) {
  for (size_t from = 0;;) {
    const size_t brace = NextBrace(text, from + 1);
    if (brace < text.size() && text[brace] == '}') return {Kind::kComment, brace + 1};
    const size_t tags = FindTagLine(text.substr(from, brace - from));
    if (tags != std::string_view::npos) return {Kind::kUnclosedComment, from + tags - 1};
    if (brace == text.size()) return {Kind::kUnclosedComment, brace};
    from = brace;
  }
}

Lexeme LineComments(std::string_view text) {
  for (size_t end = LineEnd(text, 0);;) {
    const size_t next = NextLine(text, end);
    if (next >= text.size() || text[next] != ';') return {Kind::kComment, end};
    end = LineEnd(text, next);
  }
}

// The size of "(Q)" or "(=)" at the front of `text`, or 0. No variation is so short.
size_t BracketedSign(std::string_view text) {
  if (text.starts_with("(e.p.)")) return 6;
  if (text.size() < 3 || text.front() != '(') return 0;
  std::string_view rest = text.substr(1);
  const char32_t sign = TakePlainCharacter(rest);
  const bool fits = sign == '=' || IsUpper(sign) || IsLower(sign) || sign > 0x7f;
  return fits && rest.starts_with(')') ? text.size() - rest.size() + 1 : 0;
}

// A result may follow a move with no space, as in "Qh4#0-1". The digit after a file is a rank.
Lexeme WithoutResult(std::string_view word) {
  constexpr size_t kLongestResult = 16;
  for (size_t at = std::max(word.size(), kLongestResult + 2) - kLongestResult; at < word.size();
       ++at) {
    const std::string_view rest = word.substr(at);
    if (!rest.starts_with('0') && !rest.starts_with('1') && !rest.starts_with("½")) continue;
    const char before = word[at - 1];
    const bool may_end_move = absl::ascii_isalnum(before)
                                  ? !absl::ascii_islower(before) && absl::ascii_isalpha(word[0])
                                  : before != '-' || word[at - 2] == '+';
    if (may_end_move && MeasureResult(rest) == rest.size()) return {Kind::kWord, at};
  }
  return {Kind::kWord, word.size()};
}

Lexeme Word(std::string_view text) {
  static constexpr absl::CharSet kEnders(" {}()[];,$*\x1a");
  // Most words are plain, and end in a space.
  static constexpr absl::CharSet kPlain =
      absl::CharSet::AsciiAlphanumerics() | absl::CharSet("+#=-!?");
  size_t plain = 0;
  while (plain < text.size() && kPlain.contains(text[plain])) ++plain;
  if (plain > 0 && text.substr(plain).starts_with(' ')) {
    return plain < 5 ? Lexeme{Kind::kWord, plain} : WithoutResult(text.substr(0, plain));
  }

  std::string_view rest = text.substr(BracketedSign(text));
  if (rest.size() == text.size()) TakeCharacter(rest);
  while (!rest.empty()) {
    const bool may_promote = rest.front() == '(' && !rest.starts_with("(=");
    if (const size_t sign = may_promote ? BracketedSign(rest) : 0) {
      rest.remove_prefix(sign);
      continue;
    }
    std::string_view after = rest;
    const char32_t character = TakePlainCharacter(after);
    // A variation selector is part of the figurine before it.
    if (character < 0x80 && kEnders.contains(static_cast<char>(character)) &&
        !rest.starts_with("\ufe0e") && !rest.starts_with("\ufe0f")) {
      break;
    }
    rest = after;
  }
  return WithoutResult(text.substr(0, text.size() - rest.size()));
}

size_t CountDigits(std::string_view text) {
  return std::ranges::find_if_not(text, absl::ascii_isdigit) - text.begin();
}

bool StartsWithDot(std::string_view text) { return text.starts_with('.') || text.starts_with("…"); }

// A full stop is a token of its own (PGN 7).
Lexeme Nag(std::string_view text) {
  const size_t size = 1 + CountDigits(text.substr(1));
  return StartsWithDot(text.substr(size)) ? Lexeme{Kind::kWord, size} : Word(text);
}

Lexeme NumberOrWord(std::string_view text) {
  if (absl::ascii_isalpha(text.front())) return Word(text);
  const size_t digits = CountDigits(text);
  const std::string_view rest = text.substr(digits);
  if (digits > 0 && text.front() != '0' && rest.starts_with('.')) return {Kind::kNumber, digits};
  if (const size_t size = MeasureResult(text)) return {Kind::kResult, size};
  // Some programs count from 0, but "0-0" and "00" castle, and "0000" passes.
  const bool is_zero = text.substr(0, digits).find_first_not_of('0') == std::string_view::npos;
  const bool is_number =
      !is_zero || (digits == 1 && (StartsWithDot(rest) || rest.starts_with(' ')));
  return is_number ? Lexeme{Kind::kNumber, digits} : Word(text);
}

// The size of what forums, blogs and chats put around a game, at the front of `text`; or 0. That is
// "[pgn]" or "<pgn>", with any options, the same with a "/", and Markdown's fences.
size_t WrapperSize(std::string_view text) {
  std::string_view rest = text.substr(0, kLongestLine);
  if (absl::ConsumePrefix(&rest, "```")) return absl::StartsWithIgnoreCase(rest, "pgn") ? 6 : 3;
  if (!absl::ConsumePrefix(&rest, "[") && !absl::ConsumePrefix(&rest, "<")) return 0;
  absl::ConsumePrefix(&rest, "/");
  if (!absl::StartsWithIgnoreCase(rest, "pgn")) return 0;
  rest.remove_prefix(3);
  const size_t end = rest.substr(0, LineEnd(rest, 0)).find(text.front() == '[' ? ']' : '>');
  if (end == std::string_view::npos) return 0;
  const std::string_view options = absl::StripAsciiWhitespace(rest.substr(0, end));
  const bool has_options = rest.front() == ' ' && !options.starts_with('"');
  return options.empty() || has_options ? rest.data() - text.data() + end + 1 : 0;
}

std::string_view SkipSpaceAndWrappers(std::string_view text) {
  for (size_t size = 0;; text.remove_prefix(size)) {
    text = absl::StripLeadingAsciiWhitespace(text);
    size = WrapperSize(text);
    if (size == 0) return text;
  }
}

Lexeme Lex(std::string_view text) {
  switch (text.front()) {
    case '{':
      return BraceComment(text);
    case ';':
      return LineComments(text);
    case '[': {
      const TagExtent tag = MeasureTag(text);
      return {tag.is_sound ? Kind::kTag : Kind::kBadTag, tag.size};
    }
    case '$':
      return Nag(text);
    case '(':
      return BracketedSign(text) > 0 ? Word(text) : Lexeme{Kind::kOpen, 1};
    case ')':
      return {Kind::kClose, 1};
    default:
      return NumberOrWord(text);
  }
}

}  // namespace

// Dots and commas count as space, and so does the mark that ends a DOS file. A wrapper counts as
// a blank line.
std::string_view PgnLexer::SkipSpace(int& line_breaks) {
  for (bool starts_line = line_breaks > 0;;) {
    const std::string_view ahead = window_.Ahead();
    if (ahead.empty()) return ahead;
    if (starts_line && ahead.front() == '%') {  // PGN 6: a line that is meant for another program.
      window_.Advance(LineEnd(ahead, 0));
      continue;
    }
    std::string_view rest = ahead;
    const char32_t character = TakePlainCharacter(rest);
    if (character != ' ' && character != '.' && character != ',' && character != 0x1a) {
      const bool may_wrap = character == '[' || character == '<' || character == '`';
      const size_t wrapper = may_wrap ? WrapperSize(ahead) : 0;
      if (wrapper == 0) return ahead;
      rest = ahead.substr(wrapper);
      line_breaks = 2;
    }
    starts_line = ahead.front() == '\n' || (ahead.front() == '\r' && !rest.starts_with('\n'));
    if (starts_line) line_breaks = std::min(line_breaks + 1, 2);
    window_.Advance(ahead.size() - rest.size());
  }
}

// Where the standard ends the comment that `ahead` starts with; 0 if nowhere that is worth a try.
size_t PgnLexer::FindCommentEnd(std::string_view ahead) {
  const size_t offset = window_.offset();
  if (offset >= unclosed_at_ && offset < doubt_end_) return 0;
  ahead = ahead.substr(0, kMaxPgnGameBytes);
  const size_t brace = ahead.find('}');
  if (brace != std::string_view::npos) return brace + 1;
  unclosed_at_ = offset;
  doubt_end_ = offset + ahead.size();
  return 0;
}

void PgnLexer::Advance(int line_breaks) {
  const std::string_view ahead = cut_comment_ != 0 ? window_.Ahead() : SkipSpace(line_breaks);
  Lexeme lexeme{Kind::kEnd, 0};
  if (cut_comment_ != 0) {
    lexeme = cut_comment_ == '{' ? BraceComment(ahead) : LineComments(ahead);
  } else if (!ahead.empty()) {
    lexeme = Lex(ahead);
    if (lexeme.kind == Kind::kUnclosedComment) {
      if (const size_t end = FindCommentEnd(ahead)) lexeme = {Kind::kComment, end};
    } else if (window_.offset() == unclosed_at_) {
      lexeme.kind = Kind::kUnclosedComment;
    }
  }
  const bool is_comment = lexeme.kind == Kind::kComment || lexeme.kind == Kind::kUnclosedComment;
  if (is_comment && lexeme.size == ahead.size() && !window_.complete()) {
    // Its last byte is left to stand for the sign that opened it.
    if (cut_comment_ == 0) cut_comment_ = ahead.front();
    lexeme.size -= ahead.back() == '}' ? 2 : 1;
  } else {
    cut_comment_ = 0;
  }
  token_ = {lexeme.kind, ahead.substr(0, lexeme.size), window_.offset(), line_breaks};
  after_token_ = ahead.substr(lexeme.size);
  window_.Advance(lexeme.size);
}

TextLocation PgnLexer::Locate(size_t index) {
  LineCounter lines = window_.CountTo(token_.offset);
  lines.Count(token_.text.substr(0, index));
  return lines.location();
}

void PgnLexer::Mark() {
  window_.Mark(token_.offset);
  marked_line_breaks_ = token_.line_breaks;
}

bool PgnLexer::RewindWithUnclosedComment(size_t offset) {
  if (!window_.Rewind()) return false;
  unclosed_at_ = offset;
  doubt_end_ = std::max(doubt_end_, token_.offset);
  cut_comment_ = 0;
  Advance(marked_line_breaks_);
  return true;
}

std::string_view PgnLexer::Remark() const {
  static constexpr absl::CharSet kEnders("\r\n{[");
  // Every first move ends on the third or fourth rank.
  const auto starts_game = [](std::string_view text) {
    return text.starts_with(" 1.") &&
           text.substr(3, 6).find_first_of("34") != std::string_view::npos;
  };
  size_t size = 0;
  for (int depth = token_.kind == Kind::kOpen ? 1 : 0; size < after_token_.size(); ++size) {
    const char byte = after_token_[size];
    if (kEnders.contains(byte) || (depth <= 0 && starts_game(after_token_.substr(size)))) break;
    depth += (byte == '(' ? 1 : 0) - (byte == ')' ? 1 : 0);
  }
  return {token_.text.data(), token_.text.size() + size};
}

void PgnLexer::TakeRemark() {
  const std::string_view remark = Remark();
  const size_t more = remark.size() - token_.text.size();
  token_.kind = Kind::kRemark;
  token_.text = remark;
  after_token_.remove_prefix(more);
  window_.Advance(more);
}

bool PgnLexer::EllipsisFollows() const {
  std::string_view rest = after_token_;
  if (!absl::ConsumePrefix(&rest, ". ")) absl::ConsumePrefix(&rest, " ");
  return rest.starts_with("..") || rest.starts_with("…") || rest.starts_with(".…");
}

std::string_view PgnLexer::RestOfLine() const {
  const std::string_view rest = after_token_.substr(0, kLongestLine);
  return rest.substr(0, LineEnd(rest, 0));
}

bool PgnLexer::TagsOrNothingFollow(size_t skipped) const {
  const std::string_view rest = SkipSpaceAndWrappers(after_token_.substr(skipped));
  return rest.empty() || rest.starts_with('[');
}

bool PgnLexer::OnlyCommentsFollow() const {
  std::string_view rest = SkipSpaceAndWrappers(after_token_);
  while (rest.starts_with('{') || rest.starts_with(';')) {
    const Lexeme comment = Lex(rest);
    if (comment.kind != Kind::kComment) return false;
    rest = SkipSpaceAndWrappers(rest.substr(comment.size));
  }
  return rest.empty() && window_.complete();
}

}  // namespace matas
