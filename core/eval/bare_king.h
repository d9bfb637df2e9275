#ifndef CORE_EVAL_BARE_KING_H_
#define CORE_EVAL_BARE_KING_H_

#include <optional>

#include "core/board/position.h"

namespace matas {

inline bool HasBareKing(const Board& board) {
  return !board.pieces(Color::kWhite).HasSeveral() || !board.pieces(Color::kBlack).HasSeveral();
}

// The evaluation of a position with a bare king, where the pieces alone decide the result. The
// network sees all such wins as alike; this leads the way to mate. Absent if pawns decide.
std::optional<int> EvaluateBareKing(const Position& position);

}  // namespace matas

#endif  // CORE_EVAL_BARE_KING_H_
