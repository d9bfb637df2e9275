#ifndef CORE_RULES_OUTCOME_H_
#define CORE_RULES_OUTCOME_H_

#include <cstdint>
#include <optional>

#include "core/board/piece.h"

namespace matas {

// Where endings coincide, the earliest in this list is the one reported.
enum class Termination : uint8_t {
  kCheckmate,
  kStalemate,
  kInsufficientMaterial,
  kDeadPosition,
  kFivefoldRepetition,
  kSeventyFiveMoves,
  kThreefoldRepetition,
  kFiftyMoves,
  kAgreement,
  kResignation,
  kFlagFall,
};

struct Outcome {
  Termination termination;
  std::optional<Color> winner{};  // Absent for a draw.
  // For a resignation or a flag fall that is drawn: who would otherwise have lost.
  std::optional<Color> spared{};

  friend bool operator==(const Outcome&, const Outcome&) = default;
};

}  // namespace matas

#endif  // CORE_RULES_OUTCOME_H_
