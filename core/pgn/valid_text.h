#ifndef CORE_PGN_VALID_TEXT_H_
#define CORE_PGN_VALID_TEXT_H_

#include <cstddef>
#include <string_view>

namespace matas {

// Whether all bytes are from 1 to 127: only those leave the top bit clear. It has no branch for
// each.
inline bool IsPlainAscii(std::string_view text) {
  int top_bits = 0;
  for (const char byte : text) top_bits |= byte | (byte - 1);
  return (top_bits & 0x80) == 0;
}

// The first byte that is no text: invalid UTF-8, or a zero, as UTF-16 has when it is not declared.
// The text's size, if there is none.
size_t FindBadByte(std::string_view text);

inline bool IsValidText(std::string_view text) {
  return IsPlainAscii(text) || FindBadByte(text) == text.size();
}

}  // namespace matas

#endif  // CORE_PGN_VALID_TEXT_H_
