#include "service/api/rules/position.h"

#include <chrono>

#include "absl/status/status_macros.h"
#include "core/facts/position_facts.h"
#include "core/notation/square_name.h"
#include "core/notation/write_move.h"
#include "core/rules/status.h"
#include "service/api/common/enums.h"
#include "service/api/common/game_from_proto.h"
#include "service/api/common/game_to_proto.h"
#include "service/api/common/replay_cost.h"
#include "service/text/describe_board.h"

namespace matas {
namespace {

void WritePiece(const PieceFacts& facts, v1::Piece& out) {
  out.set_square(SquareName(facts.square));
  out.set_color(ToProto(facts.piece.color));
  out.set_role(ToProto(facts.piece.role));
  for (const Square square : facts.attackers) out.add_attacked_by(SquareName(square));
  for (const Square square : facts.defenders) out.add_defended_by(SquareName(square));
  if (facts.pinner) out.set_pinned_by(SquareName(*facts.pinner));
}

void WriteFacts(const PositionFacts& facts, Variant variant, v1::DescribePositionResponse& out) {
  for (const PieceFacts& piece : facts.pieces) WritePiece(piece, *out.add_pieces());
  out.set_material_balance(facts.material_balance);
  for (const Role role : facts.captured_by[Index(Color::kWhite)]) {
    out.add_captured_by_white(ToProto(role));
  }
  for (const Role role : facts.captured_by[Index(Color::kBlack)]) {
    out.add_captured_by_black(ToProto(role));
  }
  for (const Move move : facts.premoves) out.add_premoves(WriteUci(move, variant).view());
}

}  // namespace

Cost CostOfDescribePosition(const v1::DescribePositionRequest& request) {
  Cost cost = CostOfReplaying(request.game());
  cost.cpu = 2 * cost.cpu + std::chrono::microseconds(40);
  return cost;
}

absl::Status HandleDescribePosition(const v1::DescribePositionRequest& request,
                                    const Context& context,
                                    v1::DescribePositionResponse& response) {
  ABSL_ASSIGN_OR_RETURN(const GameRequest parsed, ReadGameRequest(request));
  const auto& [game, text] = parsed;
  const GameStatus status = StatusOf(game);
  WriteFacts(FactsOf(game, status), game.position().variant(), response);
  if (const auto opening = context.openings.Find(game.start(), game.moves())) {
    WriteOpening(*opening, *response.mutable_opening());
  }
  response.set_description(DescribeBoard(game, status, text.language));
  WriteStatus(game, status, text.language, *response.mutable_status());
  return absl::OkStatus();
}

}  // namespace matas
