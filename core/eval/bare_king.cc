#include "core/eval/bare_king.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/eval/bishop_knight.h"

namespace matas {
namespace {

// In half centipawns.
constexpr int kWon = 1500;
constexpr std::array kRoleValues = {200, 500, 500, 1100, 2000, 0};
constexpr int kPerPawnRank = 30;
constexpr int kPerStepToEdge = 30;
constexpr int kPerStepToCorner = 90;
constexpr int kPerStepBetweenKings = 16;
constexpr int kWonWithBishopAndKnight = 2400;
constexpr int kPerMoveToMate = 24;

int StepsFromCentre(Square square) {
  return std::max(3 - square.file(), square.file() - 4) +
         std::max(3 - square.rank(), square.rank() - 4);
}

// Bishop and knight mate only in a corner of the bishop's colour. This counts from the long
// diagonal between the other two.
int StepsTowardMatingCorner(Square square, bool light_bishop) {
  return std::abs(light_bishop ? square.file() - square.rank() : 7 - square.file() - square.rank());
}

}  // namespace

std::optional<int> EvaluateBareKing(const Position& position) {
  const Color strong = position.pieces(Color::kWhite).HasSeveral() ? Color::kWhite : Color::kBlack;
  const Bitboard bishops = position.pieces(Role::kBishop);
  const Bitboard light_bishops = bishops & Bitboard::LightSquares();
  const Bitboard knights = position.pieces(Role::kKnight);
  const bool mates_anywhere = position.straight_sliders() ||
                              (light_bishops && bishops - light_bishops) || knights.Count() > 2;
  if (!mates_anywhere && !(bishops && knights)) {
    return position.pieces(Role::kPawn) ? std::nullopt : std::optional(0);
  }

  const int sign = position.turn() == strong ? 1 : -1;
  // No rule of thumb finds this mate in time against the best defence.
  if (IsBishopKnightEnding(position)) {
    const std::optional<int> moves = BishopKnightMovesToMate(position);
    if (!moves) return 0;
    return sign * (kWonWithBishopAndKnight + kPerMoveToMate * (kLongestBishopKnightMate - *moves));
  }

  const Square hunter = position.king(strong);
  const Square hunted = position.king(Opponent(strong));
  int value = kWon - kPerStepBetweenKings * (std::abs(hunter.file() - hunted.file()) +
                                             std::abs(hunter.rank() - hunted.rank()));
  value += mates_anywhere ? kPerStepToEdge * StepsFromCentre(hunted)
                          : kPerStepToCorner *
                                StepsTowardMatingCorner(hunted, static_cast<bool>(light_bishops));
  for (const Square square : position.pieces(strong)) {
    const Role role = position.RoleAt(square);
    value += kRoleValues[Index(role)];
    if (role == Role::kPawn) value += kPerPawnRank * square.SeenBy(strong).rank();
  }
  return sign * value;
}

}  // namespace matas
