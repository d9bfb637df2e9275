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

// Once a game is decided, mate matters more than material. But a mating line often spurns material,
// and would seem to fall far short. So the search counts only a fraction of any further lead. A
// smaller one than a sixteenth would erase the steps by which a bare king is driven to mate.
inline constexpr int kDecidedValue = 1000;
inline constexpr int kFlattening = 12;
inline int Flattened(int evaluation) {
  const int plain = std::clamp(evaluation, -kDecidedValue, kDecidedValue);
  return plain + (evaluation - plain) / kFlattening;
}
inline int Unflattened(int value) {
  const int plain = std::clamp(value, -kDecidedValue, kDecidedValue);
  return plain + (value - plain) * kFlattening;
}
// The winner's checks are then extended, if they leave at most this many replies.
inline constexpr int kRepliesToForcingCheck = 2;

// Aspiration windows. Each fail high takes a ply off the next try, up to a limit.
inline constexpr int kAspirationDepth = 4;
inline constexpr int kMostAspirationReduction = 4;
MATAS_TUNABLE(kAspirationBase, 17, 6, 46);
MATAS_TUNABLE(kAspirationDivisor, 19, 8, 68);
inline int AspirationWidth(int value) {
  return kAspirationBase + std::abs(value) / kAspirationDivisor;
}
inline int WiderAspiration(int width) { return width * 7 / 4; }
inline int BetaAfterFailLow(int alpha, int beta) { return (alpha + beta + 1) / 2; }

// Reductions can hide a shorter mate until well past the depth of the one found.
inline int SettledMateDepth(int plies) { return 2 * plies + 6; }

// When time runs out, a move that has beaten the best is played if it was reduced by at most this.
inline constexpr int kTrustedReduction = 2;

// Searches surprise less as the board empties, so some margins go by how many more men there are
// than in a late middlegame.
inline int Crowding(int men) { return men - 18; }

// Reverse futility: an evaluation this far above beta is trusted to stay above it.
inline constexpr int kReverseFutilityDepth = 9;
MATAS_TUNABLE(kReverseFutilityPerPly, 53, 30, 160);
MATAS_TUNABLE(kReverseFutilityScale, 8, 0, 24);
MATAS_TUNABLE(kReverseFutilityImproving, 76, 0, 160);
MATAS_TUNABLE(kReverseFutilityPerCorrection, 14, 0, 32);
MATAS_TUNABLE(kReverseFutilityPerMan, 3, 0, 12);
inline int ReverseFutilityMargin(int depth, bool improving, int correction, int men) {
  return (kReverseFutilityPerPly + kReverseFutilityScale * depth) * depth +
         kReverseFutilityPerMan * Crowding(men) * depth / 8 -
         (improving ? kReverseFutilityImproving : 0) +
         kReverseFutilityPerCorrection * std::abs(correction) / 16;
}
inline int ReverseFutilityValue(int estimate, int beta) { return (estimate + beta) / 2; }

// An evaluation this far above beta counts as improving, once it has failed to cut the node off.
MATAS_TUNABLE(kImprovingSurplus, 60, 0, 200);

// Razoring: this far below alpha, only quiescence is tried.
inline constexpr int kRazoringDepth = 4;
MATAS_TUNABLE(kRazoringBase, 100, 0, 600);
MATAS_TUNABLE(kRazoringScale, 138, 40, 400);
inline int RazoringMargin(int depth) { return kRazoringBase + kRazoringScale * depth * depth; }

// Null move, at cut nodes: if passing still beats beta in a shallower search, so will some move.
inline constexpr int kNullMoveDepth = 2;
MATAS_TUNABLE(kNullMoveBase, -1, -100, 200);
MATAS_TUNABLE(kNullMovePerPly, 13, 0, 60);
MATAS_TUNABLE(kNullMoveSurplusPerPly, 260, 60, 460);
inline int NullMoveMargin(int depth) { return kNullMoveBase - kNullMovePerPly * depth; }
MATAS_TUNABLE(kNullMoveReductionTwelfths, 66, 24, 84);
inline int NullMoveReduction(int depth, int surplus) {
  return (kNullMoveReductionTwelfths + 3 * depth) / 12 +
         std::min(surplus / kNullMoveSurplusPerPly, 3);
}
// From here on the cutoff is verified without passing, in case of zugzwang.
inline constexpr int kNullVerificationDepth = 12;

// ProbCut: a capture that beats beta by this much in a shallower search is trusted.
inline constexpr int kProbCutDepth = 6;
inline constexpr int kProbCutReduction = 3;
MATAS_TUNABLE(kProbCutMargin, 185, 60, 460);
// So is a value that far above beta in the table, from a search at most this much shallower.
inline constexpr int kProbCutTableSlack = 4;
inline int TableProbCutValue(int beta) { return beta + kProbCutMargin / 2; }

// Internal iterative reduction: from this depth, a node loses a ply if the table has no move for
// it, or one from a much shallower search.
inline constexpr int kIirDepth = 3;
inline constexpr int kIirTableSlack = 4;

// Hindsight: after a reduction of this size, a move that cost less than the first margin gets a ply
// back. Otherwise a reduced move that cost more than the second loses another.
inline constexpr int kHindsightReduction = 2;
inline constexpr int kHindsightDepth = 2;
MATAS_TUNABLE(kHindsightExtensionMargin, 63, -60, 140);
MATAS_TUNABLE(kHindsightMargin, 80, 0, 300);

// From these depths the policy judges quiet moves. Nearer the leaves it costs more than it saves.
inline constexpr int kPvPolicyDepth = 2;
MATAS_TUNABLE(kPolicyDepth, 5, 1, 8);
// A move's promise is its prior, in 240ths of a unit of log-odds, less a usual one. A recent prior,
// which was for another position, counts for less. The rate at which those are renewed and their
// weight are in 16ths.
MATAS_TUNABLE(kUsualPrior, 150, -100, 400);
MATAS_TUNABLE(kUsualRecentPrior, 120, -100, 400);
MATAS_TUNABLE(kRecentPriorRate, 5, 1, 16);
MATAS_TUNABLE(kRecentPriorWeight, 9, 0, 24);
inline int Promise(int prior) { return prior - kUsualPrior; }
inline int RecentPromise(int prior) {
  return (prior - kUsualRecentPrior) * kRecentPriorWeight / 16;
}

// Late move pruning: the number of moves after which quiet ones are skipped.
MATAS_TUNABLE(kLateMoveBase, 150, 60, 240);
MATAS_TUNABLE(kLateMoveScale, 27, 6, 32);
MATAS_TUNABLE(kLateMovesPerMan, 1, 0, 4);
MATAS_TUNABLE(kLateMovesOnPv, 4, 0, 10);
inline int LateMoveCount(int depth, bool improving, bool is_pv, int men) {
  return (kLateMoveBase + kLateMoveScale * depth * depth) / (improving ? 16 : 32) +
         kLateMovesPerMan * Crowding(men) * depth / 16 + (is_pv ? kLateMovesOnPv : 0);
}

// Futility: a quiet move is not expected to gain more than this.
inline constexpr int kFutilityDepth = 8;
MATAS_TUNABLE(kFutilityBase, 34, -60, 200);
MATAS_TUNABLE(kFutilityPerPly, 75, 40, 280);
MATAS_TUNABLE(kFutilityImproving, 22, 0, 140);
MATAS_TUNABLE(kFutilityOnPv, 50, 0, 200);
MATAS_TUNABLE(kFutilityPerHistory, 19, 0, 32);
MATAS_TUNABLE(kFutilityPerPromise, 36, 0, 128);
inline int FutilityMargin(int depth, bool improving, bool is_pv, int history, int promise) {
  return kFutilityBase + kFutilityPerPly * depth + (improving ? kFutilityImproving : 0) +
         (is_pv ? kFutilityOnPv : 0) + kFutilityPerHistory * history / 1024 +
         kFutilityPerPromise * promise / 256;
}
// Nor a capture more than this.
MATAS_TUNABLE(kCaptureFutilityBase, 153, 0, 600);
MATAS_TUNABLE(kCaptureFutilityPerPly, 192, 40, 340);
inline int CaptureFutilityMargin(int depth, int material) {
  return kCaptureFutilityBase + kCaptureFutilityPerPly * depth + 3 * material;
}

inline constexpr int kHistoryPruningDepth = 4;
MATAS_TUNABLE(kHistoryPruningPerPly, 9000, 2000, 12000);
inline int HistoryPruningThreshold(int depth) { return -kHistoryPruningPerPly * depth; }
// For a losing capture or an underpromotion.
inline constexpr int kBadCapturePruningDepth = 3;
MATAS_TUNABLE(kBadCapturePruningPerPly, 1200, 0, 4000);
inline int BadCapturePruningThreshold(int depth) { return -kBadCapturePruningPerPly * depth; }

// A move that loses more than this in an exchange is skipped.
MATAS_TUNABLE(kQuietExchangeScale, 52, 4, 64);
MATAS_TUNABLE(kNoisyExchangePerPly, 125, 20, 220);
MATAS_TUNABLE(kHistoryPerMaterial, 58, 16, 136);
MATAS_TUNABLE(kExchangePerPromise, 90, 0, 256);
inline int QuietExchangeThreshold(int depth, int promise) {
  return -kQuietExchangeScale * depth * depth - kExchangePerPromise * std::max(promise, 0) / 256;
}
inline int NoisyExchangeThreshold(int depth, int history) {
  return -kNoisyExchangePerPly * depth - history / kHistoryPerMaterial;
}

// Checks, recaptures, singular moves and negative reductions extend a line only up to this many
// plies for each of the root's depth.
inline constexpr int kExtendedPliesPerDepth = 2;

// Singular extension: the table's move is searched deeper if all others fall this far short of it.
inline int SingularDepth(bool was_pv) { return was_pv ? 7 : 6; }
inline constexpr int kSingularTableSlack = 2;
// If it has a rival it is searched less deeply: where a cutoff is likely, and at other all nodes.
inline constexpr int kLikelyCutNegativeExtension = -2;
inline constexpr int kAllNodeNegativeExtension = -1;
MATAS_TUNABLE(kSingularSixteenthsPerPly, 40, 4, 64);
MATAS_TUNABLE(kDoubleExtensionMargin, 8, 0, 60);
MATAS_TUNABLE(kTripleExtensionMargin, 110, 20, 260);
inline int SingularMargin(int depth) { return kSingularSixteenthsPerPly * depth / 16; }
inline int SingularSearchDepth(int depth) { return (depth - 3) / 2; }
// At lower depths, a move that has cut off a node this far below alpha is taken to be singular.
MATAS_TUNABLE(kShallowSingularMargin, -10, -40, 120);

// Late move reductions, in 1024ths of a ply.
inline constexpr int kPly = 1024;
inline constexpr int kReductionDepth = 2;
inline constexpr int kCutoffCount = 3;  // More among a node's children add kCutoffCountReduction.
MATAS_TUNABLE(kReductionBase, 990, 0, 2000);
MATAS_TUNABLE(kReductionScale, 94, 50, 210);
MATAS_TUNABLE(kNoisyReduction, -880, -2500, 0);
MATAS_TUNABLE(kRecaptureReduction, -600, -2000, 0);
MATAS_TUNABLE(kCutNodeReduction, 2480, 0, 4000);
MATAS_TUNABLE(kRootReduction, -800, -2000, 500);
MATAS_TUNABLE(kPvReduction, -300, -1500, 500);
MATAS_TUNABLE(kFormerPvReduction, -2000, -2500, 0);  // It applies to present ones too.
MATAS_TUNABLE(kNotImprovingReduction, 970, 0, 2000);
MATAS_TUNABLE(kCheckReduction, -600, -2500, 0);
MATAS_TUNABLE(kNoisyTableMoveReduction, 1300, 0, 2000);
MATAS_TUNABLE(kCutoffCountReduction, 1350, 0, 2500);
MATAS_TUNABLE(kInCheckReduction, -430, -1600, 400);
MATAS_TUNABLE(kKillerReduction, -450, -1600, 400);
MATAS_TUNABLE(kHangingReduction, 1090, 0, 2500);
MATAS_TUNABLE(kEscapeReduction, -400, -1500, 500);
MATAS_TUNABLE(kFailedPvReduction, 700, 0, 2000);
MATAS_TUNABLE(kFailedLowReduction, -400, -1500, 500);
MATAS_TUNABLE(kReducedParentReduction, 300, -500, 1200);
MATAS_TUNABLE(kPvParentReduction, 280, -500, 1200);
MATAS_TUNABLE(kDeficitReductionScale, 19, 0, 32);
MATAS_TUNABLE(kHistoryReductionScale, 190, 30, 330);
// A corrected evaluation is less sure, above all if it was corrected downwards.
MATAS_TUNABLE(kReductionPerRaisedUnit, -2, -30, 10);
MATAS_TUNABLE(kReductionPerLoweredUnit, -10, -30, 10);
inline int CorrectionReduction(int correction) {
  return std::abs(correction) *
         (correction > 0 ? kReductionPerRaisedUnit : kReductionPerLoweredUnit);
}
// The base 2 logarithm in 16ths, exact at powers of two and linear between them.
constexpr int Log2(int number) {
  const int whole = static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
  return 16 * whole + (16 * number >> whole) - 16;
}
inline int BaseReduction(int depth, int move_number) {
  return kReductionBase + Log2(depth) * Log2(move_number) * kReductionScale / 128;
}
// A losing capture is tried after every quiet move, but is reduced as if it came no later than
// this.
MATAS_TUNABLE(kLatestNoisyNumber, 4, 1, 64);
inline int HistoryReduction(int history) { return -history * kHistoryReductionScale / 1024; }
MATAS_TUNABLE(kPromiseReductionScale, 64, 0, 128);
inline int PromiseReduction(int promise) { return -promise * kPromiseReductionScale / 16; }
// Pruning goes by the depth that a move would have after this reduction.
MATAS_TUNABLE(kPromisePruningScale, 26, 0, 96);
inline int PruningReduction(int depth, int move_number, int history, int promise) {
  return BaseReduction(depth, move_number) + HistoryReduction(history) -
         promise * kPromisePruningScale / 16;
}
// For a quiet move, by how far the evaluation is below alpha.
inline int DeficitReduction(int deficit) {
  return kDeficitReductionScale * std::clamp(deficit, -128, 256) / 4;
}

// A value above beta is drawn towards it, the more so the shallower the search that found it.
inline int TemperedFailHigh(int value, int beta, int depth) {
  const int weight = std::max(depth, 1);
  return (value * weight + beta) / (weight + 1);
}

// After a reduced search beats alpha, the second one goes deeper or shallower by how clearly.
MATAS_TUNABLE(kDeeperResearchMargin, 36, 0, 100);
MATAS_TUNABLE(kShallowerResearchMargin, 13, 0, 40);
inline int ResearchAdjustment(int surplus, int depth) {
  if (surplus > kDeeperResearchMargin + 3 * depth) return 1;
  return surplus < kShallowerResearchMargin ? -1 : 0;
}

// Quiescence: a capture must win material if the evaluation is this far below alpha, and more if
// it is further.
inline constexpr int kQuiescenceMoves = 3;
MATAS_TUNABLE(kQuiescenceFutilityMargin, 180, 20, 420);
inline int QuiescenceExchangeThreshold(int shortfall) { return 1 + shortfall / 6; }

// Move ordering, on the scale of history.
inline constexpr int kUnderpromotionScore = -30'000;
MATAS_TUNABLE(kScorePerMaterial, 18, 4, 44);
MATAS_TUNABLE(kScorePerPrior, 46, 8, 80);
MATAS_TUNABLE(kCheckScore, 6000, 0, 16'000);
MATAS_TUNABLE(kSafeCheckScore, 12000, 0, 24'000);
MATAS_TUNABLE(kDiscoveredCheckScore, 16000, 0, 32'000);
MATAS_TUNABLE(kThreatScore, 8800, 0, 16'000);
MATAS_TUNABLE(kGoodCaptureSlack, 27, 0, 120);
// A capture that loses no more than this in an exchange is tried before quiet moves.
inline int GoodCaptureThreshold(int history) {
  return std::min(-history / kHistoryPerMaterial - kGoodCaptureSlack, 0);
}

// History. No bonus or malus may exceed MoveHistory::kLimit.
MATAS_TUNABLE(kBonusPerPly, 390, 100, 800);
MATAS_TUNABLE(kMalusPerPly, 375, 100, 1200);
MATAS_TUNABLE(kLargestBonus, 1400, 600, 2700);
MATAS_TUNABLE(kLargestMalus, 1290, 600, 4000);
MATAS_TUNABLE(kBonusBase, 150, -100, 500);
MATAS_TUNABLE(kMalusBase, 225, -100, 700);
MATAS_TUNABLE(kFailLowSixteenths, 19, 0, 24);
MATAS_TUNABLE(kAllNodeFailLowSixteenths, 17, 0, 24);
inline int HistoryBonus(int depth) {
  return std::min(kBonusBase + kBonusPerPly * depth, kLargestBonus);
}
// Moves beyond this many escape their malus when a later one causes the cutoff.
inline constexpr int kMostMaluses = 32;
// Less for a later `place` among the moves that failed, as its failure is less of a surprise.
inline int HistoryMalus(int depth, int place) {
  return -std::min(kMalusBase + kMalusPerPly * depth, kLargestMalus) * 6 / (6 + place);
}
// More at a cut node, where failing low is a surprise.
inline int FailLowBonus(int depth, bool cut_node) {
  return HistoryBonus(depth) * (cut_node ? kFailLowSixteenths : kAllNodeFailLowSixteenths) / 16;
}
inline int NoisyFailLowBonus(int depth) { return HistoryBonus(depth) / 2; }
MATAS_TUNABLE(kContinuationSixteenths, 22, 8, 32);
inline int ContinuationBonus(int bonus) { return bonus * kContinuationSixteenths / 16; }
// A quiet move's history is a sum, with weights in 16ths.
MATAS_TUNABLE(kButterflyWeight, 16, 0, 32);
MATAS_TUNABLE(kFirstPlyWeight, 21, 0, 40);
MATAS_TUNABLE(kSecondPlyWeight, 16, 0, 40);
MATAS_TUNABLE(kFourthPlyWeight, 9, 0, 24);
// A quiet move is also judged by how it changed the evaluation.
MATAS_TUNABLE(kEvaluationBonusLimit, 1220, 0, 2000);
MATAS_TUNABLE(kEvaluationBonusBase, 70, -200, 400);
MATAS_TUNABLE(kEvaluationBonusScale, 7, 2, 24);
inline int EvaluationBonus(int gain) {
  return std::clamp(kEvaluationBonusScale * gain, -kEvaluationBonusLimit, kEvaluationBonusLimit) +
         kEvaluationBonusBase;
}
MATAS_TUNABLE(kReplySixteenths, 10, 0, 24);  // Of that bonus, for the move as a reply to the last.

// Correction history, with weights in 256ths. No bonus may exceed CorrectionHistory::kLimit.
MATAS_TUNABLE(kPawnCorrectionWeight, 13, 0, 40);
MATAS_TUNABLE(kPieceCorrectionWeight, 17, 0, 40);
MATAS_TUNABLE(kLastMoveCorrectionWeight, 8, 0, 40);
MATAS_TUNABLE(kContinuationCorrectionWeight, 17, 0, 40);
MATAS_TUNABLE(kLargestCorrectionBonus, 231, 64, 512);
// A search that beats the evaluation has often just found a tactic, so a rise counts for less than
// a fall. Both are in 64ths.
MATAS_TUNABLE(kCorrectionPerRise, 16, 2, 32);
MATAS_TUNABLE(kCorrectionPerFall, 20, 2, 48);
inline int CorrectionBonus(int error, int depth) {
  const int bonus = error * depth * (error > 0 ? kCorrectionPerRise : kCorrectionPerFall) / 64;
  return std::clamp(bonus, -kLargestCorrectionBonus, kLargestCorrectionBonus);
}

// A result replaces the table's for the same position if that is at most this much deeper.
MATAS_TUNABLE(kReplacementSlack, 6, 0, 12);

// The memory keeps the table's deepest entries, and prefers those of principal variations.
inline constexpr int kLandmarkDepth = 3;
inline int LandmarkRank(int depth, bool was_pv) { return depth + (was_pv ? 2 : 0); }

// The history in a memory, in 128ths. It keeps this share of each entry, so that old moves make
// room for new ones, and no entry that is nearer zero than this share of its limit.
MATAS_TUNABLE(kMemoryRetention, 109, 64, 127);
inline constexpr int kFaintestMemory = 2;

// Added for the side to move. Matches favour less for having the move than the network gives.
MATAS_TUNABLE(kTempo, -8, -40, 20);

// This near to the fifty-move rule, a value from the table is not trusted.
inline constexpr int kClockHorizon = 10;

// The halfmove clock at which an evaluation would have faded to nothing.
MATAS_TUNABLE(kFadingPlies, 181, 120, 400);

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
