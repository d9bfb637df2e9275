#include "core/pgn/lexer.h"

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/charset.h"
#include "absl/strings/strip.h"
#include "core/notation/characters.h"
#include "core/pgn/comments.h"
#include "core/pgn/result.h"
#include "core/pgn/tags.h"

namespace matas {
namespace {

using Kind = PgnToken::Kind;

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

// A comment that lacks its "}" would swallow the moves and games up to the next comment's. It is
// known by a "{" that follows tags or a move, and then ends where those tags begin, or at that "{".
Lexeme BraceComment(std::string_view text) {
  for (size_t from = 0;;) {
    const size_t brace = NextBrace(text, from + 1);
    if (brace < text.size() && text[brace] == '}') return {Kind::kComment, brace + 1};
    const size_t tags = FindTagLine(text.substr(from, brace - from));
    if (tags != std::string_view::npos) return {Kind::kUnclosedComment, from + tags - 1};
    if (brace == text.size() || EndsLikeMovetext(text.substr(from, brace - from))) {
      return {Kind::kUnclosedComment, brace};
    }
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

Lexeme Word(std::string_view text) {
  static constexpr absl::CharSet kEnders(" {}()[];,$*\x1a");
  // Most words are plain, and end in a space.
  static constexpr absl::CharSet kPlain =
      absl::CharSet::AsciiAlphanumerics() | absl::CharSet("+#=-!?");
  size_t plain = 0;
  while (plain < text.size() && kPlain.contains(text[plain])) ++plain;
  if (plain > 0 && text.substr(plain).starts_with(' ')) return {Kind::kWord, plain};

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
  return {Kind::kWord, text.size() - rest.size()};
}

Lexeme NumberOrWord(std::string_view text) {
  size_t digits = 0;
  while (digits < text.size() && absl::ascii_isdigit(text[digits])) ++digits;
  // Some programs count from 0, but "0-0" castles and "0.5" is half a result.
  const bool is_number = digits > 0 && (text.front() != '0' || text.starts_with("0.."));
  const bool may_be_result =
      is_number ? !text.substr(digits).starts_with('.') : !absl::ascii_isalpha(text.front());
  if (std::string_view rest = text; may_be_result && TakeResult(rest)) {
    return {Kind::kResult, text.size() - rest.size()};
  }
  if (is_number) return {Kind::kNumber, digits};
  return Word(text);
}

// Its line, and the next too if a mailer has wrapped the tag's end onto it.
Lexeme BadTag(std::string_view text) {
  const size_t end = LineEnd(text, 0);
  const size_t next = NextLine(text, end);
  const std::string_view rest = text.substr(next, LineEnd(text, next) - next);
  const bool wrapped = rest.find('[') == std::string_view::npos && rest.ends_with("\"]");
  return {Kind::kBadTag, wrapped ? next + rest.size() : end};
}

Lexeme Lex(std::string_view text) {
  switch (text.front()) {
    case '{':
      return BraceComment(text);
    case ';':
      return LineComments(text);
    case '[':
      if (const size_t size = MeasureTag(text)) return {Kind::kTag, size};
      return BadTag(text);
    case '(':
      return BracketedSign(text) > 0 ? Word(text) : Lexeme{Kind::kOpen, 1};
    case ')':
      return {Kind::kClose, 1};
    default:
      return NumberOrWord(text);
  }
}

}  // namespace

// Dots and commas count as space, and so does the mark that ends a DOS file.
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
    if (character != ' ' && character != '.' && character != ',' && character != 0x1a) return ahead;
    starts_line = ahead.front() == '\n' || (ahead.front() == '\r' && !rest.starts_with('\n'));
    if (starts_line) line_breaks = std::min(line_breaks + 1, 2);
    window_.Advance(ahead.size() - rest.size());
  }
}

void PgnLexer::Advance(int line_breaks) {
  const std::string_view ahead = cut_comment_ != 0 ? window_.Ahead() : SkipSpace(line_breaks);
  Lexeme lexeme{Kind::kEnd, 0};
  if (cut_comment_ != 0) {
    lexeme = cut_comment_ == '{' ? BraceComment(ahead) : LineComments(ahead);
  } else if (!ahead.empty()) {
    lexeme = Lex(ahead);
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

bool PgnLexer::EllipsisFollows() const {
  std::string_view rest = after_token_;
  if (!absl::ConsumePrefix(&rest, ". ")) absl::ConsumePrefix(&rest, " ");
  return rest.starts_with("..") || rest.starts_with("…") || rest.starts_with(".…");
}

bool PgnLexer::TagsOrNothingFollow() const {
  const std::string_view rest = absl::StripLeadingAsciiWhitespace(after_token_);
  return rest.empty() || rest.starts_with('[');
}

bool PgnLexer::OnlyCommentsFollow() const {
  std::string_view rest = absl::StripLeadingAsciiWhitespace(after_token_);
  while (rest.starts_with('{') || rest.starts_with(';')) {
    const Lexeme comment = Lex(rest);
    if (comment.kind != Kind::kComment) return false;
    rest = absl::StripLeadingAsciiWhitespace(rest.substr(comment.size));
  }
  return rest.empty() && window_.complete();
}

}  // namespace matas
