#include "service/errors/rejection.h"

#include "core/notation/square_name.h"
#include "service/text/describe.h"

namespace matas {
namespace {

// The API lists the reasons in the core's order, after UNSPECIFIED.
constexpr v1::RejectionReason ToProto(RejectionReason reason) {
  return static_cast<v1::RejectionReason>(static_cast<int>(reason) + 1);
}
static_assert(ToProto(RejectionReason::kGameOver) == v1::REJECTION_REASON_GAME_OVER);
static_assert(ToProto(RejectionReason::kPromotionRequired) ==
              v1::REJECTION_REASON_PROMOTION_REQUIRED);

}  // namespace

void WriteRejection(const Rejection& rejection, Language language, v1::MoveRejection& out) {
  out.set_reason(ToProto(rejection.reason));
  out.set_message(Describe(rejection, language));
  for (const Square square : rejection.squares) out.add_squares(SquareName(square));
}

}  // namespace matas
