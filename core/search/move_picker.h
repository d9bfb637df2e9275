#ifndef CORE_SEARCH_MOVE_PICKER_H_
#define CORE_SEARCH_MOVE_PICKER_H_

#include <array>
#include <cstdint>

#include "core/board/move_list.h"
#include "core/board/position.h"
#include "core/search/history.h"

namespace matas {

inline bool IsNoisy(const Position& position, Move move) {
  return position.IsCapture(move) || move.is_promotion();
}

// Gives each legal move once, the likeliest to cause a cutoff first, and generates them only when
// they are needed: the table's move, good captures, the killer, quiet moves, bad captures.
class MovePicker {
 public:
  // The references must outlive this. The two moves need not be legal.
  MovePicker(const Position& position, const MoveHistory& history, const MoveContext& context,
             Move table_move, Move killer)
      : position_(position),
        history_(history),
        context_(context),
        table_move_(table_move),
        killer_(killer) {}

  // Move::None() when there are no more.
  Move Next();

  void SkipQuietMoves() { skip_quiet_ = true; }
  bool at_bad_captures() const { return stage_ == Stage::kBadNoisy; }

 private:
  enum class Stage : uint8_t {
    kTableMove,
    kGenerateNoisy,
    kGoodNoisy,
    kKiller,
    kGenerateQuiet,
    kQuiet,
    kBadNoisy,
  };

  void GenerateNoisy();
  void GenerateQuiet();
  Move TakeBest();

  const Position& position_;
  const MoveHistory& history_;
  const MoveContext& context_;
  const Move table_move_;
  const Move killer_;
  Stage stage_ = Stage::kTableMove;
  bool skip_quiet_ = false;
  int next_ = 0;
  int bad_count_ = 0;
  MoveList moves_;
  std::array<int, MoveList::kCapacity> ranks_;  // The score, above the move's index in the list.
  std::array<Move, MoveList::kCapacity> bad_;
};

}  // namespace matas

#endif  // CORE_SEARCH_MOVE_PICKER_H_
