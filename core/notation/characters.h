#ifndef CORE_NOTATION_CHARACTERS_H_
#define CORE_NOTATION_CHARACTERS_H_

#include <string_view>

namespace matas {

// What TakeCharacter gives for a byte that is no part of valid UTF-8.
inline constexpr char32_t kInvalidCharacter = 0xfffd;

// Removes the first character from the UTF-8 `text`, which is not empty, and returns it.
char32_t TakeCharacter(std::string_view& text);

// The ASCII character that a keyboard, word processor or web page has replaced with `character`:
// every dash is '-' and every space is ' '. Other characters stay as they are.
char32_t PlainForm(char32_t character);

// The two above together, quick for ASCII.
inline char32_t TakePlainCharacter(std::string_view& text) {
  const auto first = static_cast<unsigned char>(text.front());
  if (first < ' ' || first > '~') return PlainForm(TakeCharacter(text));
  text.remove_prefix(1);
  return first;
}

// Unlike <cctype>, these take any character and ignore the locale.
constexpr bool IsDigit(char32_t c) { return c >= '0' && c <= '9'; }
constexpr bool IsUpper(char32_t c) { return c >= 'A' && c <= 'Z'; }
constexpr bool IsLower(char32_t c) { return c >= 'a' && c <= 'z'; }
constexpr char32_t ToLower(char32_t c) { return IsUpper(c) ? c + ('a' - 'A') : c; }

}  // namespace matas

#endif  // CORE_NOTATION_CHARACTERS_H_
