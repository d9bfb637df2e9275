#ifndef CORE_PGN_COMMENTS_H_
#define CORE_PGN_COMMENTS_H_

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace matas {

// Without the space around it, and with "\n" for line ends.
std::string TidyComment(std::string_view text);

// What a comment token says, tidied and without its signs.
std::string ReadComment(std::string_view token);

// The part of a comment token that is movetext if its last "{" was meant to open another comment.
// Empty if it holds no "{".
std::string_view BeforeInnerBrace(std::string_view token);

// Removes as much of a tidy comment as fits PGN's lines. JoinComment puts the parts together again.
// A word is never cut, however long.
std::string_view TakeCommentPart(std::string_view& text);

// The token that ReadComment reads as the tidy `text`. It is in braces unless the text could break
// out of them, here or in another program; then it is lines that begin with ";", the last unended.
std::string WriteComment(std::string_view text);

// Adds `more` to a comment, after a space.
void JoinComment(std::string_view more, std::string& comment);

// Removes the first well-formed "[%clk 1:05:30.5]" from `comment`, and returns its time.
std::optional<std::chrono::nanoseconds> TakeClock(std::string& comment);
std::string WriteClock(std::chrono::nanoseconds clock);

}  // namespace matas

#endif  // CORE_PGN_COMMENTS_H_
