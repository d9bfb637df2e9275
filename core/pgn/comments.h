#ifndef CORE_PGN_COMMENTS_H_
#define CORE_PGN_COMMENTS_H_

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace matas {

// What a comment token says: without its signs or the space around it, and with "\n" for line ends.
std::string ReadComment(std::string_view token);

// The token that ReadComment reads as `text`. It is in braces unless the text could break out of
// them, here or in another program; then it is lines that begin with ";", the last one unended.
std::string WriteComment(std::string_view text);

// Whether text inside a comment, up to a "{", ends as movetext does before a comment of its own.
bool EndsLikeMovetext(std::string_view text);

// Adds `more` to a comment, after a space.
void JoinComment(std::string_view more, std::string& comment);

// Removes the first well-formed "[%clk 1:05:30.5]" from `comment`, and returns its time.
std::optional<std::chrono::nanoseconds> TakeClock(std::string& comment);
std::string WriteClock(std::chrono::nanoseconds clock);

}  // namespace matas

#endif  // CORE_PGN_COMMENTS_H_
