#include "core/rules/game.h"

#include <algorithm>
#include <cstddef>

#include "core/base/invariant.h"
#include "core/board/legal_moves.h"

namespace matas {

Game::Game(const Position& start, Ruleset ruleset, size_t expected_plies)
    : start_(start), position_(start), ruleset_(ruleset) {
  moves_.reserve(expected_plies);
  recent_hashes_.reserve(std::min<size_t>(expected_plies, kFiftyMovePlies) + 1);
  recent_hashes_.push_back(start.hash());
}

void Game::Play(Move move) {
  MATAS_INVARIANT(move.is_none() ? ruleset_ == Ruleset::kAnalysis : IsLegal(position_, move));
  position_ = PlayOrPass(position_, move);
  moves_.push_back(move);
  if (position_.halfmove_clock() == 0) recent_hashes_.clear();
  recent_hashes_.push_back(position_.hash());
}

void Game::Play(Move move, Millis elapsed) {
  move_times_.resize(moves_.size());
  move_times_.push_back(elapsed);
  Play(move);
}

int Game::RepetitionCount() const {
  if (std::ranges::count(recent_hashes_, position_.hash()) == 1) return 1;
  // Equal hashes are no proof, and a result must not rest on one: compare the positions themselves.
  Position earlier = start_;
  int count = 1;
  for (const Move move : moves_) {
    if (earlier.Repeats(position_)) ++count;
    earlier = PlayOrPass(earlier, move);
  }
  return count;
}

}  // namespace matas
