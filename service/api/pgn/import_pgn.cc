#include "service/api/pgn/import_pgn.h"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "core/openings/opening_book.h"
#include "core/pgn/reader.h"
#include "service/api/common/game_from_proto.h"
#include "service/api/common/game_to_proto.h"
#include "service/api/pgn/charset.h"
#include "service/api/pgn/pgn_game_to_proto.h"
#include "service/runtime/errors.h"
#include "service/text/excerpt.h"

namespace matas {
namespace {

class GameProducer final : public Producer<v1::ImportPgnResponse> {
 public:
  GameProducer(DecodedText text, const PgnReadOptions& options, Language language)
      : text_(std::move(text)), reader_(*text_.source, options), language_(language) {}

  absl::StatusOr<bool> Next(const Context& context, v1::ImportPgnResponse& reply) override {
    const std::optional<ImportedGame> imported = reader_.Next();
    if (!imported) return false;
    v1::PgnGame& game = *reply.mutable_pgn_game();
    WritePgnGame(*imported, text_.fallback, language_, game);
    if (imported->final_position) {
      const auto opening = context.openings.Find(imported->game.start, imported->main_line);
      if (opening) WriteOpening(*opening, *game.mutable_opening());
    }
    reply.set_encoding(text_.encoding);
    return true;
  }

 private:
  DecodedText text_;
  PgnReader reader_;
  Language language_;
};

}  // namespace

Cost CostOfImportPgn(const v1::ImportPgnRequest& request) {
  // Between games the reader holds only its window on the decoded text.
  const auto window =
      static_cast<int64_t>(std::min<size_t>(request.pgn().size(), kMaxPgnGameBytes));
  return {.cpu = std::chrono::milliseconds(2), .memory_bytes = 4 * window};
}

absl::StatusOr<std::unique_ptr<Producer<v1::ImportPgnResponse>>> HandleImportPgn(
    const v1::ImportPgnRequest& request, const Context& /*context*/) {
  ABSL_ASSIGN_OR_RETURN(const TextOptions options, ReadTextOptions(request.text()));
  std::optional<DecodedText> text = Decode(request.pgn(), request.encoding(), options.language);
  if (!text) {
    return InvalidField("encoding",
                        absl::StrCat("\"", Excerpt(request.encoding()),
                                     "\" is not a known encoding, such as windows-1257"));
  }
  return std::make_unique<GameProducer>(
      *std::move(text),
      PgnReadOptions{options.letters, request.omit_nodes(), request.include_fens()},
      options.language);
}

}  // namespace matas
