#ifndef SERVICE_API_PGN_PGN_GAME_TO_PROTO_H_
#define SERVICE_API_PGN_PGN_GAME_TO_PROTO_H_

#include <optional>

#include "core/pgn/pgn_game.h"
#include "core/pgn/reader.h"
#include "matas/v1/pgn.pb.h"
#include "service/text/describe_pgn.h"
#include "service/text/language.h"

namespace matas {

// Each `out` starts empty.

// All but `error`, `warnings` and `opening`. Each node needs its `san`.
void WritePgnGame(const PgnGame& game, v1::PgnGame& out);

// All but `opening`. `fallback` is that of the game's file.
void WritePgnGame(const ImportedGame& imported, const std::optional<FallbackEncoding>& fallback,
                  Language language, v1::PgnGame& out);

}  // namespace matas

#endif  // SERVICE_API_PGN_PGN_GAME_TO_PROTO_H_
