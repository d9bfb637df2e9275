#ifndef CORE_RULES_MATERIAL_H_
#define CORE_RULES_MATERIAL_H_

#include "core/board/bitboard.h"
#include "core/board/piece.h"
#include "core/board/position.h"

namespace matas {

// Whether the kings are alone, with one knight, or with bishops that all stand on one colour.
inline bool HasInsufficientMaterial(const Position& position) {
  const Bitboard men = position.occupied() - position.pieces(Role::kKing);
  if (men == position.pieces(Role::kKnight)) return !men.HasSeveral();
  return men == position.pieces(Role::kBishop) &&
         !((men & Bitboard::LightSquares()) && (men - Bitboard::LightSquares()));
}

}  // namespace matas

#endif  // CORE_RULES_MATERIAL_H_
