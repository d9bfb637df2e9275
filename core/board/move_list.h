#ifndef CORE_BOARD_MOVE_LIST_H_
#define CORE_BOARD_MOVE_LIST_H_

#include <algorithm>
#include <array>

#include "core/base/invariant.h"
#include "core/board/move.h"

namespace matas {

// The moves of one position, without allocation.
class MoveList {
 public:
  // A valid position has at most fifteen men beside the king, and none has more moves than a
  // queen's 27. The record of 218 does not bound it: it counts only positions reachable in play.
  static constexpr int kCapacity = 15 * 27 + 8;

  void push_back(Move move) {
    MATAS_INVARIANT(size_ < kCapacity);
    moves_[size_++] = move;
  }

  void clear() { size_ = 0; }

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool Contains(Move move) const { return std::find(begin(), end(), move) != end(); }
  Move operator[](int index) const { return moves_[index]; }
  Move& operator[](int index) { return moves_[index]; }
  const Move* begin() const { return moves_.data(); }
  const Move* end() const { return moves_.data() + size_; }
  Move* begin() { return moves_.data(); }
  Move* end() { return moves_.data() + size_; }

 private:
  int size_ = 0;
  std::array<Move, kCapacity> moves_;
};

}  // namespace matas

#endif  // CORE_BOARD_MOVE_LIST_H_
