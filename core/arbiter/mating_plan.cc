#include "core/arbiter/mating_plan.h"

#include <algorithm>

#include "core/board/attacks.h"
#include "core/board/bitboard.h"
#include "core/board/pawns.h"
#include "core/reach/steps.h"

namespace matas {
namespace {

// Costs are in steps of one square.
constexpr int kFar = 60;
constexpr int kOpposedPawnCost = 3;
constexpr int kPromotionCost = 8;
constexpr int kPawnStepCost = 2;
constexpr int kNoQueenCost = 2;
constexpr int kFlightCost = 2;
constexpr int kLoserKingStepCost = 3;
constexpr int kWinnerKingStepCost = 2;
constexpr int kSpoilerCost = 4;
constexpr int kNoBlockerCost = 4;

int EdgeDistance(Square square) {
  return std::min({square.file(), 7 - square.file(), square.rank(), 7 - square.rank()});
}

int NearestDistance(Bitboard men, Square target) {
  int nearest = kFar;
  for (const Square square : men) nearest = std::min(nearest, Distance(square, target));
  return nearest;
}

// The king goes to take a pawn that is in the way.
int PromotionCost(const Position& position, Color color) {
  int nearest = kFar;
  for (const Square pawn : position.pieces(color, Role::kPawn)) {
    const Bitboard path = Ahead(color, pawn);
    int moves = path.Count() + (path & position.occupied()).Count();
    for (const Square opposed : path& position.pieces(Opponent(color), Role::kPawn)) {
      moves += kOpposedPawnCost + Distance(position.king(color), opposed);
    }
    nearest = std::min(nearest, moves);
  }
  return kPromotionCost + kPawnStepCost * nearest;
}

int CountFlights(const Position& position, Color winner) {
  const Square king = position.king(Opponent(winner));
  return (KingAttacks(king) - position.pieces(Opponent(winner)) -
          position.AttackedBy(winner, position.occupied() - Bitboard(king)))
      .Count();
}

int AttackCost(const Position& position, Color winner) {
  const Square king = position.king(Opponent(winner));
  const Bitboard heavy = position.pieces(winner) & position.straight_sliders();
  const Bitboard defenders = position.pieces(Opponent(winner)) - position.pieces(Role::kPawn);
  int cost = EdgeDistance(king) + Distance(king, position.king(winner)) + defenders.Count();
  if (!heavy) return cost + PromotionCost(position, winner);
  if (!position.pieces(winner, Role::kQueen)) cost += kNoQueenCost;
  return cost + kFlightCost * CountFlights(position, winner) + NearestDistance(heavy, king);
}

Bitboard SameColor(Square square) {
  return Bitboard::LightSquares().Has(square) ? Bitboard::LightSquares()
                                              : ~Bitboard::LightSquares();
}

int CornerCost(const Position& position, Color winner, Square corner) {
  const Color loser = Opponent(winner);
  const Bitboard knights = position.pieces(winner, Role::kKnight);
  const Bitboard minors = knights | position.pieces(winner, Role::kBishop);
  if (!knights && !(minors & SameColor(corner))) return MatingPlan::kMaxCost;

  // Any other blocker could take the checking piece or step in its way.
  Bitboard blockers =
      position.pieces(Role::kKnight) | (position.pieces(Role::kBishop) - SameColor(corner));
  if (knights) blockers |= position.pieces(Role::kRook);
  blockers &= position.pieces(loser);
  const Bitboard spoilers = (position.pieces(loser) & position.straight_sliders()) - blockers;

  int cost = kLoserKingStepCost * Distance(position.king(loser), corner) +
             kWinnerKingStepCost * std::max(2, Distance(position.king(winner), corner)) +
             kSpoilerCost * spoilers.Count();
  if (knights) cost += std::max(2, NearestDistance(knights, corner));
  if (blockers & RookSteps(Bitboard(corner))) return cost;
  if (blockers) return cost + std::max(1, NearestDistance(blockers, corner));
  const bool needs_blocker = knights ? !minors.HasSeveral() : !(minors - SameColor(corner));
  return cost + (needs_blocker ? PromotionCost(position, loser) : kNoBlockerCost);
}

}  // namespace

int MatingPlan::Cost(const Position& position) const {
  return std::min(kMaxCost,
                  corner ? CornerCost(position, winner, *corner) : AttackCost(position, winner));
}

std::vector<MatingPlan> MatingPlans(const Position& position, Color winner) {
  std::vector<MatingPlan> plans;
  for (const Square corner : {"a1"_sq, "h1"_sq, "a8"_sq, "h8"_sq}) {
    const MatingPlan plan{winner, corner};
    if (plan.Cost(position) < MatingPlan::kMaxCost) plans.push_back(plan);
  }
  std::ranges::stable_sort(plans, {}, [&](const MatingPlan& plan) { return plan.Cost(position); });
  const bool may_attack = static_cast<bool>(
      position.pieces(winner) & (position.straight_sliders() | position.pieces(Role::kPawn)));
  if (may_attack || plans.empty()) plans.insert(plans.begin(), {winner, std::nullopt});
  return plans;
}

}  // namespace matas
