#ifndef CORE_NOTATION_MOVE_PATTERN_H_
#define CORE_NOTATION_MOVE_PATTERN_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "core/board/bitboard.h"
#include "core/board/piece.h"
#include "core/board/square.h"
#include "core/notation/piece_letters.h"

namespace matas {

enum class Wing : uint8_t { kKingside, kQueenside };

// What a written move says, whatever the position.
struct MovePattern {
  std::optional<Wing> castling{};  // "O-O" or "O-O-O", which say nothing else.
  std::optional<Role> role{};      // Absent for bare coordinates, which move any piece.
  Bitboard origins = Bitboard::All();
  Square to{0};
  std::optional<Role> promotion{};  // As written, so it may be a king or a pawn.
};

// The ways to read one text. There are none if it is no move, and two where a letter has two
// meanings, as "b" has in "bc4".
class MoveReadings {
 public:
  // Reads UCI, SAN and long algebraic notation. docs/rules.md lists the forms.
  MoveReadings(std::string_view text, PieceLetters letters);

  std::span<const MovePattern> patterns() const { return {patterns_.data(), count_}; }

  // Whether the first reading is meant when both are legal. If not, the text is then ambiguous.
  bool prefers_first() const { return prefers_first_; }

 private:
  void Add(const MovePattern& pattern) { patterns_[count_++] = pattern; }
  void AddReadingsOfPrefix(std::u32string_view prefix, MovePattern pattern, PieceLetters letters,
                           bool in_capitals);

  std::array<MovePattern, 2> patterns_;
  size_t count_ = 0;
  bool prefers_first_ = false;
};

}  // namespace matas

#endif  // CORE_NOTATION_MOVE_PATTERN_H_
