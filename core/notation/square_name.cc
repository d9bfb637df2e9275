#include "core/notation/square_name.h"

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "core/notation/characters.h"

namespace matas {

std::string_view SquareName(Square square) {
  static constexpr auto kNames = [] {
    std::array<std::array<char, 2>, Square::kCount> names{};
    for (int index = 0; index < Square::kCount; ++index) {
      names[index] = {static_cast<char>('a' + index % 8), static_cast<char>('1' + index / 8)};
    }
    return names;
  }();
  return {kNames[square.index()].data(), 2};
}

std::optional<Square> ReadSquare(std::string_view text) {
  std::array<int, 2> name{};
  size_t size = 0;
  while (!text.empty()) {
    const char32_t character = ToLower(TakePlainCharacter(text));
    if (character == ' ') continue;
    if (size == name.size()) return std::nullopt;
    name[size++] = static_cast<int>(character);
  }
  if (!Square::Exists(name[0] - 'a', name[1] - '1')) return std::nullopt;
  return Square(name[0] - 'a', name[1] - '1');
}

}  // namespace matas
