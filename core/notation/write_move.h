#ifndef CORE_NOTATION_WRITE_MOVE_H_
#define CORE_NOTATION_WRITE_MOVE_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/invariant.h"
#include "core/board/move.h"
#include "core/board/position.h"
#include "core/board/setup.h"
#include "core/notation/piece_letters.h"

namespace matas {

// A written move, without allocation. The longest, such as "♕a4xd1#", has nine bytes.
class MoveText {
 public:
  std::string_view view() const { return {bytes_.data(), size_}; }
  std::string str() const { return std::string(view()); }

  void Append(char byte) {
    MATAS_INVARIANT(size_ < bytes_.size());
    bytes_[size_++] = byte;
  }
  void Append(std::string_view text) {
    for (const char byte : text) Append(byte);
  }

  friend bool operator==(const MoveText&, const MoveText&) = default;

 private:
  std::array<char, 12> bytes_{};
  uint32_t size_ = 0;
};

enum class Check : uint8_t { kNone, kCheck, kCheckmate };

// What the side to move is in.
Check CheckIn(const Position& position);

// The moves below are legal, or else Move::None(), which is "0000" in UCI and "--" in SAN.

Check CheckGivenBy(const Position& position, Move move);

// Castling is "e1g1" in standard chess and king-takes-rook in Chess960.
MoveText WriteUci(Move move, Variant variant);

// The form with `check` is for a caller who knows it already.
MoveText WriteSan(const Position& position, Move move, PieceLetters letters, Check check);
inline MoveText WriteSan(const Position& position, Move move,
                         PieceLetters letters = PieceLetters::kEnglish) {
  return WriteSan(position, move, letters, CheckGivenBy(position, move));
}

}  // namespace matas

#endif  // CORE_NOTATION_WRITE_MOVE_H_
