#include "service/api/pgn/pgn_game_to_proto.h"

#include <chrono>

#include "core/notation/fen.h"
#include "core/notation/write_move.h"
#include "core/rules/game.h"
#include "service/api/common/game_to_proto.h"
#include "service/text/describe_pgn.h"

namespace matas {
namespace {

void WriteNode(const PgnNode& node, Variant variant, v1::PgnNode& out) {
  if (node.parent != PgnNode::kStart) out.set_parent_index(node.parent);
  out.set_uci(WriteUci(node.move, variant).view());
  out.set_san(node.san.view());
  if (!node.nags.empty()) out.mutable_nags()->Assign(node.nags.begin(), node.nags.end());
  if (!node.comment.empty()) out.set_comment(node.comment);
  if (!node.comment_before.empty()) out.set_comment_before(node.comment_before);
  if (node.clock) {
    constexpr std::chrono::seconds kSecond(1);
    out.mutable_clock()->set_seconds(*node.clock / kSecond);
    out.mutable_clock()->set_nanos(static_cast<int>((*node.clock % kSecond).count()));
  }
}

}  // namespace

void WritePgnGame(const ImportedGame& imported, Language language, v1::PgnGame& out) {
  const PgnGame& game = imported.game;
  for (const auto& [name, value] : game.tags) {
    v1::PgnTag& tag = *out.add_tags();
    tag.set_name(name);
    tag.set_value(value);
  }
  // The moves are added here, which saves playing them again.
  const Variant variant = game.start.variant();
  v1::Game& main_line = *out.mutable_game();
  WriteGame(Game(game.start, Ruleset::kOverTheBoard), main_line);
  main_line.mutable_moves()->Reserve(static_cast<int>(imported.main_line.size()));
  for (const Move move : imported.main_line) main_line.add_moves(WriteUci(move, variant).view());
  out.mutable_nodes()->Reserve(static_cast<int>(game.nodes.size()));
  for (const PgnNode& node : game.nodes) WriteNode(node, variant, *out.add_nodes());
  out.set_comment(game.comment);
  out.set_result(ResultText(game.result));
  if (imported.final_position) out.set_final_fen(WriteFen(*imported.final_position));
  if (imported.error) {
    v1::PgnError& error = *out.mutable_error();
    error.set_line(imported.error->location.line);
    error.set_column(imported.error->location.column);
    error.set_message(Describe(*imported.error, language));
  }
}

}  // namespace matas
