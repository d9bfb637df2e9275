#include "core/coach/material.h"

#include <algorithm>
#include <limits>

#include "core/board/legal_moves.h"
#include "core/search/exchange.h"

namespace matas {
namespace {

// Later moves of a line are too loosely tied to its first to say anything about it.
constexpr int kPliesToLast = 6;
constexpr int kEagernessForQueen = 400;

// The most that the side to move could take at a profit, before any recapture.
int LargestLooseMaterial(const Position& position) {
  MoveList moves;
  AddNoisyMoves(position, moves);
  int largest = 0;
  for (const Move move : moves) {
    if (ExchangeGains(position, move, 1)) largest = std::max(largest, MaterialGain(position, move));
  }
  return largest;
}

bool IsCalm(const Position& position, Move next) {
  return !position.in_check() && MaterialGain(position, next) == 0 && !position.GivesCheck(next);
}

}  // namespace

int MaterialBalance(const Position& position, Color side) {
  int balance = 0;
  for (const Role role : kRoles) {
    balance += MaterialValue(role) * (position.pieces(side, role).Count() -
                                      position.pieces(Opponent(side), role).Count());
  }
  return balance;
}

std::vector<Move> WinningCaptures(const Position& position) {
  std::vector<Move> captures;
  for (const Move move : LegalMoves(position)) {
    if (position.IsCapture(move) && ExchangeGains(position, move, 1)) captures.push_back(move);
  }
  return captures;
}

int EagernessFor(const Position& position, Move move) {
  return CapturesQueen(position, move) && ExchangeGains(position, move, 1) ? kEagernessForQueen : 0;
}

std::optional<Role> JustTakenOn(const Game& game, Square square) {
  const std::span<const Move> moves = game.moves();
  if (moves.empty() || moves.back().is_none() || moves.back().to() != square) return std::nullopt;
  Position position = game.start();
  for (const Move move : moves.first(moves.size() - 1)) position = PlayOrPass(position, move);
  if (!position.IsCapture(moves.back())) return std::nullopt;
  return position.RoleAt(moves.back().captured_square());
}

int LastingGain(const Position& start, std::span<const Move> line, int first_ply) {
  const Color us = start.turn();
  const int before = MaterialBalance(start, us);
  int least = std::numeric_limits<int>::max();
  Position position = start;
  int ply = 0;
  for (const Move move : line) {
    if (ply >= first_ply && IsCalm(position, move)) {
      least = std::min(least, MaterialBalance(position, us) - before);
      if (ply >= first_ply + kPliesToLast) return least;
    }
    position = position.Play(move);
    ++ply;
  }
  // A line that was cut short may end in the middle of an exchange.
  const int at_risk = position.turn() == us ? 0 : LargestLooseMaterial(position);
  return std::min(least, MaterialBalance(position, us) - before - at_risk);
}

}  // namespace matas
