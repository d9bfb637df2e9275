#include "core/notation/characters.h"

#include <bit>
#include <cstddef>
#include <string_view>

namespace matas {

char32_t TakeCharacter(std::string_view& text) {
  const auto first = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (first < 0x80) return first;
  const auto more = static_cast<size_t>(std::countl_one(first) - 1);
  if (more == 0 || more > 3 || more > text.size()) return kInvalidCharacter;
  char32_t character = first & (0x3f >> more);
  for (const char byte : text.substr(0, more)) {
    if ((byte & 0xc0) != 0x80) return kInvalidCharacter;
    character = character << 6 | (byte & 0x3f);
  }
  constexpr char32_t kSmallest[] = {0, 0x80, 0x800, 0x10000};
  const bool surrogate = character >= 0xd800 && character <= 0xdfff;
  if (character < kSmallest[more] || character > 0x10ffff || surrogate) return kInvalidCharacter;
  text.remove_prefix(more);
  return character;
}

char32_t PlainForm(char32_t character) {
  if (character >= '\t' && character <= '\r') return ' ';
  if (character >= 0x2000 && character <= 0x200f) return ' ';  // Spaces and invisible marks.
  if (character >= 0x2028 && character <= 0x202f) return ' ';
  if (character >= 0x2010 && character <= 0x2015) return '-';
  if (character >= 0xff01 && character <= 0xff5e) return character - 0xff01 + '!';  // Full width.
  switch (character) {
    case 0x0085:  // Next line.
    case 0x00a0:  // No-break space.
    case 0x205f:  // Mathematical space.
    case 0x2060:  // Word joiner.
    case 0x3000:  // Ideographic space.
    case 0xfe0e:  // Variation selectors, which phones add to figurines.
    case 0xfe0f:
    case 0xfeff:  // Byte order mark.
      return ' ';
    case 0x00ad:  // Soft hyphen.
    case U'−':
      return '-';
    case U'×':
    case U'✕':
      return 'x';
    case U'⁄':
      return '/';
    case U'…':
      return '.';
    case U'†':
      return '+';
    case U'‡':
      return '#';
    case U'“':
    case U'”':
    case U'„':
      return '"';
    // Small Cyrillic letters that look like Latin ones. Of the capitals only O: others name pieces.
    case 0x0430:
      return 'a';
    case 0x0441:
      return 'c';
    case 0x0435:
      return 'e';
    case 0x0445:
      return 'x';
    case 0x043e:
      return 'o';
    case 0x041e:
      return 'O';
    default:
      return character;
  }
}

}  // namespace matas
