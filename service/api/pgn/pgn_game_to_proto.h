#ifndef SERVICE_API_PGN_PGN_GAME_TO_PROTO_H_
#define SERVICE_API_PGN_PGN_GAME_TO_PROTO_H_

#include "core/pgn/reader.h"
#include "matas/v1/pgn.pb.h"
#include "service/text/language.h"

namespace matas {

// `out` starts empty. `language` is for the sentence about a fault.
void WritePgnGame(const ImportedGame& imported, Language language, v1::PgnGame& out);

}  // namespace matas

#endif  // SERVICE_API_PGN_PGN_GAME_TO_PROTO_H_
