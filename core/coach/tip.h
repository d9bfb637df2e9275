#ifndef CORE_COACH_TIP_H_
#define CORE_COACH_TIP_H_

#include <cstdint>
#include <optional>

#include "core/board/bitboard.h"
#include "core/board/move.h"
#include "core/tactics/material.h"
#include "core/tactics/tactic.h"

namespace matas {

enum class TipKind : uint8_t {
  kCheckmate,
  kWinMaterial,
  kParryThreat,
  kForced,
  kTrade,
  kSacrifice,
  kThreaten,
  kKingSafety,
  kCenterControl,
  kDevelopment,
  kPieceActivity,
  kPawnPlay,
  kKingActivity,
  kPlanAhead,
};

// One checked fact about a move. docs/coaching.md says how each is checked.
struct Tip {
  // The comments say what `other` is.
  enum class Fact : uint8_t {
    kMates,
    kForcesMate,

    kWins,
    kTakesBack,  // The man taken.

    kEscapesCheck,    // A checker.
    kStopsMateInOne,  // The man that would move to mate, and where it would go.
    kStopsMate,       // The man that would begin the mate, and where it would go.
    kStopsTactic,     // The man that would begin to win material, and where it would go.
    kRescues,         // The man that would be lost, which moves.
    kProtects,        // The man that would be lost, which stays.
    kHoldsOut,

    kOnlyMove,
    kHonoursTouch,

    kTrades,       // The man taken.
    kTakesInTurn,  // The man taken.
    kOffersTrade,  // The man that may take.

    kSacrifices,
    kGivesUp,

    kThreatensMate,  // The man that would move to mate, and where it would go.
    kAttacks,        // The man that could now be won.
    kChecks,         // The king.

    kCastlesBehindPawns,  // The rook, once it has moved.
    kCastles,             // The rook, once it has moved.
    kPreparesCastling,    // The rook.

    kOccupiesCenter,
    kAttacksCenter,  // `squares` are the central squares.

    kDevelops,
    kFreesBishop,  // The bishop.

    kTakesOpenFile,
    kReachesSeventhRank,
    kTakesOutpost,
    kGainsScope,
    kMakesWay,  // The piece that gains most.
    kNearsKing,

    kPushesPassedPawn,
    kChallengesPawn,  // The enemy pawn.
    kMakesLuft,       // The king.
    kSupports,        // The man that the pawn now guards.
    kGainsSpace,

    kTakesOpposition,
    kCentralizesKing,
    kKingNearsPawn,  // The pawn.
    kKingNearsKing,

    kPlansAhead,
  };

  Fact fact;
  Bitboard squares;  // To highlight; never empty.
  Man other{};
  std::optional<Tactic> tactic{};  // Of the first four facts.
};

TipKind KindOf(Tip::Fact fact);

// Where a legal move begins and ends.
inline Bitboard SquaresOf(Move move) { return Bitboard(move.from()) | Bitboard(Destination(move)); }

// Its first move, and the men of its main pattern.
Bitboard SquaresOf(const Tactic& tactic);

}  // namespace matas

#endif  // CORE_COACH_TIP_H_
