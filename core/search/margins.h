#ifndef CORE_SEARCH_MARGINS_H_
#define CORE_SEARCH_MARGINS_H_

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "core/search/tunable.h"

// Every number of the search that matches could improve. Values are in half centipawns, and
// exchanges in material with a pawn as 100. Only the use of time is in floating point, so that a
// search is reproducible. MATAS_TUNABLE(name, value, min, max) is a constant that SPSA can tune.
namespace matas {

// Aspiration windows. Each fail high takes a ply off the next try, up to a limit.
inline constexpr int kAspirationDepth = 4;
inline constexpr int kMostAspirationReduction = 3;
MATAS_TUNABLE(kAspirationBase, 15, 6, 46);
MATAS_TUNABLE(kAspirationDivisor, 19, 8, 68);
inline int AspirationWidth(int value) {
  return kAspirationBase + std::abs(value) / kAspirationDivisor;
}
inline int WiderAspiration(int width) { return width + width / 2; }

// Reverse futility: an evaluation this far above beta is trusted to stay above it.
inline constexpr int kReverseFutilityDepth = 9;
MATAS_TUNABLE(kReverseFutilityPerPly, 82, 30, 160);
MATAS_TUNABLE(kReverseFutilityImproving, 48, 0, 160);
MATAS_TUNABLE(kReverseFutilityPerCorrection, 5, 0, 32);
inline int ReverseFutilityMargin(int depth, bool improving, int correction) {
  return kReverseFutilityPerPly * depth - (improving ? kReverseFutilityImproving : 0) +
         kReverseFutilityPerCorrection * std::abs(correction) / 16;
}

// Razoring: this far below alpha, only captures are tried.
inline constexpr int kRazoringDepth = 4;
MATAS_TUNABLE(kRazoringBase, 233, 0, 600);
MATAS_TUNABLE(kRazoringScale, 126, 40, 400);
inline int RazoringMargin(int depth) { return kRazoringBase + kRazoringScale * depth * depth; }

// Null move: if passing still beats beta in a shallower search, so will some move.
inline constexpr int kNullMoveDepth = 3;
MATAS_TUNABLE(kNullMoveBase, 97, 0, 400);
MATAS_TUNABLE(kNullMovePerPly, 14, 0, 60);
MATAS_TUNABLE(kNullMoveSurplusPerPly, 157, 60, 460);
inline int NullMoveMargin(int depth) { return kNullMoveBase - kNullMovePerPly * depth; }
MATAS_TUNABLE(kNullMoveReductionTwelfths, 47, 24, 84);
inline int NullMoveReduction(int depth, int surplus) {
  return (kNullMoveReductionTwelfths + 4 * depth) / 12 +
         std::min(surplus / kNullMoveSurplusPerPly, 3);
}
// From here on the cutoff is verified without passing, in case of zugzwang.
inline constexpr int kNullVerificationDepth = 12;

// ProbCut: a capture that beats beta by this much in a shallower search is trusted.
inline constexpr int kProbCutDepth = 5;
inline constexpr int kProbCutReduction = 4;
MATAS_TUNABLE(kProbCutMargin, 184, 60, 460);

// Internal iterative reduction: a node that the table has no move for loses a ply from this depth.
inline constexpr int kIirDepth = 4;

// Hindsight: after a reduction of this size, a move that turned out well gets a ply back. One that
// turned out badly by the margin loses another.
inline constexpr int kHindsightReduction = 3;
inline constexpr int kHindsightDepth = 2;
MATAS_TUNABLE(kHindsightMargin, 98, 0, 300);

// Late move pruning: the number of moves after which quiet ones are skipped.
MATAS_TUNABLE(kLateMoveBase, 70, 16, 128);
MATAS_TUNABLE(kLateMoveScale, 19, 6, 32);
inline int LateMoveCount(int depth, bool improving) {
  return (kLateMoveBase + kLateMoveScale * depth * depth) / (improving ? 16 : 32);
}

// Futility: a quiet move is not expected to gain more than this.
inline constexpr int kFutilityDepth = 8;
MATAS_TUNABLE(kFutilityBase, 117, 0, 400);
MATAS_TUNABLE(kFutilityPerPly, 100, 40, 280);
inline int FutilityMargin(int depth) { return kFutilityBase + kFutilityPerPly * depth; }
// Nor a capture more than this.
MATAS_TUNABLE(kCaptureFutilityBase, 174, 0, 600);
MATAS_TUNABLE(kCaptureFutilityPerPly, 154, 40, 340);
inline int CaptureFutilityMargin(int depth, int material) {
  return kCaptureFutilityBase + kCaptureFutilityPerPly * depth + 3 * material;
}

inline constexpr int kHistoryPruningDepth = 4;
MATAS_TUNABLE(kHistoryPruningPerPly, 3740, 500, 8500);
inline int HistoryPruningThreshold(int depth) { return -kHistoryPruningPerPly * depth; }

// A move that loses more than this in an exchange is skipped.
MATAS_TUNABLE(kQuietExchangeScale, 21, 4, 64);
MATAS_TUNABLE(kNoisyExchangePerPly, 97, 20, 220);
MATAS_TUNABLE(kHistoryPerMaterial, 58, 16, 136);
inline int QuietExchangeThreshold(int depth) { return -kQuietExchangeScale * depth * depth; }
inline int NoisyExchangeThreshold(int depth, int history) {
  return -kNoisyExchangePerPly * depth - history / kHistoryPerMaterial;
}

// Singular extension: the table's move is searched deeper if all others fall this far short of it.
inline constexpr int kSingularDepth = 6;
inline constexpr int kSingularTableSlack = 3;
inline constexpr int kSingularPliesPerDepth = 2;  // Of the root's, so that extensions end.
inline constexpr int kNegativeExtension = -2;
MATAS_TUNABLE(kSingularSixteenthsPerPly, 22, 4, 64);
MATAS_TUNABLE(kDoubleExtensionMargin, 14, 0, 60);
MATAS_TUNABLE(kTripleExtensionMargin, 80, 20, 260);
inline int SingularMargin(int depth) { return kSingularSixteenthsPerPly * depth / 16; }
inline int SingularSearchDepth(int depth) { return (depth - 1) / 2; }

// Late move reductions, in 1024ths of a ply.
inline constexpr int kPly = 1024;
inline constexpr int kReductionDepth = 2;
inline constexpr int kCutoffCount = 2;  // More among a node's children add kCutoffCountReduction.
MATAS_TUNABLE(kReductionBase, 749, 0, 2000);
MATAS_TUNABLE(kReductionScale, 111, 50, 210);
MATAS_TUNABLE(kNoisyReduction, -889, -2500, 0);
MATAS_TUNABLE(kCutNodeReduction, 1294, 0, 3000);
MATAS_TUNABLE(kPvReduction, -1031, -2500, 0);
MATAS_TUNABLE(kNotImprovingReduction, 644, 0, 2000);
MATAS_TUNABLE(kCheckReduction, -1073, -2500, 0);
MATAS_TUNABLE(kNoisyTableMoveReduction, 687, 0, 2000);
MATAS_TUNABLE(kCutoffCountReduction, 720, 0, 2000);
MATAS_TUNABLE(kHistoryReductionScale, 141, 30, 330);
MATAS_TUNABLE(kReductionPerCorrection, -6, -30, 0);
// The base 2 logarithm in 16ths, exact at powers of two and linear between them.
constexpr int Log2(int number) {
  const int whole = static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
  return 16 * whole + (16 * number >> whole) - 16;
}
inline int BaseReduction(int depth, int move_number) {
  return kReductionBase + Log2(depth) * Log2(move_number) * kReductionScale / 128;
}
inline int HistoryReduction(int history) { return -history * kHistoryReductionScale / 1024; }

// After a reduced search beats alpha, the second one goes deeper or shallower by how clearly.
MATAS_TUNABLE(kDeeperResearchMargin, 31, 10, 150);
MATAS_TUNABLE(kShallowerResearchMargin, 9, 0, 40);
inline int ResearchAdjustment(int surplus, int depth) {
  if (surplus > kDeeperResearchMargin + 3 * depth) return 1;
  return surplus < kShallowerResearchMargin ? -1 : 0;
}

// Quiescence: a capture must win material if the evaluation is this far below alpha.
inline constexpr int kQuiescenceMoves = 3;
MATAS_TUNABLE(kQuiescenceFutilityMargin, 154, 20, 420);

// Move ordering, on the scale of history.
inline constexpr int kUnderpromotionScore = -30'000;
MATAS_TUNABLE(kScorePerMaterial, 16, 4, 44);
MATAS_TUNABLE(kCheckScore, 2781, 0, 16'000);
MATAS_TUNABLE(kThreatScore, 7039, 0, 16'000);
MATAS_TUNABLE(kGoodCaptureSlack, 20, 0, 120);
// A capture that loses no more than this in an exchange is tried before quiet moves.
inline int GoodCaptureThreshold(int history) {
  return std::min(-history / kHistoryPerMaterial - kGoodCaptureSlack, 0);
}

// History. No bonus or malus may exceed MoveHistory::kLimit.
MATAS_TUNABLE(kBonusPerPly, 347, 100, 800);
MATAS_TUNABLE(kMalusPerPly, 254, 100, 800);
MATAS_TUNABLE(kLargestBonus, 1933, 600, 4000);
MATAS_TUNABLE(kLargestMalus, 1298, 600, 4000);
MATAS_TUNABLE(kBonusBase, -48, -100, 500);
MATAS_TUNABLE(kMalusBase, -15, -100, 500);
MATAS_TUNABLE(kFailLowSixteenths, 8, 0, 24);
inline int HistoryBonus(int depth) {
  return std::min(kBonusBase + kBonusPerPly * depth, kLargestBonus);
}
inline int HistoryMalus(int depth) {
  return -std::min(kMalusBase + kMalusPerPly * depth, kLargestMalus);
}
inline int FailLowBonus(int depth) { return HistoryBonus(depth) * kFailLowSixteenths / 16; }
inline int PieceToBonus(int bonus) { return bonus / 2; }
inline int FourthPlyHistory(int history) { return history / 2; }
// A quiet move is also judged by how it changed the evaluation.
MATAS_TUNABLE(kEvaluationBonusLimit, 675, 0, 2000);
MATAS_TUNABLE(kEvaluationBonusBase, 243, 0, 600);
inline int EvaluationBonus(int gain) {
  return std::clamp(6 * gain, -kEvaluationBonusLimit, kEvaluationBonusLimit) + kEvaluationBonusBase;
}

// Correction history, with weights in 256ths. No bonus may exceed CorrectionHistory::kLimit.
MATAS_TUNABLE(kPawnCorrectionWeight, 15, 0, 40);
MATAS_TUNABLE(kPieceCorrectionWeight, 15, 0, 40);
MATAS_TUNABLE(kLastMoveCorrectionWeight, 6, 0, 40);
MATAS_TUNABLE(kContinuationCorrectionWeight, 7, 0, 40);
MATAS_TUNABLE(kLargestCorrectionBonus, 231, 64, 512);
MATAS_TUNABLE(kCorrectionSixteenths, 3, 1, 13);
inline int CorrectionBonus(int error, int depth) {
  return std::clamp(error * depth * kCorrectionSixteenths / 16, -kLargestCorrectionBonus,
                    kLargestCorrectionBonus);
}

// The memory of a game, in 128ths. It keeps this share of each entry, so that old moves make room
// for new ones, and no entry that is nearer zero than this share of its limit.
MATAS_TUNABLE(kMemoryRetention, 121, 64, 127);
inline constexpr int kFaintestMemory = 2;

// The halfmove clock at which an evaluation would have faded to nothing.
MATAS_TUNABLE(kFadingPlies, 195, 120, 400);

// Time on a clock, with shares in 120ths. The soft limit is a share of one move's part of the time
// left and the increment; the hard limit is at most a share of all the time left.
inline constexpr int kAssumedMovesToGo = 24;
inline constexpr int kSoftLimitShare = 80;
inline constexpr int kHardLimitShare = 90;
inline constexpr int kSoftLimitsPerHardLimit = 4;
inline constexpr int kForcedMoveDepth = 6;  // Enough to give the only move a score.
// The soft limit grows when the best move took a small share of the nodes, or its value fell.
inline double EffortScale(double share_of_nodes) { return 2.0 - 1.4 * share_of_nodes; }
inline double FallingValueScale(int fall) { return 1 + std::clamp(fall, -20, 80) / 200.0; }

}  // namespace matas

#endif  // CORE_SEARCH_MARGINS_H_
