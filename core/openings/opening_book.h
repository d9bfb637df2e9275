#ifndef CORE_OPENINGS_OPENING_BOOK_H_
#define CORE_OPENINGS_OPENING_BOOK_H_

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/board/move.h"
#include "core/board/position.h"

namespace matas {

// One line of a list of openings. It names the position that its moves lead to.
struct OpeningLine {
  std::string eco;
  std::string name;
  std::vector<Move> moves;  // Legal from the standard start.
};

// The opening of a game. Its text belongs to the book.
struct Opening {
  std::string_view eco;
  std::string_view name;
  int ply = 0;  // The moves that had been played when the named position stood.
};

// Names of openings by position, so that transpositions count. Immutable, so threads may share one.
class OpeningBook {
 public:
  // The book of openings.tsv, which is read on the first call.
  static const OpeningBook& BuiltIn();

  // Where several lines lead to one position, the last names it.
  explicit OpeningBook(std::vector<OpeningLine> lines = {});

  // The last position of a game that has a name, its start included. Move::None() is a pass.
  std::optional<Opening> Find(const Position& start, std::span<const Move> moves) const;

  // Whether any line passes through the position. That does not make it sound: traps have names.
  bool Contains(const Position& position) const { return positions_.contains(position.hash()); }

 private:
  static constexpr int kUnnamed = -1;

  std::vector<OpeningLine> lines_;
  std::unordered_map<uint64_t, int> positions_;  // From a hash to the line that names it.
  int fewest_men_ = 32;                          // A game with fewer has left the book for good.
};

}  // namespace matas

#endif  // CORE_OPENINGS_OPENING_BOOK_H_
