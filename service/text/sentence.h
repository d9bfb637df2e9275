#ifndef SERVICE_TEXT_SENTENCE_H_
#define SERVICE_TEXT_SENTENCE_H_

#include <cstdint>

namespace matas {

// What Matas says to a player about the rules. Each language's folder has the words.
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
  kClaimAfterTouch,
  kClaimWithMate,
  kClaimWithoutGrounds,
  kClaimWithoutGroundsAfterMove,

  // Refused moves.
  kGameOver,
  kNotYourTurn,
  kOutOfTime,
  kNoMoveGiven,
  kUnreadable,
  kPassOutsideAnalysis,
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
  kPassInCheck,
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

  // Illegal positions.
  kNoKing,
  kTooManyKings,
  kPawnOnBackRank,
  kTooManyPawns,
  kTooManyMen,
  kWaitingSideInCheck,
  kTooManyCheckers,

  // A move in words, without its full stop.
  kMoveTo,
  kMoveTakes,
  kMoveTakesEnPassant,
  kMoveCastlesKingside,
  kMoveCastlesQueenside,
  kMovePasses,
  kMovePromotes,
  kMoveChecks,
  kMoveMates,

  // A position in words.
  kSideToMove,
  kInCheck,
  kChecker,
  kLastMove,
  kPiecesOfSide,
  kPieceOnSquare,
  kPiecesOnSquares,
  kRightToCastleKingside,
  kRightToCastleQueenside,
  kRightToCastleEitherSide,
  kEnPassantPossible,

  // Lists.
  kListEnd,
};

}  // namespace matas

#endif  // SERVICE_TEXT_SENTENCE_H_
