#include "service/handlers/export_pgn.h"

#include <string>
#include <utility>

#include "absl/status/status_macros.h"
#include "core/pgn/writer.h"
#include "service/convert/input.h"
#include "service/convert/pgn_game.h"
#include "service/errors/errors.h"

namespace matas {

absl::Status HandleExportPgn(const v1::ExportPgnRequest& request, v1::ExportPgnResponse& response) {
  if (!request.has_pgn_game()) return InvalidField("pgn_game", "required");
  ABSL_ASSIGN_OR_RETURN(const TextOptions text, ReadTextOptions(request.text()));
  ABSL_ASSIGN_OR_RETURN(const PgnGame game, ReadPgnGame(request.pgn_game(), text.language));
  Result<std::string, PgnWriteError> pgn = WritePgn(game);
  if (!pgn.ok()) return Unwritable(pgn.error());
  response.set_pgn(*std::move(pgn));
  return absl::OkStatus();
}

}  // namespace matas
