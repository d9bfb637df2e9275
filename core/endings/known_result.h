#ifndef CORE_ENDINGS_KNOWN_RESULT_H_
#define CORE_ENDINGS_KNOWN_RESULT_H_

#include <optional>

#include "core/board/piece.h"
#include "core/board/position.h"

namespace matas {

// How an ending comes out with best play, were there no limit to the moves.
struct KnownResult {
  std::optional<Color> winner{};  // Absent for a draw.
  // If not, it is what the textbooks say of such material, and holds only where no tactic, mate or
  // stalemate is at hand. A search must rule those out.
  bool proved = false;

  friend bool operator==(const KnownResult&, const KnownResult&) = default;
};

// docs/coaching.md lists the endings that are known.
std::optional<KnownResult> KnownResultOf(const Position& position);

// Whether `side` has too little to force a win: no pawn, and at most one knight or bishop.
bool CannotForceWin(const Position& position, Color side);

}  // namespace matas

#endif  // CORE_ENDINGS_KNOWN_RESULT_H_
