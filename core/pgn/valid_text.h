#ifndef CORE_PGN_VALID_TEXT_H_
#define CORE_PGN_VALID_TEXT_H_

#include <cstddef>
#include <string_view>

namespace matas {

// The first byte that is no text: invalid UTF-8, or a zero, as UTF-16 has when it is not declared.
// The text's size, if there is none.
size_t FindBadByte(std::string_view text);

inline bool IsValidText(std::string_view text) { return FindBadByte(text) == text.size(); }

}  // namespace matas

#endif  // CORE_PGN_VALID_TEXT_H_
