#include "tests/fuzz/reply_properties.h"

#include <algorithm>
#include <optional>
#include <string>

#include "core/pgn/reader.h"
#include "matas/v1/adjudication.pb.h"
#include "matas/v1/engine.pb.h"
#include "matas/v1/hint.pb.h"
#include "matas/v1/pgn.pb.h"
#include "matas/v1/position.pb.h"
#include "matas/v1/rules.pb.h"
#include "service/api/rules/games.h"
#include "service/api/rules/moves.h"
#include "tests/fuzz/require.h"

namespace matas {
namespace {

v1::PositionStatus StatusOfReturned(const v1::Game& game) {
  v1::GetStatusRequest request;
  *request.mutable_game() = game;
  v1::GetStatusResponse reply;
  const absl::Status status = HandleGetStatus(request, reply);
  Require(status.ok(), "returned moves make a legal game", status.message());
  return reply.status();
}

// Time aside: a move is listed or chosen even if the flag is down.
bool Applies(const v1::Game& game, const std::string& move,
             const google::protobuf::RepeatedPtrField<std::string>& touched = {}) {
  v1::ApplyMoveRequest request;
  *request.mutable_game() = game;
  request.mutable_game()->clear_time_control();
  *request.mutable_touched_squares() = touched;
  request.set_move(move);
  v1::ApplyMoveResponse reply;
  return HandleApplyMove(request, reply).ok();
}

void Check(const v1::ListLegalMovesRequest& request, const v1::ListLegalMovesResponse& reply) {
  for (const v1::Move& move : reply.moves()) {
    Require(Applies(request.game(), move.uci(), request.touched_squares()), "listed moves apply",
            move.uci());
  }
}

void Check(const v1::ApplyMoveRequest& request, const v1::ApplyMoveResponse& reply) {
  const v1::Game& game = reply.game();
  const v1::PositionStatus status = StatusOfReturned(game);
  Require(status.fen() == reply.status().fen() &&
              status.clocks().SerializeAsString() == reply.status().clocks().SerializeAsString(),
          "the new game has the new status");
  Require(status.has_clocks() == request.game().has_time_control(), "a time control is kept");
  Require(!status.has_clocks() || game.move_millis_size() == game.moves_size(),
          "every move has its time");
  Require(reply.move().description().empty() != request.text().describe_moves(),
          "a move is described on request");
  Require(std::ranges::is_sorted(reply.legal_uci()), "legal_uci is sorted");
  for (const std::string& move : reply.legal_uci()) {
    Require(Applies(game, move), "legal_uci applies", move);
  }
}

void Check(const v1::ReplayGameRequest& /*request*/, const v1::ReplayGameResponse& reply) {
  if (reply.plies().empty()) return;
  const v1::Ply& last = *reply.plies().rbegin();
  const v1::Clocks& clocks = reply.status().clocks();
  const auto& movers = last.player() == v1::COLOR_WHITE ? clocks.white() : clocks.black();
  Require(last.fen() == reply.status().fen() &&
              last.clock().SerializeAsString() == movers.SerializeAsString(),
          "a replay ends in its status");
}

void Check(const v1::DescribePositionRequest& request, const v1::DescribePositionResponse& reply) {
  const std::string& words = reply.description();
  Require(words.find('{') == std::string::npos, "a description is finished", words);
  for (const v1::Piece& piece : reply.pieces()) {
    Require(words.find(piece.square()) != std::string::npos, "every piece is described", words);
  }
  v1::ApplyMoveRequest next;
  *next.mutable_game() = request.game();
  next.mutable_game()->clear_time_control();
  next.set_include_legal_uci(true);
  v1::ListLegalMovesRequest list;
  *list.mutable_game() = request.game();
  v1::ListLegalMovesResponse listed;
  Require(HandleListLegalMoves(list, listed).ok(), "a game that is described has a status");
  for (const v1::Move& move : listed.moves()) {
    next.set_move(move.uci());
    v1::ApplyMoveResponse applied;
    Require(HandleApplyMove(next, applied).ok() &&
                std::ranges::includes(reply.premoves(), applied.legal_uci()),
            "every answer is a premove", move.uci());
  }
}

void Check(const v1::CheckMoveRequest& request, const v1::CheckMoveResponse& reply) {
  Require(reply.has_move() ? Applies(request.game(), reply.move().san())
                           : !reply.rejection().message().empty(),
          "a checked move applies or is explained");
}

void Check(const v1::AdjudicateRequest& request, const v1::AdjudicateResponse& reply) {
  if (reply.winnability() != v1::WINNABILITY_WINNABLE) return;
  v1::Game game = request.game();
  game.mutable_moves()->MergeFrom(reply.helpmate());
  const v1::Outcome outcome = StatusOfReturned(game).outcome();
  Require(outcome.termination() == v1::TERMINATION_CHECKMATE &&
              outcome.result() == reply.outcome().result(),
          "a helpmate ends in the winner's mate");
}

void Check(const v1::ExportPgnRequest& /*request*/, const v1::ExportPgnResponse& reply) {
  Utf8Source source(reply.pgn());
  PgnReader reader(source);
  const std::optional<ImportedGame> game = reader.Next();
  Require(game && !game->error && !reader.Next(), "an export is one readable game", reply.pgn());
}

void Check(const v1::FindBestMoveRequest& request, const v1::FindBestMoveResponse& reply) {
  Require(Applies(request.game(), reply.move().uci()), "the best move applies", reply.move().uci());
}

void Check(const v1::GetHintRequest& request, const v1::GetHintResponse& reply) {
  Require(Applies(request.game(), reply.move().uci(), request.touched_squares()), "a hint applies",
          reply.move().uci());
  for (const v1::Tip& tip : reply.tips()) {
    Require(!tip.squares().empty() && tip.message().find('{') == std::string::npos,
            "a tip has squares and a finished sentence", tip.message());
  }
}

template <typename Request, typename Reply>
void CheckIf(const google::protobuf::Message& request, const google::protobuf::Message& reply) {
  if (request.GetDescriptor() != Request::descriptor()) return;
  Check(static_cast<const Request&>(request), static_cast<const Reply&>(reply));
}

}  // namespace

void RequireConsistent(const google::protobuf::Message& request,
                       const google::protobuf::Message& reply) {
  CheckIf<v1::ListLegalMovesRequest, v1::ListLegalMovesResponse>(request, reply);
  CheckIf<v1::ApplyMoveRequest, v1::ApplyMoveResponse>(request, reply);
  CheckIf<v1::CheckMoveRequest, v1::CheckMoveResponse>(request, reply);
  CheckIf<v1::ReplayGameRequest, v1::ReplayGameResponse>(request, reply);
  CheckIf<v1::DescribePositionRequest, v1::DescribePositionResponse>(request, reply);
  CheckIf<v1::AdjudicateRequest, v1::AdjudicateResponse>(request, reply);
  CheckIf<v1::ExportPgnRequest, v1::ExportPgnResponse>(request, reply);
  CheckIf<v1::FindBestMoveRequest, v1::FindBestMoveResponse>(request, reply);
  CheckIf<v1::GetHintRequest, v1::GetHintResponse>(request, reply);
}

}  // namespace matas
