#ifndef CORE_SEARCH_MARGINS_H_
#define CORE_SEARCH_MARGINS_H_

#include <algorithm>
#include <bit>
#include <cstdlib>

// Every number that decides how much of the tree is searched. Values are in half centipawns, and
// exchanges in material with a pawn as 100. All arithmetic is on integers, for reproducibility.
namespace matas {

inline constexpr int kAspirationDepth = 4;
constexpr int AspirationWidth(int value) { return 14 + std::max(value, -value) / 24; }

// Reverse futility: an evaluation this far above beta is trusted to stay above it.
inline constexpr int kReverseFutilityDepth = 9;
constexpr int ReverseFutilityMargin(int depth, bool improving) {
  return 72 * depth - (improving ? 56 : 0);
}

// Razoring: this far below alpha, only captures are tried.
inline constexpr int kRazoringDepth = 4;
constexpr int RazoringMargin(int depth) { return 200 + 130 * depth * depth; }

// Null move: if passing still beats beta in a shallower search, so will some move.
inline constexpr int kNullMoveDepth = 3;
constexpr int NullMoveMargin(int depth) { return 120 - 16 * depth; }
constexpr int NullMoveReduction(int depth, int surplus) {
  return 4 + depth / 3 + std::min(surplus / 180, 3);
}
// From here on the cutoff is verified without passing, in case of zugzwang.
inline constexpr int kNullVerificationDepth = 12;

// ProbCut: a capture that beats beta by this much in a shallower search is trusted.
inline constexpr int kProbCutDepth = 5;
inline constexpr int kProbCutReduction = 4;
inline constexpr int kProbCutMargin = 170;

// A node that the table knows no move for is searched a ply shallower from this depth.
inline constexpr int kUnknownNodeDepth = 4;

// Hindsight: after a reduction of this size, a move that turned out well gets a ply back.
inline constexpr int kHindsightReduction = 3;
inline constexpr int kHindsightMargin = 110;

// Late move pruning: the number of moves after which quiet ones are skipped.
constexpr int LateMoveCount(int depth, bool improving) {
  return (3 + depth * depth) / (improving ? 1 : 2);
}

// Futility: a quiet move is not expected to gain more than this.
inline constexpr int kFutilityDepth = 8;
constexpr int FutilityMargin(int depth) { return 110 + 100 * depth; }

inline constexpr int kHistoryPruningDepth = 4;
constexpr int HistoryPruningThreshold(int depth) { return -2500 * depth; }

// A move that loses more than this in an exchange is skipped.
constexpr int QuietExchangeThreshold(int depth) { return -18 * depth * depth; }
constexpr int NoisyExchangeThreshold(int depth, int history) { return -90 * depth - history / 48; }

// Singular extension: the table's move is searched deeper if all others fall this far short of it.
inline constexpr int kSingularDepth = 6;
inline constexpr int kSingularTableSlack = 3;
constexpr int SingularMargin(int depth) { return depth; }
inline constexpr int kDoubleExtensionMargin = 14;
inline constexpr int kTripleExtensionMargin = 80;

// Late move reductions, in 1024ths of a ply.
inline constexpr int kPly = 1024;
// The base 2 logarithm in 16ths, exact at powers of two and linear between them.
constexpr int Log2(int number) {
  const int whole = static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
  return 16 * whole + (16 * number >> whole) - 16;
}
constexpr int BaseReduction(int depth, int move_number) {
  return 800 + Log2(depth) * Log2(move_number) * 13 / 16;
}
inline constexpr int kNoisyReduction = -1000;
inline constexpr int kCutNodeReduction = 1500;
inline constexpr int kPrincipalReduction = -1000;
inline constexpr int kNotImprovingReduction = 600;
inline constexpr int kCheckReduction = -900;
inline constexpr int kNoisyTableMoveReduction = 800;
inline constexpr int kRefutedSiblingsReduction = 700;
constexpr int HistoryReduction(int history) { return -history / 8; }

// After a reduced search beats alpha, the second one goes deeper or shallower by how clearly.
constexpr int ResearchAdjustment(int surplus, int depth) {
  if (surplus > 40 + 3 * depth) return 1;
  return surplus < 6 ? -1 : 0;
}

constexpr int HistoryReward(int depth) { return std::min(220 * depth - 80, 1800); }
constexpr int HistoryPenalty(int depth) { return -std::min(240 * depth - 60, 1500); }
// A quiet move is also judged by how it changed the evaluation.
constexpr int EvaluationReward(int gain) { return std::clamp(6 * gain, -600, 600) + 200; }

// Quiescence: a capture must win material if the evaluation is this far below alpha.
inline constexpr int kQuiescenceFutilityMargin = 150;
inline constexpr int kQuiescenceMoves = 3;

}  // namespace matas

#endif  // CORE_SEARCH_MARGINS_H_
