#ifndef SERVICE_TEXT_EXCERPT_H_
#define SERVICE_TEXT_EXCERPT_H_

#include <string>
#include <string_view>

namespace matas {

// A user's text, made fit to quote in a message or a log: cut short, valid UTF-8, and on one line.
std::string Excerpt(std::string_view text);

}  // namespace matas

#endif  // SERVICE_TEXT_EXCERPT_H_
