#include "core/notation/piece_letters.h"

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "core/notation/characters.h"

namespace matas {
namespace {

struct LetterSet {
  std::array<std::string_view, kRoles.size()> written;
  std::u32string_view read;  // In lower case, and without the marks that a keyboard may lack.
};

constexpr std::array<LetterSet, 4> kSets = {{
    {{"", "N", "B", "R", "Q", "K"}, U"pnbrqk"},
    {{"", "Ž", "R", "B", "V", "K"}, U"pzrbvk"},
    {{"", "S", "L", "T", "D", "K"}, U"psltdk"},
    {{"", "♘", "♗", "♖", "♕", "♔"}, U"pnbrqk"},
}};

}  // namespace

std::string_view PieceLetter(Role role, PieceLetters letters) {
  return kSets[static_cast<size_t>(letters)].written[Index(role)];
}

std::optional<Role> RoleOfLetter(char32_t letter, PieceLetters letters) {
  // Unicode lists each colour's figurines from the king down to the pawn.
  if (letter >= U'♔' && letter <= U'♟') return kRoles[(U'♟' - letter) % kRoles.size()];
  const char32_t plain = letter == U'Ž' || letter == U'ž' ? 'z' : ToLower(letter);
  const size_t index = kSets[static_cast<size_t>(letters)].read.find(plain);
  if (index == std::u32string_view::npos) return std::nullopt;
  return kRoles[index];
}

}  // namespace matas
