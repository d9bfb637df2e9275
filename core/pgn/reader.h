#ifndef CORE_PGN_READER_H_
#define CORE_PGN_READER_H_

#include <memory>
#include <optional>
#include <vector>

#include "core/board/move.h"
#include "core/board/position.h"
#include "core/notation/piece_letters.h"
#include "core/pgn/pgn_error.h"
#include "core/pgn/pgn_game.h"
#include "core/pgn/text_source.h"

namespace matas {

class PgnLexer;

struct PgnReadOptions {
  PieceLetters letters = PieceLetters::kEnglish;
  bool omit_nodes = false;  // Variations are still checked.
};

// A game that has an error holds its tags, and the moves before the fault.
struct ImportedGame {
  PgnGame game{};
  std::vector<Move> main_line{};
  std::optional<Position> final_position{};  // Absent if the tags give no start that we can play.
  std::optional<PgnError> error{};
};

// Reads PGN as people and programs save it; docs/api.md lists the forms. Any bytes are safe. Time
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
