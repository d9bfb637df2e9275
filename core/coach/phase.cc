#include "core/coach/phase.h"

#include <algorithm>

#include "core/tactics/material.h"

namespace matas {
namespace {

// Of the fourteen knights, bishops, rooks and queens.
constexpr int kMostEndgamePieces = 6;
constexpr int kFewestOpeningPieces = 11;
constexpr int kLastOpeningMove = 15;
// The king and the two rooks.
constexpr int kMenAtHomeOnceDeveloped = 3;

}  // namespace

Phase PhaseAt(const Position& position, Phase so_far) {
  const int pieces = Pieces(position).Count();
  if (pieces <= kMostEndgamePieces) return Phase::kEndgame;
  const bool developed = std::ranges::any_of(kColors, [&](Color side) {
    const Bitboard at_home = position.pieces(side) & Bitboard::Rank(BackRank(side));
    return at_home.Count() <= kMenAtHomeOnceDeveloped;
  });
  const bool in_opening = !developed && pieces >= kFewestOpeningPieces &&
                          position.fullmove_number() <= kLastOpeningMove;
  return std::max(so_far, in_opening ? Phase::kOpening : Phase::kMiddlegame);
}

}  // namespace matas
