#include "service/api/pgn/pgn_game_to_proto.h"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/notation/fen.h"
#include "core/notation/write_move.h"
#include "core/rules/game.h"
#include "service/api/common/game_to_proto.h"
#include "service/api/common/limits.h"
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

// The main line is given apart, which saves playing it again.
void WriteRecord(const PgnGame& game, std::span<const Move> main_line, Ruleset ruleset,
                 v1::PgnGame& out) {
  for (const auto& [name, value] : game.tags) {
    v1::PgnTag& tag = *out.add_tags();
    tag.set_name(name);
    tag.set_value(value);
  }
  const Variant variant = game.start.variant();
  v1::Game& played = *out.mutable_game();
  WriteGame(Game(game.start, ruleset), played);
  played.mutable_moves()->Reserve(static_cast<int>(main_line.size()));
  for (const Move move : main_line) played.add_moves(WriteUci(move, variant).view());
  out.mutable_nodes()->Reserve(static_cast<int>(game.nodes.size()));
  for (const PgnNode& node : game.nodes) WriteNode(node, variant, *out.add_nodes());
  out.set_comment(game.comment);
  out.set_result(ResultText(game.result));
}

void WriteMessage(TextLocation location, std::string message, v1::PgnError& out) {
  out.set_line(location.line);
  out.set_column(location.column);
  out.set_message(std::move(message));
}

void WriteError(const PgnError& error, Language language, v1::PgnError& out) {
  WriteMessage(error.location, Describe(error, language), out);
  out.set_in_variation(error.in_variation);
}

// The limits of a game let the rest of it fit a reply, but not always its FENs.
void WriteFens(const ImportedGame& imported, Language language, v1::PgnGame& out) {
  constexpr size_t kFieldBytes = 3;  // A tag, a length, and perhaps one more for the node's length.
  constexpr size_t kRestOfReplyBytes = 4096;
  size_t bytes = out.ByteSizeLong() + kRestOfReplyBytes;
  for (const std::string& fen : imported.fens) bytes += fen.size() + kFieldBytes;
  if (bytes > kMaxReplyBytes) {
    WriteMessage(imported.location,
                 DescribeFensLeftOut(imported.location, kMaxReplyBytes, language),
                 *out.add_warnings());
    return;
  }
  for (int index = 0; const std::string& fen : imported.fens) {
    out.mutable_nodes(index++)->set_fen(fen);
  }
}

}  // namespace

void WritePgnGame(const PgnGame& game, v1::PgnGame& out) {
  std::vector<Move> main_line;
  Position position = game.start;
  for (const int index : MainLineOf(game)) {
    main_line.push_back(game.nodes[index].move);
    position = PlayOrPass(position, main_line.back());
  }
  const bool passes = std::ranges::any_of(main_line, &Move::is_none);
  WriteRecord(game, main_line, passes ? Ruleset::kAnalysis : Ruleset::kOverTheBoard, out);
  out.set_final_fen(WriteFen(position));
}

void WritePgnGame(const ImportedGame& imported, const std::optional<FallbackEncoding>& fallback,
                  Language language, v1::PgnGame& out) {
  WriteRecord(imported.game, imported.main_line, imported.ruleset, out);
  if (imported.final_position) out.set_final_fen(WriteFen(*imported.final_position));
  if (imported.error) WriteError(*imported.error, language, *out.mutable_error());
  if (fallback && !imported.is_ascii) {
    WriteMessage(fallback->location, Describe(*fallback, language), *out.add_warnings());
  }
  for (const PgnError& warning : imported.warnings) {
    WriteError(warning, language, *out.add_warnings());
  }
  if (!imported.fens.empty()) WriteFens(imported, language, out);
}

}  // namespace matas
