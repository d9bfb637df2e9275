#include "service/api/pgn/export_pgn.h"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <string>
#include <utility>

#include "absl/status/status_macros.h"
#include "core/pgn/writer.h"
#include "service/api/common/game_from_proto.h"
#include "service/api/pgn/pgn_game_from_proto.h"
#include "service/runtime/errors.h"

namespace matas {

Cost CostOfExportPgn(const v1::ExportPgnRequest& request) {
  const auto bytes = static_cast<int64_t>(request.ByteSizeLong());
  const int64_t nodes = request.pgn_game().nodes_size() + request.pgn_game().game().moves_size();
  // Text past the limit is refused before it is copied.
  const int64_t text = std::min<int64_t>(bytes, kMaxPgnGameBytes);
  const int64_t tags = request.pgn_game().tags_size();
  return {.cpu = (nodes + 20) * std::chrono::microseconds(2) + bytes * std::chrono::nanoseconds(10),
          .memory_bytes = 8 * text + 100 * tags + 400 * nodes};
}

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
