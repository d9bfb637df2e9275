#include "service/text/excerpt.h"

#include <string>
#include <string_view>

#include "core/notation/characters.h"

namespace matas {
namespace {

constexpr int kMaxCharacters = 40;

// Besides the control codes, those that break a line or turn the direction of writing.
bool IsControl(char32_t c) {
  return c < ' ' || (c >= 0x7f && c <= 0x9f) || (c >= 0x2028 && c <= 0x202e) ||
         (c >= 0x2066 && c <= 0x2069);
}

}  // namespace

std::string Excerpt(std::string_view text) {
  std::string excerpt;
  for (int count = 0; count < kMaxCharacters && !text.empty(); ++count) {
    const auto start = text.begin();
    const char32_t character = TakeCharacter(text);
    if (character == kInvalidCharacter || IsControl(character)) {
      excerpt += PlainForm(character) == ' ' ? " " : "\ufffd";
    } else {
      excerpt.append(start, text.begin());
    }
  }
  if (!text.empty()) excerpt += "…";
  return excerpt;
}

}  // namespace matas
