#include "core/opponent/basics.h"

#include <algorithm>

#include "core/board/legal_moves.h"
#include "core/opponent/scene.h"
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

void KeepToBasics(const Game& game, Move best, std::vector<Option>& options) {
  const Position& position = game.position();
  const auto mates = [&](const Option& option) { return IsCheckmate(position.Play(option.move)); };
  if (std::ranges::any_of(options, mates)) {
    std::erase_if(options, [&](const Option& option) { return !mates(option); });
    return;
  }

  const PastMove last = RecentMovesOf(game).front();
  const auto takes = [&](const Option& option) {
    const bool takes_back = last.captured == Role::kQueen && last.to.Has(option.move.to());
    return (takes_back || position.Captured(option.move) == Role::kQueen) &&
           ExchangeGains(position, option.move, takes_back ? 0 : 1);
  };
  const bool must_take = std::ranges::any_of(options, takes);
  const Option fallback = *std::ranges::find(options, best, &Option::move);
  std::erase_if(options, [&](const Option& option) {
    if (must_take) return !takes(option) || (option.move != best && option.loss > kMostLoss);
    return option.move != best &&
           CanWinQueen(position.Play(option.move), MaterialGain(position, option.move));
  });
  if (options.empty()) options.push_back(fallback);
}

}  // namespace matas::opponent
