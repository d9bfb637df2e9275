#ifndef CORE_COACH_JUDGEMENT_H_
#define CORE_COACH_JUDGEMENT_H_

#include <cstdint>

#include "core/board/position.h"
#include "core/coach/comparison.h"

namespace matas {

enum class Judgement : uint8_t { kBest, kGood, kInaccuracy, kMistake, kBlunder };

inline bool IsFault(Judgement judgement) { return judgement >= Judgement::kInaccuracy; }

// For a move that is not the best, and loses `loss` points of winning percentage.
Judgement JudgementOfLoss(double loss);
double AccuracyOfLoss(double loss);  // From 0 to 100.

// The points of winning percentage that a move is charged with: those that it lost, but at least
// what a missed or allowed mate or a dropped piece deserves, however the game stands.
double ChargedLoss(const Position& position, const Comparison& comparison);

// Whether there was a short mate, and the played move no longer forces one.
bool MissesShortMate(const Comparison& comparison);

}  // namespace matas

#endif  // CORE_COACH_JUDGEMENT_H_
