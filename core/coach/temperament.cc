#include "core/coach/temperament.h"

#include <algorithm>

#include "core/base/random.h"
#include "core/coach/material.h"

namespace matas {
namespace {

constexpr int kOpeningMoves = 4;
constexpr int kOpeningMen = 28;
constexpr int kOpeningLooseness = 45;

constexpr int kOrdinaryDifficulty = 4;
constexpr int kHighestChanceToOverlook = 90;

// The men are counted because a position that was set up often has move number 1.
bool IsOpening(const Position& position) {
  return position.fullmove_number() <= kOpeningMoves && position.occupied().Count() >= kOpeningMen;
}

// How hard a move is to notice. A step forward is 2, and a retreat across the board 11.
int Difficulty(const Position& position, Move move) {
  const Color mover = position.turn();
  const bool backward = move.to().SeenBy(mover).rank() < move.from().SeenBy(mover).rank();
  const bool leap = position.RoleAt(move.from()) == Role::kKnight;
  return 1 + Distance(move.from(), move.to()) + (backward ? 3 : 0) + (leap ? 1 : 0);
}

}  // namespace

Temperament::Temperament(const Style& style, const Position& position, uint64_t seed)
    : style_(style),
      looseness_(IsOpening(position) ? std::max(kOpeningLooseness, style.looseness / 4)
                                     : style.looseness) {
  // The move number lets a player notice, on coming back to a position, what was missed before.
  Random random((Random(seed).Next() ^ position.hash()) + position.fullmove_number());
  liking_seed_ = random.Next();
  oversight_seed_ = random.Next();
}

int Temperament::Liking(Move move) const {
  return Random(liking_seed_ + move.bits()).Below(looseness_ + 1);
}

bool Temperament::Overlooks(const Position& position, Move move, Move previous) const {
  int chance = style_.oversight * Difficulty(position, move) / kOrdinaryDifficulty;
  chance = std::min(chance, kHighestChanceToOverlook);
  // The eye is on the man that has just moved, and on the queens.
  if (!previous.is_none() && move.to() == previous.to()) chance = chance * 2 / 3;
  if (CapturesQueen(position, move)) chance = style_.knows_basics ? 0 : chance / 2;
  return Random(oversight_seed_ + move.bits()).Percent(chance);
}

}  // namespace matas
