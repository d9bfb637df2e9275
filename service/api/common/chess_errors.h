#ifndef SERVICE_API_COMMON_CHESS_ERRORS_H_
#define SERVICE_API_COMMON_CHESS_ERRORS_H_

#include <string_view>

#include "absl/status/status.h"
#include "core/notation/fen.h"
#include "core/rules/outcome.h"
#include "core/rules/rejection.h"
#include "service/text/language.h"

// The core's typed errors as the API's. The message is in English; `language` is the player's.

namespace matas {

// INVALID_FEN or ILLEGAL_POSITION.
absl::Status BadPosition(std::string_view field, const FenFailure& failure, Language language);

// ILLEGAL_HISTORY, for the move `text` at `index` of the list `field`.
absl::Status IllegalHistory(std::string_view field, int index, std::string_view text,
                            const Rejection& rejection);

// ILLEGAL_MOVE, or GAME_OVER if the game has ended or the move is late; either with its
// MoveRejection.
absl::Status IllegalMove(std::string_view field, std::string_view text, const Rejection& rejection,
                         Language language);

// GAME_OVER, for a call that needs a game in progress.
absl::Status GameOver(const Outcome& outcome, Language language);

}  // namespace matas

#endif  // SERVICE_API_COMMON_CHESS_ERRORS_H_
