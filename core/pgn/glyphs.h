#ifndef CORE_PGN_GLYPHS_H_
#define CORE_PGN_GLYPHS_H_

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace matas {

// A word of movetext, such as "Nf3+!?±", taken apart. Either part may be empty.
struct AnnotatedWord {
  std::string_view move;
  std::array<std::optional<uint8_t>, 2> nags{};  // Of the move, and of the position.
};

// Nothing, if the word's annotation is none that PGN has a number for.
std::optional<AnnotatedWord> SplitAnnotations(std::string_view word);

}  // namespace matas

#endif  // CORE_PGN_GLYPHS_H_
