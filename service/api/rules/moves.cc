#include "service/api/rules/moves.h"

#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

#include "absl/status/status_macros.h"
#include "core/board/legal_moves.h"
#include "core/rules/judge_move.h"
#include "core/rules/status.h"
#include "core/rules/touch_move.h"
#include "service/api/common/chess_errors.h"
#include "service/api/common/clock_messages.h"
#include "service/api/common/game_from_proto.h"
#include "service/api/common/game_to_proto.h"
#include "service/api/common/limits.h"
#include "service/api/common/rejection_to_proto.h"
#include "service/runtime/errors.h"

namespace matas {
namespace {

// What an entry of Game.move_millis holds.
constexpr int64_t kMaxMoveMillis = std::numeric_limits<uint32_t>::max();

struct Verdict {
  std::string_view field;
  std::string_view text;
  Millis elapsed;
  Result<Move, Rejection> move;
};

// For the fields that ApplyMove and CheckMove share.
template <typename Request>
absl::StatusOr<Verdict> Judge(const Request& request, const GameRequest& parsed) {
  if (request.input_case() == Request::INPUT_NOT_SET) {
    return InvalidField("move", "required, unless localized_move is given");
  }
  ABSL_ASSIGN_OR_RETURN(const std::optional<Color> player, ReadColor("player", request.player()));
  ABSL_ASSIGN_OR_RETURN(const std::vector<Square> touched,
                        ReadTouchedSquares(request.touched_squares()));
  ABSL_ASSIGN_OR_RETURN(const Millis elapsed, ReadMillis("elapsed", request.elapsed()));
  const bool localized = request.has_localized_move();
  const MoveAttempt attempt = {.text = localized ? request.localized_move() : request.move(),
                               .letters = localized ? parsed.text.letters : PieceLetters::kEnglish,
                               .player = player,
                               .touched = touched,
                               .elapsed = elapsed};
  Verdict verdict = {.field = localized ? "localized_move" : "move",
                     .text = attempt.text,
                     .elapsed = elapsed,
                     .move = JudgeMove(parsed.game, StatusOf(parsed.game), attempt)};
  if (verdict.move.ok() && elapsed.count() > kMaxMoveMillis) {
    return LimitExceeded("elapsed", kMaxMoveMillis, "milliseconds");
  }
  return verdict;
}

}  // namespace

absl::Status HandleListLegalMoves(const v1::ListLegalMovesRequest& request,
                                  v1::ListLegalMovesResponse& response) {
  ABSL_ASSIGN_OR_RETURN(const GameRequest parsed, ReadGameRequest(request));
  ABSL_ASSIGN_OR_RETURN(const std::vector<Square> touched,
                        ReadTouchedSquares(request.touched_squares()));
  std::optional<Square> from;
  if (!request.from_square().empty()) {
    ABSL_ASSIGN_OR_RETURN(from, ReadSquareField("from_square", request.from_square()));
  }
  const GameStatus status = StatusOf(parsed.game);
  WriteStatus(parsed.game, status, parsed.text.language, *response.mutable_status());
  if (status.outcome) return absl::OkStatus();

  MoveList listed;
  for (const Move move : MovesHonouringTouch(parsed.game.position(), touched)) {
    if (!from || move.from() == *from) listed.push_back(move);
  }
  WriteSortedMoves(parsed.game.position(), listed, parsed.text, *response.mutable_moves());
  return absl::OkStatus();
}

absl::Status HandleApplyMove(const v1::ApplyMoveRequest& request, v1::ApplyMoveResponse& response) {
  ABSL_ASSIGN_OR_RETURN(GameRequest parsed, ReadGameRequest(request));
  ABSL_ASSIGN_OR_RETURN(const Verdict verdict, Judge(request, parsed));
  auto& [game, text] = parsed;
  if (!verdict.move.ok()) {
    return IllegalMove(verdict.field, verdict.text, verdict.move.error(), text.language);
  }
  if (request.game().moves_size() == kMaxGameMoves) {
    return LimitExceeded("game.moves", kMaxGameMoves, "entries, with this move");
  }
  WriteMove(game.position(), *verdict.move, text, *response.mutable_move());
  if (request.has_elapsed()) {
    game.Play(*verdict.move, verdict.elapsed);
  } else {
    game.Play(*verdict.move);
  }
  WriteGame(game, *response.mutable_game());
  const GameStatus status = StatusOf(game);
  WriteStatus(game, status, text.language, *response.mutable_status());
  if (status.outcome) return absl::OkStatus();

  const Position& position = game.position();
  if (request.include_legal_moves()) {
    WriteSortedMoves(position, LegalMoves(position), text, *response.mutable_legal_moves());
  }
  if (request.include_legal_uci()) {
    WriteSortedUci(LegalMoves(position), position.variant(), *response.mutable_legal_uci());
  }
  return absl::OkStatus();
}

absl::Status HandleCheckMove(const v1::CheckMoveRequest& request, v1::CheckMoveResponse& response) {
  ABSL_ASSIGN_OR_RETURN(const GameRequest parsed, ReadGameRequest(request));
  ABSL_ASSIGN_OR_RETURN(const Verdict verdict, Judge(request, parsed));
  if (verdict.move.ok()) {
    WriteMove(parsed.game.position(), *verdict.move, parsed.text, *response.mutable_move());
  } else {
    WriteRejection(verdict.move.error(), parsed.text.language, *response.mutable_rejection());
  }
  return absl::OkStatus();
}

}  // namespace matas
