#ifndef CORE_EVAL_MARKS_H_
#define CORE_EVAL_MARKS_H_

#include <array>

#include "core/board/bitboard.h"

namespace matas {

// A mark is a fact about a man that the network could hardly work out from the squares alone. For
// each of them, this is the men of both sides that have it. Meanings share a mark to save weights.
//
//   Mark  A pawn or piece                           A king
//   0     A pawn attacks it                         Only it defends an attacked square beside it
//   1     A knight attacks it                       A knight has a safe check
//   2     A bishop attacks it                       A bishop has a safe check
//   3     A rook attacks it                         A rook has a safe check
//   4     A queen or the king attacks it            A queen has a safe check
//   5     It is short of defenders                  A square beside it is attacked twice
//   6     Passed pawn; a pawn can step to hit it    It has no safe step
//   7     Blocked pawn; a piece attacked twice      Several squares beside it are attacked
//
// A man is short of defenders if he is attacked and has none, or is attacked twice and has one that
// is no pawn. Marks are cheap hints: they know nothing of pins, x-rays or a pawn's double step.
inline constexpr int kMarkCount = 8;
using Marks = std::array<Bitboard, kMarkCount>;

}  // namespace matas

#endif  // CORE_EVAL_MARKS_H_
