#include "service/api/rules/games.h"

#include <chrono>
#include <cstdint>
#include <vector>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "core/notation/fen.h"
#include "core/rules/game_clock.h"
#include "core/rules/status.h"
#include "service/api/common/clock_messages.h"
#include "service/api/common/enums.h"
#include "service/api/common/game_from_proto.h"
#include "service/api/common/game_to_proto.h"
#include "service/runtime/errors.h"

namespace matas {

absl::Status HandleGetStatus(const v1::GetStatusRequest& request, v1::GetStatusResponse& response) {
  ABSL_ASSIGN_OR_RETURN(const GameRequest parsed, ReadGameRequest(request));
  WriteStatus(parsed.game, StatusOf(parsed.game), parsed.text.language, *response.mutable_status());
  return absl::OkStatus();
}

Cost CostOfReplayGame(const v1::ReplayGameRequest& request) {
  const int64_t plies = request.game().moves_size();
  return {.cpu = (plies + 10) * std::chrono::microseconds(2), .memory_bytes = plies * 1000};
}

absl::Status HandleReplayGame(const v1::ReplayGameRequest& request, const Context& context,
                              v1::ReplayGameResponse& response) {
  ABSL_ASSIGN_OR_RETURN(const GameRequest parsed, ReadGameRequest(request));
  Position position = parsed.game.start();
  response.set_start_fen(WriteFen(position));
  const std::vector<Millis> clocks = TimeLeftAfterEachMove(parsed.game);
  for (const Move move : parsed.game.moves()) {
    v1::Ply& ply = *response.add_plies();
    WriteMove(position, move, parsed.text, *ply.mutable_move());
    ply.set_player(ToProto(position.turn()));
    ply.set_fullmove_number(position.fullmove_number());
    position = PlayOrPass(position, move);
    ply.set_fen(WriteFen(position));
    if (!clocks.empty()) WriteMillis(clocks[response.plies_size() - 1], *ply.mutable_clock());
  }
  WriteStatus(parsed.game, StatusOf(parsed.game), parsed.text.language, *response.mutable_status());
  if (const auto opening = context.openings.Find(parsed.game.start(), parsed.game.moves())) {
    WriteOpening(*opening, *response.mutable_opening());
  }
  return absl::OkStatus();
}

absl::Status HandleGetStartingPosition(const v1::GetStartingPositionRequest& request,
                                       v1::GetStartingPositionResponse& response) {
  const int index = request.chess960_index();
  if (index < 0 || index >= Position::kChess960Count) {
    return InvalidField("chess960_index", absl::StrCat("must be from 0 to 959, not ", index));
  }
  const Game game(request.has_chess960_index() ? Position::Chess960Start(index)
                                               : Position::Start());
  WriteGame(game, *response.mutable_game());
  return absl::OkStatus();
}

}  // namespace matas
