#ifndef SERVICE_API_PGN_PGN_GAME_FROM_PROTO_H_
#define SERVICE_API_PGN_PGN_GAME_FROM_PROTO_H_

#include "absl/status/statusor.h"
#include "core/pgn/writer.h"
#include "matas/v1/pgn.pb.h"
#include "service/text/language.h"

namespace matas {

// Validates a request's `pgn_game`.
absl::StatusOr<PgnGame> ReadPgnGame(const v1::PgnGame& given, Language language);

// The writer's refusal, as an error about the field of `pgn_game` that caused it.
absl::Status Unwritable(const PgnWriteError& error);

}  // namespace matas

#endif  // SERVICE_API_PGN_PGN_GAME_FROM_PROTO_H_
