#ifndef CORE_PGN_TREE_BUILDER_H_
#define CORE_PGN_TREE_BUILDER_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/position.h"
#include "core/pgn/glyphs.h"
#include "core/pgn/pgn_error.h"
#include "core/pgn/reader.h"

namespace matas {

// Builds one game's tree from the parts of its movetext, in their order. After a fault, only
// DropVariation or Finish may be called.
class TreeBuilder {
 public:
  using Fault = std::optional<PgnError::Cause>;

  // `imported` has its start already, and outlives the builder.
  TreeBuilder(ImportedGame& imported, const PgnReadOptions& options);

  Fault AddNumber(std::string_view digits, bool marked_as_blacks);
  Fault AddWord(std::string_view word);
  void AddComment(std::string text);
  Fault OpenVariation();
  Fault CloseVariation();
  // Ends the variation at `depth`, if it was opened, with what it had before its fault.
  void DropVariation(int depth);
  Fault Finish();

  // Whether a move number has come without its move.
  bool AwaitsMove() const { return number_.has_value(); }

  // Whether that number is the position's.
  bool NumberFits() const { return number_ == lines_.back().position.fullmove_number(); }

  // Whether the last word was a letter that was read as a glyph, but makes a move with this one.
  bool CompletesLetter(std::string_view word) const {
    return lone_letter_ != 0 && IsMove(lone_letter_ + std::string(word));
  }

  // Whether the number is that of a first move, though this game is past its own.
  bool IsRestart(std::string_view digits) const;

 private:
  // The main line or a variation, as far as it has been read.
  struct Line {
    Position before;  // The last move, if there is one.
    Position position;
    int node;  // That led to `position`.
    bool has_moves = false;
    std::optional<int> number{};  // That was written before the last move.
  };

  bool IsMove(std::string_view word) const;
  Fault AddAnnotatedMove(std::string_view word, LetterGlyphs letters);
  bool MayPass() const;
  Fault AddMove(std::string_view text);
  void AddNag(uint8_t nag);
  // Gives what was waiting for a move to the last one instead.
  Fault Settle();

  ImportedGame& imported_;
  std::vector<PgnNode>& nodes_;
  PgnReadOptions options_;
  std::vector<Line> lines_;
  bool counts_from_zero_ = false;

  // What has been read of the next move.
  std::optional<int> number_;
  char lone_letter_ = 0;
  std::string comment_before_;
  std::vector<uint8_t> nags_before_;
};

}  // namespace matas

#endif  // CORE_PGN_TREE_BUILDER_H_
