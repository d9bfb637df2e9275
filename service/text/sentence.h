#ifndef SERVICE_TEXT_SENTENCE_H_
#define SERVICE_TEXT_SENTENCE_H_

#include <cstdint>

namespace matas {

// Everything that Matas says to a player. Each language's file has the words; see catalogue.h.
enum class Sentence : uint16_t {
  // Outcomes.
  kCheckmate,
  kStalemate,
  kInsufficientMaterial,
  kDeadPosition,
  kFivefoldRepetition,
  kSeventyFiveMoves,
  kThreefoldRepetition,
  kFiftyMoves,
  kAgreement,
  kResignation,
  kResignationDrawn,
  kFlagFall,
  kFlagFallDrawn,

  // Refused draws.
  kAgreementTooEarly,
  kClaimOutOfTurn,
  kClaimWithMate,
  kClaimWithoutGrounds,

  // Refused moves.
  kGameOver,
  kNotYourTurn,
  kNoMoveGiven,
  kUnreadable,
  kAmbiguous,
  kEmptySquare,
  kNoSuchPiece,
  kOpponentsPiece,
  kCastlingRightLost,
  kCastlingPathBlocked,
  kCastlingOutOfCheck,
  kCastlingThroughCheck,
  kCastlingIntoCheck,
  kAlreadyThere,
  kOwnPieceOnTarget,
  kEnPassantExpired,
  kHowPawnsMove,
  kHowKnightsMove,
  kHowBishopsMove,
  kHowRooksMove,
  kHowQueensMove,
  kHowKingsMove,
  kPawnBackwards,
  kPawnDoubleStep,
  kPawnCapturesAhead,
  kPawnCapturesNothing,
  kPathBlocked,
  kKingIntoCheck,
  kKingLeftInCheck,
  kPiecePinned,
  kPromotionNotAllowed,
  kPromotionRole,
  kPromotionRequired,
  kMustMove,
  kMustCapture,
  kMustCaptureWith,
  kMustCastle,
  kRookTouchedFirst,

  // Texts that are no FEN.
  kFenEmpty,
  kFenRankCount,
  kFenRankLength,
  kFenPieceLetter,
  kFenSideToMove,
  kFenCastlingRights,
  kFenEnPassantSquare,
  kFenHalfmoveClock,
  kFenFullmoveNumber,
  kFenExtraText,

  // Faults in PGN.
  kPgnErrorAt,
  kPgnIllegalMove,
  kPgnEncoding,
  kPgnTag,
  kPgnConflictingTags,
  kPgnVariant,
  kPgnUnclosedComment,
  kPgnUnclosedVariation,
  kPgnUnopenedVariation,
  kPgnVariationWithoutMove,
  kPgnAnnotation,
  kPgnMoveNumber,
  kPgnNullMove,
  kPgnResult,
  kPgnTooLong,
  kPgnTooManyMoves,
  kPgnTooManyNodes,
  kPgnTooDeep,

  // Illegal positions.
  kNoKing,
  kTooManyKings,
  kPawnOnBackRank,
  kTooManyPawns,
  kTooManyMen,
  kWaitingSideInCheck,
  kTooManyCheckers,

  // Hints.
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
  kListEnd,
};

}  // namespace matas

#endif  // SERVICE_TEXT_SENTENCE_H_
