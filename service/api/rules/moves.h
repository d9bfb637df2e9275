#ifndef SERVICE_API_RULES_MOVES_H_
#define SERVICE_API_RULES_MOVES_H_

#include "absl/status/status.h"
#include "matas/v1/rules.pb.h"

namespace matas {

absl::Status HandleListLegalMoves(const v1::ListLegalMovesRequest& request,
                                  v1::ListLegalMovesResponse& response);
absl::Status HandleApplyMove(const v1::ApplyMoveRequest& request, v1::ApplyMoveResponse& response);
absl::Status HandleCheckMove(const v1::CheckMoveRequest& request, v1::CheckMoveResponse& response);

}  // namespace matas

#endif  // SERVICE_API_RULES_MOVES_H_
