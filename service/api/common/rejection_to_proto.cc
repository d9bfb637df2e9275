#include "service/api/common/rejection_to_proto.h"

#include "core/notation/square_name.h"
#include "service/text/describe.h"

namespace matas {
namespace {

v1::RejectionReason ToProto(RejectionReason reason) {
  switch (reason) {
    case RejectionReason::kGameOver:
      return v1::REJECTION_REASON_GAME_OVER;
    case RejectionReason::kNotYourTurn:
      return v1::REJECTION_REASON_NOT_YOUR_TURN;
    case RejectionReason::kOutOfTime:
      return v1::REJECTION_REASON_OUT_OF_TIME;
    case RejectionReason::kUnreadable:
      return v1::REJECTION_REASON_UNREADABLE;
    case RejectionReason::kAmbiguous:
      return v1::REJECTION_REASON_AMBIGUOUS;
    case RejectionReason::kNoPiece:
      return v1::REJECTION_REASON_NO_PIECE;
    case RejectionReason::kOpponentsPiece:
      return v1::REJECTION_REASON_OPPONENTS_PIECE;
    case RejectionReason::kCastlingRightLost:
      return v1::REJECTION_REASON_CASTLING_RIGHT_LOST;
    case RejectionReason::kCastlingPathBlocked:
      return v1::REJECTION_REASON_CASTLING_PATH_BLOCKED;
    case RejectionReason::kCastlingOutOfCheck:
      return v1::REJECTION_REASON_CASTLING_OUT_OF_CHECK;
    case RejectionReason::kCastlingThroughCheck:
      return v1::REJECTION_REASON_CASTLING_THROUGH_CHECK;
    case RejectionReason::kOwnPieceOnTarget:
      return v1::REJECTION_REASON_OWN_PIECE_ON_TARGET;
    case RejectionReason::kEnPassantExpired:
      return v1::REJECTION_REASON_EN_PASSANT_EXPIRED;
    case RejectionReason::kPieceCannotMoveSo:
      return v1::REJECTION_REASON_PIECE_CANNOT_MOVE_SO;
    case RejectionReason::kPathBlocked:
      return v1::REJECTION_REASON_PATH_BLOCKED;
    case RejectionReason::kKingIntoCheck:
      return v1::REJECTION_REASON_KING_INTO_CHECK;
    case RejectionReason::kKingLeftInCheck:
      return v1::REJECTION_REASON_KING_LEFT_IN_CHECK;
    case RejectionReason::kPiecePinned:
      return v1::REJECTION_REASON_PIECE_PINNED;
    case RejectionReason::kPromotionNotAllowed:
      return v1::REJECTION_REASON_PROMOTION_NOT_ALLOWED;
    case RejectionReason::kTouchMove:
      return v1::REJECTION_REASON_TOUCH_MOVE;
    case RejectionReason::kPromotionRequired:
      return v1::REJECTION_REASON_PROMOTION_REQUIRED;
  }
  __builtin_unreachable();
}

}  // namespace

void WriteRejection(const Rejection& rejection, Language language, v1::MoveRejection& out) {
  out.set_reason(ToProto(rejection.reason));
  out.set_message(Describe(rejection, language));
  for (const Square square : rejection.squares) out.add_squares(SquareName(square));
}

}  // namespace matas
