#include "core/pgn/valid_text.h"

#include <cstddef>
#include <string_view>

#include "core/notation/characters.h"

namespace matas {

size_t FindBadByte(std::string_view text) {
  for (std::string_view rest = text; !rest.empty();) {
    const size_t index = text.size() - rest.size();
    const bool is_replacement = rest.starts_with("\ufffd");
    const char32_t character = TakeCharacter(rest);
    if (character == 0 || (character == kInvalidCharacter && !is_replacement)) return index;
  }
  return text.size();
}

}  // namespace matas
