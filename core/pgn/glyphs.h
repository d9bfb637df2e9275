#ifndef CORE_PGN_GLYPHS_H_
#define CORE_PGN_GLYPHS_H_

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/board/piece.h"

namespace matas {

// A word of movetext, such as "Nf3+!?±", taken apart. Either part may be empty.
struct AnnotatedWord {
  std::string_view move;
  // At most one each of the move, the position, the play to come, an editorial note such as
  // "novelty", and a diagram.
  std::array<std::optional<uint8_t>, 5> nags{};
};

// "N" is a novelty and "D" a diagram, but they also name pieces.
enum class LetterGlyphs : uint8_t { kNo, kYes };

// Nothing, if the word's annotation is none that PGN has a number for. `turn` is the side to move
// before the word: some numbers name a side, and their signs speak of whoever has just moved.
std::optional<AnnotatedWord> SplitAnnotations(std::string_view word, Color turn,
                                              LetterGlyphs letters = LetterGlyphs::kNo);

}  // namespace matas

#endif  // CORE_PGN_GLYPHS_H_
