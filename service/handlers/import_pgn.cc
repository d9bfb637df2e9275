#include "service/handlers/import_pgn.h"

#include <chrono>
#include <memory>
#include <optional>
#include <utility>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "core/notation/fen.h"
#include "core/notation/write_move.h"
#include "core/pgn/reader.h"
#include "core/rules/game.h"
#include "service/convert/encoding.h"
#include "service/convert/input.h"
#include "service/convert/output.h"
#include "service/errors/errors.h"
#include "service/text/describe_pgn.h"
#include "service/text/excerpt.h"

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

class GameProducer final : public Producer<v1::ImportPgnResponse> {
 public:
  GameProducer(DecodedText text, const PgnReadOptions& options, Language language)
      : text_(std::move(text)), reader_(*text_.source, options), language_(language) {}

  absl::StatusOr<bool> Next(const CallContext& /*context*/, v1::ImportPgnResponse& reply) override {
    const std::optional<ImportedGame> imported = reader_.Next();
    if (!imported) return false;
    WritePgnGame(*imported, language_, *reply.mutable_pgn_game());
    reply.set_encoding(text_.encoding);
    return true;
  }

 private:
  DecodedText text_;
  PgnReader reader_;
  Language language_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<Producer<v1::ImportPgnResponse>>> HandleImportPgn(
    const v1::ImportPgnRequest& request, const CallContext& /*context*/) {
  ABSL_ASSIGN_OR_RETURN(const TextOptions options, ReadTextOptions(request.text()));
  std::optional<DecodedText> text = Decode(request.pgn(), request.encoding(), options.language);
  if (!text) {
    return InvalidField("encoding",
                        absl::StrCat("\"", Excerpt(request.encoding()),
                                     "\" is not a known encoding, such as windows-1257"));
  }
  return std::make_unique<GameProducer>(
      *std::move(text), PgnReadOptions{options.letters, request.omit_nodes()}, options.language);
}

}  // namespace matas
