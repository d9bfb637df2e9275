#ifndef CORE_PGN_TREE_BUILDER_H_
#define CORE_PGN_TREE_BUILDER_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/position.h"
#include "core/pgn/pgn_error.h"
#include "core/pgn/reader.h"

namespace matas {

// Builds one game's tree from the parts of its movetext, in their order. After a fault, only Finish
// may be called.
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
  Fault Finish();

  // Whether a move number has come without its move.
  bool AwaitsMove() const { return number_ != 0; }

  // Whether the number is that of a first move, though this game is past its own.
  bool IsRestart(std::string_view digits) const;

 private:
  // The main line or a variation, as far as it has been read.
  struct Line {
    Position before;  // The last move, if there is one.
    Position position;
    int node;  // That led to `position`.
    bool has_moves = false;
    int number = 0;  // That was written before the last move; 0 if none was.
  };

  Fault AddMove(std::string_view text);
  void AddNag(uint8_t nag);
  // Gives what was waiting for a move to the last one instead.
  Fault Settle();

  ImportedGame& imported_;
  std::vector<PgnNode>& nodes_;
  PgnReadOptions options_;
  std::vector<Line> lines_;

  // What has been read of the next move.
  int number_ = 0;
  std::string comment_before_;
  std::vector<uint8_t> nags_before_;
};

}  // namespace matas

#endif  // CORE_PGN_TREE_BUILDER_H_
