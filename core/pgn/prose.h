#ifndef CORE_PGN_PROSE_H_
#define CORE_PGN_PROSE_H_

#include <string_view>

#include "core/notation/piece_letters.h"

namespace matas {

// Whether any word of a comment or remark is written like a move or a result.
bool MayHoldMoves(std::string_view prose, PieceLetters letters);

}  // namespace matas

#endif  // CORE_PGN_PROSE_H_
