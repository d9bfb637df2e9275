#ifndef CORE_COACH_REMARK_H_
#define CORE_COACH_REMARK_H_

#include <cstdint>
#include <optional>

#include "core/board/bitboard.h"
#include "core/coach/tip.h"
#include "core/tactics/material.h"
#include "core/tactics/tactic.h"

namespace matas {

enum class RemarkKind : uint8_t {
  kLosesMaterial,
  kAllowsMate,
  kMissesMate,
  kMissesMaterial,
  kStalemates,
  kWorsensPosition,
  kBook,
  kForced,
  kOnlyGoodMove,
  kSacrifice,
};

// One checked fact about a played move. docs/coaching.md says how each is checked.
struct Remark {
  // Which story a remark tells, where its kind has several.
  enum class Detail : uint8_t {
    kNone,
    kTakingBack,  // Of kMissesMaterial.
    // Of the two kinds about mate, and of kWorsensPosition.
    kWinToDraw,
    kWinToLoss,
    kDrawToLoss,
    // Of kWorsensPosition.
    kGivesUpCastling,
    kExposesKing,
    kDoublesPawns,
    kAllowsAttack,  // `man` arrives, and attacks `target`.
    kEmptyCheck,
    kPoorTrade,  // Of `man` for `target`.
    kAllowsMateThreat,
    kAllowsPin,     // Of `target` to `man`.
    kAllowsThreat,  // To `target`.
    kAllowsAnswer,
    kMissesIdea,  // `idea` speaks for the best move.
  };

  RemarkKind kind;
  Bitboard squares;  // To highlight.
  Detail detail = Detail::kNone;
  std::optional<Tactic> tactic{};  // The line that punishes the move, or that was missed.
  int mate_in = 0;                 // In the winner's moves.
  Man man{};                       // Of kSacrifice, where it lands.
  Man target{};
  std::optional<Tip> idea{};
};

}  // namespace matas

#endif  // CORE_COACH_REMARK_H_
