#ifndef CORE_EVAL_BISHOP_KNIGHT_INDEX_H_
#define CORE_EVAL_BISHOP_KNIGHT_INDEX_H_

#include <cstddef>
#include <utility>

#include "core/board/square.h"

// The layout of bishop_knight.bin, the tablebase of king, bishop and knight against king. Each byte
// is the number of moves in which the stronger side, to move, mates; or 0 if it cannot.
namespace matas {

inline constexpr size_t kBishopKnightPositions = size_t{10} * 64 * 64 * 64;

// The board is mirrored to bring `king` into the ten squares of the triangle a1, d1, d4.
constexpr size_t BishopKnightIndex(Square king, Square bishop, Square knight, Square bare_king) {
  const int file_flip = king.file() < 4 ? 0 : 7;
  const int rank_flip = king.rank() < 4 ? 0 : 7;
  const bool transposed = (king.rank() ^ rank_flip) > (king.file() ^ file_flip);
  const auto mirrored = [&](Square square) {
    int file = square.file() ^ file_flip;
    int rank = square.rank() ^ rank_flip;
    if (transposed) std::swap(file, rank);
    return Square(file, rank);
  };
  const Square home = mirrored(king);
  size_t index = home.file() * (home.file() + 1) / 2 + home.rank();
  for (const Square square : {bishop, knight, bare_king}) {
    index = index * Square::kCount + mirrored(square).index();
  }
  return index;
}

}  // namespace matas

#endif  // CORE_EVAL_BISHOP_KNIGHT_INDEX_H_
