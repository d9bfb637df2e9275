#ifndef CORE_PGN_LEXER_H_
#define CORE_PGN_LEXER_H_

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/pgn/pgn_error.h"
#include "core/pgn/text_source.h"
#include "core/pgn/text_window.h"

namespace matas {

struct PgnToken {
  enum class Kind : uint8_t {
    kEnd,
    kTag,
    kBadTag,
    kComment,  // In braces, or a run of lines that begin with a semicolon.
    kUnclosedComment,
    kOpen,
    kClose,
    kNumber,
    kResult,
    kWord,    // A move, an annotation, or neither.
    kRemark,  // Only from TakeRemark.
  };

  Kind kind = Kind::kEnd;
  std::string_view text{};
  size_t offset = 0;
  int line_breaks = 0;  // Since the token before, up to 2. The text starts with 2.
};

// Cuts PGN into tokens, in time linear in its size whatever it holds.
class PgnLexer {
 public:
  explicit PgnLexer(TextSource& source) : window_(source) { Advance(/*line_breaks=*/2); }

  // Its text lasts until the next Advance.
  const PgnToken& token() const { return token_; }
  void Advance(int line_breaks = 0);

  // Where the token is, or a byte within it.
  TextLocation Locate(size_t index = 0);

  // Remembers the token, which starts a game.
  void Mark();
  // Goes back there, and this time takes the comment at `offset` to lack its "}". Returns false,
  // and stays, if the game was too long for that.
  bool RewindWithUnclosedComment(size_t offset);

  // The token and the rest of its line, up to a comment, a tag or a first move.
  std::string_view Remark() const;
  // Makes all that the token.
  void TakeRemark();

  // Whether an ellipsis follows the token, as it does the number of a move of Black's.
  bool EllipsisFollows() const;

  bool EndsText() const { return after_token_.empty(); }

  // What follows the token on its line, cut to the length that the standard allows a line.
  std::string_view RestOfLine() const;

  // Whether they follow the token and the `skipped` bytes after it.
  bool TagsOrNothingFollow(size_t skipped = 0) const;

  // Whether nothing but comments follows the token.
  bool OnlyCommentsFollow() const;

 private:
  std::string_view SkipSpace(int& line_breaks);
  size_t FindCommentEnd(std::string_view ahead);

  TextWindow window_;
  PgnToken token_;
  std::string_view after_token_;
  char cut_comment_ = 0;  // What opened a comment that is longer than the window.
  int marked_line_breaks_ = 0;

  // The comment at `unclosed_at_` lacks its "}". From there to `doubt_end_` the standard's reading
  // has failed, so no comment is given the chance to hold tags again; that keeps the time linear.
  size_t unclosed_at_ = std::string_view::npos;
  size_t doubt_end_ = 0;
};

}  // namespace matas

#endif  // CORE_PGN_LEXER_H_
