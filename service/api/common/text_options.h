#ifndef SERVICE_API_COMMON_TEXT_OPTIONS_H_
#define SERVICE_API_COMMON_TEXT_OPTIONS_H_

#include "core/notation/piece_letters.h"
#include "service/text/language.h"

namespace matas {

// How a request wants its reply written for players.
struct TextOptions {
  Language language = Language::kEnglish;
  PieceLetters letters = PieceLetters::kEnglish;
  bool describe_moves = false;
};

}  // namespace matas

#endif  // SERVICE_API_COMMON_TEXT_OPTIONS_H_
