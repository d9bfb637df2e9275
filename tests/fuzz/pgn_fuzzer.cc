// The input is a PGN file in any encoding. Each game that it gives must survive export and import.

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/notation/fen.h"
#include "core/pgn/reader.h"
#include "core/pgn/writer.h"
#include "core/rules/game.h"
#include "service/api/pgn/charset.h"
#include "service/text/describe_pgn.h"
#include "tests/fuzz/require.h"

namespace matas {
namespace {

std::vector<ImportedGame> ReadAll(TextSource& source, const PgnReadOptions& options = {}) {
  PgnReader reader(source, options);
  std::vector<ImportedGame> games;
  while (std::optional<ImportedGame> game = reader.Next()) games.push_back(*std::move(game));
  return games;
}

// The nodes by their place in the tree, which does not depend on the order they were written in.
std::map<std::string, PgnNode> ByPath(const std::vector<PgnNode>& nodes) {
  std::map<std::string, PgnNode> tree;
  std::vector<std::string> paths;
  for (PgnNode node : nodes) {
    std::string path = (node.parent == PgnNode::kStart ? "" : paths.at(node.parent)) + '/';
    while (tree.contains(path)) path += '+';
    node.parent = PgnNode::kStart;
    tree[path] = node;
    paths.push_back(path);
  }
  return tree;
}

void RequireWellFormed(const ImportedGame& imported) {
  Position position = imported.game.start;
  for (const Move move : imported.main_line) {
    Require(move.is_none() ? imported.ruleset == Ruleset::kAnalysis : IsLegal(position, move),
            "the main line is legal");
    position = PlayOrPass(position, move);
  }
  Require(imported.final_position ? imported.final_position->Repeats(position)
                                  : imported.error.has_value(),
          "the main line leads to the final position");
  bool utf8 = IsUtf8(imported.game.comment);
  for (const PgnTag& tag : imported.game.tags) utf8 &= IsUtf8(tag.name) && IsUtf8(tag.value);
  for (const PgnNode& node : imported.game.nodes) {
    utf8 &= IsUtf8(node.comment) && IsUtf8(node.comment_before);
  }
  Require(utf8, "a game's text is UTF-8");
}

void RequireRoundTrip(const ImportedGame& imported) {
  const PgnGame& game = imported.game;
  const auto text = WritePgn(game);
  Require(text.ok(), "a game that was read can be written");
  Utf8Source source(*text);
  const std::vector<ImportedGame> games = ReadAll(source);
  Require(games.size() == 1 && !games[0].error, "a written game can be read", *text);
  const PgnGame& again = games[0].game;
  Require(WriteFen(again.start) == WriteFen(game.start) && again.result == game.result &&
              games[0].main_line == imported.main_line,
          "a written game has the same moves", *text);
  Require(again.comment == game.comment && ByPath(again.nodes) == ByPath(game.nodes),
          "a written game has the same annotations", *text);
  const auto rewritten = WritePgn(again);
  Require(rewritten.ok() && *rewritten == *text, "a second export changes nothing", *text);
}

void Fuzz(std::string_view bytes) {
  // Mostly English, as the seeds are.
  const auto letters = static_cast<PieceLetters>(bytes.size() % 4 == 0 ? bytes.size() / 4 % 4 : 0);
  const auto read = [&](bool omit_nodes) {
    const std::optional<DecodedText> text = Decode(bytes, "", kLanguages[bytes.size() % 2]);
    Require(text.has_value(), "an encoding is always detected");
    return ReadAll(*text->source, {.letters = letters, .omit_nodes = omit_nodes});
  };
  const std::vector<ImportedGame> games = read(/*omit_nodes=*/false);
  const std::vector<ImportedGame> bare = read(/*omit_nodes=*/true);
  Require(bare.size() == games.size(), "omitting nodes gives as many games");
  for (size_t i = 0; i < games.size(); ++i) {
    const ImportedGame& game = games[i];
    Require(bare[i].main_line == game.main_line && !bare[i].error == !game.error &&
                bare[i].warnings.size() == game.warnings.size(),
            "omitting nodes changes nothing else");
    RequireWellFormed(game);
    for (const PgnError& warning : game.warnings) RequireDescribable(warning);
    if (game.error) {
      Require(game.error->location.line > 0 && game.error->location.column > 0,
              "errors have a place");
      RequireDescribable(*game.error);
    }
    if (!game.error || game.error->in_variation) RequireRoundTrip(game);
  }
}

}  // namespace
}  // namespace matas

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  matas::Fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
