#ifndef CORE_PGN_READER_H_
#define CORE_PGN_READER_H_

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/board/move.h"
#include "core/board/position.h"
#include "core/notation/piece_letters.h"
#include "core/pgn/pgn_error.h"
#include "core/pgn/pgn_game.h"
#include "core/pgn/text_source.h"
#include "core/rules/ruleset.h"

namespace matas {

class PgnLexer;

struct PgnReadOptions {
  PieceLetters letters = PieceLetters::kEnglish;
  bool omit_nodes = false;  // Variations are still checked.
  bool include_fens = false;
};

// A game that has an error holds its tags, and all but the moves that follow the fault in its line.
struct ImportedGame {
  TextLocation location{};  // Where its text starts.
  PgnGame game{};
  std::vector<Move> main_line{};
  std::optional<Position> final_position{};  // Absent if the tags give no start that we can play.
  Ruleset ruleset = Ruleset::kOverTheBoard;
  std::vector<std::string> fens{};  // After each node, with `include_fens`.
  // The fault that ended the main line, or else the first in a variation. The others are warnings.
  std::optional<PgnError> error{};
  std::vector<PgnError> warnings{};
  bool is_ascii = true;  // Then it matters little which encoding was taken.
};

// Reads PGN as people and programs save it; docs/pgn.md lists the forms. Any bytes are safe. Time
// is linear in the text, and memory is bounded by the limits of one game.
class PgnReader {
 public:
  // `source` must outlive the reader.
  explicit PgnReader(TextSource& source, const PgnReadOptions& options = {});
  ~PgnReader();

  // The next game, or nothing at the end. A bad game does not spoil those after it.
  std::optional<ImportedGame> Next();

 private:
  std::unique_ptr<PgnLexer> lexer_;
  PgnReadOptions options_;
};

}  // namespace matas

#endif  // CORE_PGN_READER_H_
