#ifndef CORE_NOTATION_PIECE_LETTERS_H_
#define CORE_NOTATION_PIECE_LETTERS_H_

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/board/piece.h"

namespace matas {

enum class PieceLetters : uint8_t { kEnglish, kLithuanian, kGerman, kFigurine };

// A role's letter in SAN, as UTF-8; a pawn has none. Figurines are white for both sides.
std::string_view PieceLetter(Role role, PieceLetters letters);

// The role that a letter of either case names. Figurines of both colours and P for a pawn belong to
// every set, and the figurine set also has the English letters.
std::optional<Role> RoleOfLetter(char32_t letter, PieceLetters letters);

}  // namespace matas

#endif  // CORE_NOTATION_PIECE_LETTERS_H_
