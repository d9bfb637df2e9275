#ifndef CORE_COACH_PHASE_H_
#define CORE_COACH_PHASE_H_

#include <cstdint>

#include "core/board/position.h"

namespace matas {

enum class Phase : uint8_t { kOpening, kMiddlegame, kEndgame };

// The phase of a game that has reached `position` from one in `so_far`. It never goes back.
Phase PhaseAt(const Position& position, Phase so_far = Phase::kOpening);

}  // namespace matas

#endif  // CORE_COACH_PHASE_H_
