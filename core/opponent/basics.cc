#include "core/opponent/basics.h"

#include <algorithm>

#include "core/board/legal_moves.h"
#include "core/opponent/player_view.h"
#include "core/search/exchange.h"

namespace matas::opponent {
namespace {

// A capture that loses more than this is a trap.
constexpr int kMostLoss = 1500;

// Whether the side to move can take a queen and come out more than `gain` ahead.
bool CanWinQueen(const Position& position, int gain) {
  MoveList moves;
  AddNoisyMoves(position, moves);
  return std::ranges::any_of(moves, [&](Move move) {
    return position.Captured(move) == Role::kQueen && ExchangeGains(position, move, gain + 1);
  });
}

}  // namespace

void KeepToBasics(const Game& game, Move best, std::vector<CandidateMove>& candidates) {
  const Position& position = game.position();
  const auto mates = [&](const CandidateMove& candidate) {
    return IsCheckmate(position.Play(candidate.move));
  };
  if (std::ranges::any_of(candidates, mates)) {
    std::erase_if(candidates, [&](const CandidateMove& candidate) { return !mates(candidate); });
    return;
  }

  const PastMove last = RecentMovesOf(game).front();
  const auto takes = [&](const CandidateMove& candidate) {
    const bool takes_back = last.captured == Role::kQueen && last.to.Has(candidate.move.to());
    return (takes_back || position.Captured(candidate.move) == Role::kQueen) &&
           ExchangeGains(position, candidate.move, takes_back ? 0 : 1);
  };
  const bool must_take = std::ranges::any_of(candidates, takes);
  const CandidateMove fallback = *std::ranges::find(candidates, best, &CandidateMove::move);
  std::erase_if(candidates, [&](const CandidateMove& candidate) {
    if (must_take)
      return !takes(candidate) || (candidate.move != best && candidate.loss > kMostLoss);
    return candidate.move != best &&
           CanWinQueen(position.Play(candidate.move), MaterialGain(position, candidate.move));
  });
  if (candidates.empty()) candidates.push_back(fallback);
}

}  // namespace matas::opponent
