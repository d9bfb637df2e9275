#ifndef SERVICE_TEXT_COACH_DESCRIBE_TACTIC_H_
#define SERVICE_TEXT_COACH_DESCRIBE_TACTIC_H_

#include <cstdint>
#include <string>

#include "core/board/move.h"
#include "core/board/position.h"
#include "core/notation/piece_letters.h"
#include "core/tactics/tactic.h"
#include "service/text/language.h"

// Parts of sentences, which tips and remarks share.
namespace matas {

// How the coach speaks to a player.
struct Voice {
  Language language = Language::kEnglish;
  PieceLetters letters = PieceLetters::kEnglish;
};

enum class Winner : uint8_t { kPlayer, kOpponent };

// "Nf3 (knight to f3)".
std::string NameMove(const Position& position, Move move, Voice voice);

// "a rook for a knight".
std::string NamePrize(const Gain& gain, Voice voice);

// "after Nc7+, your knight on c7 attacks the king and the rook at once (a fork)".
std::string ExplainTactic(const Tactic& tactic, Winner winner, Voice voice);

}  // namespace matas

#endif  // SERVICE_TEXT_COACH_DESCRIBE_TACTIC_H_
