#ifndef CORE_COACH_TIP_H_
#define CORE_COACH_TIP_H_

#include <cstdint>

#include "core/board/bitboard.h"
#include "core/board/piece.h"
#include "core/board/square.h"

namespace matas {

// One checked fact about a move. docs/coaching.md says how each is checked.
struct Tip {
  // The comments say what `other` and `at` are.
  enum class Fact : uint8_t {
    kMates,       // The king.
    kForcesMate,  // The king.

    kWinsByCapture,        // The man taken.
    kTakesBack,            // The man taken.
    kPromotes,             // The new piece.
    kCapturesAndPromotes,  // The man taken.
    kForks,                // The man that will be taken.
    kWinsLater,            // The man that will be taken, where it is now.

    kEscapesCheck,    // A checker.
    kStopsMateInOne,  // The man that would move to mate, and where it would go.
    kStopsMate,       // The man that would begin the mate, and where it would go.
    kRescues,         // The man that would be lost, which moves.
    kProtects,        // The man that would be lost, which stays.

    kCastlesBehindPawns,  // The rook, once it has moved.
    kCastles,             // The rook, once it has moved.
    kPreparesCastling,    // The rook.

    kOccupiesCenter,
    kAttacksCenter,  // `targets` are the central squares.

    kDevelops,
    kFreesBishop,  // The bishop.

    kPlansAhead,
  };

  Fact fact;
  Bitboard squares;  // To highlight; never empty.
  Role other = Role::kPawn;
  Square at = Square(0);
  Bitboard targets{};  // Of kForks and kAttacksCenter.
};

}  // namespace matas

#endif  // CORE_COACH_TIP_H_
