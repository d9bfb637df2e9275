#ifndef CORE_RULES_GAME_H_
#define CORE_RULES_GAME_H_

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/board/move.h"
#include "core/board/position.h"
#include "core/rules/ruleset.h"

namespace matas {

// A start and the legal moves played from it. It may have gone on past a draw: only the last
// position decides its status (see status.h).
class Game {
 public:
  // The longest game that the Laws allow has under 18,000 plies.
  static constexpr int kMaxPlies = 20'000;

  // `expected_plies` only saves allocations.
  explicit Game(const Position& start = Position::Start(), Ruleset ruleset = Ruleset::kOnline,
                size_t expected_plies = 0);

  // `move` must be legal in position(). Takes constant time.
  void Play(Move move);

  const Position& start() const { return start_; }
  const Position& position() const { return position_; }
  Ruleset ruleset() const { return ruleset_; }
  std::span<const Move> moves() const { return moves_; }

  // The hashes of the positions since the last capture or pawn move, oldest first. The last is
  // that of position().
  std::span<const uint64_t> recent_hashes() const { return recent_hashes_; }

  // How often position() has stood on the board, now included (FIDE 9.2.3).
  int RepetitionCount() const;

 private:
  Position start_;
  Position position_;
  Ruleset ruleset_;
  std::vector<Move> moves_;
  std::vector<uint64_t> recent_hashes_;
};

}  // namespace matas

#endif  // CORE_RULES_GAME_H_
