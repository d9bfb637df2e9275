#ifndef CORE_TACTICS_PATTERNS_H_
#define CORE_TACTICS_PATTERNS_H_

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/board/move.h"
#include "core/board/position.h"
#include "core/tactics/material.h"

namespace matas {

// The comments say what a Pattern's `attacker`, `target` and `other` are.
enum class Motif : uint8_t {
  kHangingPiece,      // The taker and the undefended piece, before the capture.
  kFork,              // The forker, and two of the men that it attacks.
  kPin,               // The pinner, the pinned man, and the man behind that.
  kSkewer,            // The slider, the man in front, and the man behind.
  kDiscoveredAttack,  // The slider, the man that it now attacks, and the man that made way.
  kDoubleCheck,       // One checker, the king, and the other checker.
  kTrappedPiece,      // A man that attacks it, and the piece.
  kRemovesDefender,   // The taker, the defender, and the man that was defended.
  kBackRankMate,      // The checker and the king.
  kSmotheredMate,     // The knight and the king.
  kPromotion,         // The pawn and the new piece.
};

// A motif on the board, as it stands after the move at `ply` of a line.
struct Pattern {
  Motif motif;
  int ply;
  Man attacker;
  Man target;
  std::optional<Man> other{};
};

// The motifs by which `winner` makes its point in the legal `line`, which ends there, in the order
// of their moves. A shape counts only if the line goes on to use it. The first move may be a pass.
std::vector<Pattern> FindPatterns(const Position& start, std::span<const Move> line, Color winner);

// A piece that the legal `move` safely pins to its king or queen, whether or not that wins it.
std::optional<Pattern> FindNewPin(const Position& position, Move move);

}  // namespace matas

#endif  // CORE_TACTICS_PATTERNS_H_
