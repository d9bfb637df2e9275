#ifndef SERVICE_TEXT_DESCRIBE_TIP_H_
#define SERVICE_TEXT_DESCRIBE_TIP_H_

#include <string>

#include "core/board/position.h"
#include "core/coach/hint.h"
#include "core/notation/piece_letters.h"
#include "service/text/language.h"

namespace matas {

// `tip` is about `line`, which starts from `position`.
std::string Describe(const Tip& tip, const Position& position, const Line& line, Language language,
                     PieceLetters letters);

}  // namespace matas

#endif  // SERVICE_TEXT_DESCRIBE_TIP_H_
