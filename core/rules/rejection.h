#ifndef CORE_RULES_REJECTION_H_
#define CORE_RULES_REJECTION_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/board/bitboard.h"
#include "core/board/piece.h"
#include "core/board/square.h"
#include "core/notation/piece_letters.h"
#include "core/rules/outcome.h"

namespace matas {

// Where several reasons fit a move, the earliest in this list is the one given.
enum class RejectionReason : uint8_t {
  kGameOver,
  kNotYourTurn,
  kOutOfTime,
  kUnreadable,
  kAmbiguous,
  kNoPiece,
  kOpponentsPiece,
  kCastlingRightLost,
  kCastlingPathBlocked,
  kCastlingOutOfCheck,
  kCastlingThroughCheck,
  kOwnPieceOnTarget,
  kEnPassantExpired,
  kPieceCannotMoveSo,
  kPathBlocked,
  kKingIntoCheck,
  kKingLeftInCheck,
  kPiecePinned,
  kPromotionNotAllowed,
  kTouchMove,
  kPromotionRequired,
};

struct PlacedPiece {
  Role role = Role::kPawn;
  Square square{0};
};

// Why a move was refused, with the facts that an explanation needs.
struct Rejection {
  // Finer than the reason, where one reason has several explanations.
  enum class Detail : uint8_t {
    kNone,
    kPassOutsideAnalysis,  // kUnreadable
    kEmptySquare,          // kNoPiece: nothing at all stands on `mover.square`.
    kPawnBackwards,        // kPieceCannotMoveSo
    kPawnDoubleStep,       // kPieceCannotMoveSo: not from its first square.
    kPawnCapturesAhead,    // kPieceCannotMoveSo
    kPawnCapturesNothing,  // kPieceCannotMoveSo
    kCastling,             // kKingIntoCheck
    kPassInCheck,          // kKingLeftInCheck
    kPromotionRole,        // kPromotionNotAllowed: to a king or a pawn.
    kMustMove,             // kTouchMove: `mover`.
    kMustCapture,          // kTouchMove: `other`.
    kMustCaptureWith,      // kTouchMove: `other`, with `mover`.
    kMustCastle,           // kTouchMove: with the rook `other`.
    kRookTouchedFirst,     // kTouchMove: no castling with the rook `other`.
  };

  RejectionReason reason;
  Detail detail = Detail::kNone;
  Bitboard squares{};  // What to highlight.

  PlacedPiece mover{};
  Square to{0};         // For castling through or into check, the attacked square.
  PlacedPiece other{};  // The piece that blocks, attacks or pins.
  Color turn = Color::kWhite;
  std::optional<Outcome> outcome{};  // kGameOver

  // kUnreadable and kAmbiguous. The text may be long, or invalid UTF-8.
  std::string text{};
  PieceLetters letters = PieceLetters::kEnglish;
  std::vector<std::string> meanings{};  // In SAN, with `letters`.
};

}  // namespace matas

#endif  // CORE_RULES_REJECTION_H_
