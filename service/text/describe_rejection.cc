#include <array>
#include <optional>
#include <string>

#include "absl/strings/str_join.h"
#include "core/notation/piece_letters.h"
#include "service/text/describe.h"
#include "service/text/excerpt.h"
#include "service/text/say.h"

namespace matas {
namespace {

std::optional<Sentence> SentenceFor(Rejection::Detail detail) {
  using enum Rejection::Detail;
  switch (detail) {
    case kNone:
      return std::nullopt;
    case kPassOutsideAnalysis:
      return Sentence::kPassOutsideAnalysis;
    case kEmptySquare:
      return Sentence::kEmptySquare;
    case kPawnBackwards:
      return Sentence::kPawnBackwards;
    case kPawnDoubleStep:
      return Sentence::kPawnDoubleStep;
    case kPawnCapturesAhead:
      return Sentence::kPawnCapturesAhead;
    case kPawnCapturesNothing:
      return Sentence::kPawnCapturesNothing;
    case kCastling:
      return Sentence::kCastlingIntoCheck;
    case kPassInCheck:
      return Sentence::kPassInCheck;
    case kPromotionRole:
      return Sentence::kPromotionRole;
    case kMustMove:
      return Sentence::kMustMove;
    case kMustCapture:
      return Sentence::kMustCapture;
    case kMustCaptureWith:
      return Sentence::kMustCaptureWith;
    case kMustCastle:
      return Sentence::kMustCastle;
    case kRookTouchedFirst:
      return Sentence::kRookTouchedFirst;
  }
  __builtin_unreachable();
}

Sentence SentenceFor(const Rejection& rejection) {
  static constexpr std::array kHowItMoves = {Sentence::kHowPawnsMove,   Sentence::kHowKnightsMove,
                                             Sentence::kHowBishopsMove, Sentence::kHowRooksMove,
                                             Sentence::kHowQueensMove,  Sentence::kHowKingsMove};
  if (const std::optional<Sentence> sentence = SentenceFor(rejection.detail)) return *sentence;
  using enum RejectionReason;
  switch (rejection.reason) {
    case kGameOver:
      return Sentence::kGameOver;
    case kNotYourTurn:
      return Sentence::kNotYourTurn;
    case kOutOfTime:
      return Sentence::kOutOfTime;
    case kUnreadable:
      return rejection.text.empty() ? Sentence::kNoMoveGiven : Sentence::kUnreadable;
    case kAmbiguous:
      return Sentence::kAmbiguous;
    case kNoPiece:
      return Sentence::kNoSuchPiece;
    case kOpponentsPiece:
      return Sentence::kOpponentsPiece;
    case kCastlingRightLost:
      return Sentence::kCastlingRightLost;
    case kCastlingPathBlocked:
      return Sentence::kCastlingPathBlocked;
    case kCastlingOutOfCheck:
      return Sentence::kCastlingOutOfCheck;
    case kCastlingThroughCheck:
      return Sentence::kCastlingThroughCheck;
    case kOwnPieceOnTarget:
      return rejection.mover.square == rejection.to ? Sentence::kAlreadyThere
                                                    : Sentence::kOwnPieceOnTarget;
    case kEnPassantExpired:
      return Sentence::kEnPassantExpired;
    case kPieceCannotMoveSo:
      return kHowItMoves[Index(rejection.mover.role)];
    case kPathBlocked:
      return Sentence::kPathBlocked;
    case kKingIntoCheck:
      return Sentence::kKingIntoCheck;
    case kKingLeftInCheck:
      return Sentence::kKingLeftInCheck;
    case kPiecePinned:
      return Sentence::kPiecePinned;
    case kPromotionNotAllowed:
      return Sentence::kPromotionNotAllowed;
    case kTouchMove:
      return Sentence::kMustMove;
    case kPromotionRequired:
      return Sentence::kPromotionRequired;
  }
  __builtin_unreachable();
}

}  // namespace

std::string Describe(const Rejection& rejection, Language language) {
  return Say(language, SentenceFor(rejection),
             {{"piece", rejection.mover.role},
              {"from", rejection.mover.square},
              {"to", rejection.to},
              {"other", rejection.other.role},
              {"at", rejection.other.square},
              {"side", rejection.turn},
              {"outcome", rejection.outcome ? Describe(*rejection.outcome, language) : ""},
              {"text", Excerpt(rejection.text)},
              {"knight", PieceLetter(Role::kKnight, rejection.letters)},
              {"meanings", absl::StrJoin(rejection.meanings, ", ")}});
}

}  // namespace matas
