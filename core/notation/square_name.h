#ifndef CORE_NOTATION_SQUARE_NAME_H_
#define CORE_NOTATION_SQUARE_NAME_H_

#include <optional>
#include <string_view>

#include "core/board/square.h"

namespace matas {

// "e4". The text is static.
std::string_view SquareName(Square square);

// Reads a square's name in either case, with any spaces around it.
std::optional<Square> ReadSquare(std::string_view text);

}  // namespace matas

#endif  // CORE_NOTATION_SQUARE_NAME_H_
