#ifndef SERVICE_BASE_JSON_STRING_H_
#define SERVICE_BASE_JSON_STRING_H_

#include <string>
#include <string_view>

namespace matas {

// The bytes, with "?" for each one that is not part of valid UTF-8.
std::string ValidUtf8(std::string_view bytes);

// Quoted and escaped. `text` must be UTF-8.
std::string JsonString(std::string_view text);

}  // namespace matas

#endif  // SERVICE_BASE_JSON_STRING_H_
