#ifndef SERVICE_TEXT_COACH_SENTENCE_H_
#define SERVICE_TEXT_COACH_SENTENCE_H_

#include <cstdint>

namespace matas {

// What Matas says about good and bad moves. Each language's folder has the words.
enum class CoachSentence : uint16_t {
  kTipMates,
  kTipForcesMate,
  kTipWinsByCapture,
  kTipTakesBack,
  kTipPromotes,
  kTipCapturesAndPromotes,
  kTipForks,
  kTipWinsLater,
  kTipEscapesCheck,
  kTipStopsMateInOne,
  kTipStopsMate,
  kTipRescues,
  kTipProtects,
  kTipCastlesBehindPawns,
  kTipCastles,
  kTipPreparesCastling,
  kTipOccupiesCenter,
  kTipAttacksCenter,
  kTipDevelops,
  kTipFreesBishop,
  kTipPlansAhead,
};

}  // namespace matas

#endif  // SERVICE_TEXT_COACH_SENTENCE_H_
