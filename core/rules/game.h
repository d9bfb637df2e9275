#ifndef CORE_RULES_GAME_H_
#define CORE_RULES_GAME_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/board/move.h"
#include "core/board/position.h"
#include "core/clock/time_control.h"
#include "core/rules/ruleset.h"

namespace matas {

// The position after one of a game's moves, which may be a pass.
inline Position PlayOrPass(const Position& position, Move move) {
  return move.is_none() ? position.Pass() : position.Play(move);
}

// A start and the legal moves played from it. It may have gone on past a draw: only the last
// position decides its status (see status.h). Under Ruleset::kAnalysis a move may be a pass, which
// is Move::None(), so replay moves() with PlayOrPass.
class Game {
 public:
  // The longest game that the Laws allow has under 18,000 plies.
  static constexpr int kMaxPlies = 20'000;

  // `expected_plies` only saves allocations.
  explicit Game(const Position& start = Position::Start(), Ruleset ruleset = Ruleset::kOnline,
                size_t expected_plies = 0);

  // `move` must be legal in position(), or a pass that the rules allow. Takes constant time.
  void Play(Move move);
  // Also records how long the move took.
  void Play(Move move, Millis elapsed);

  // It applies from the game's start. See game_clock.h.
  void set_time_control(TimeControl control) { time_control_ = std::move(control); }

  const Position& start() const { return start_; }
  const Position& position() const { return position_; }
  Ruleset ruleset() const { return ruleset_; }
  std::span<const Move> moves() const { return moves_; }
  const std::optional<TimeControl>& time_control() const { return time_control_; }

  // Whether there is a time control, or any move was timed.
  bool is_timed() const { return time_control_ || !move_times_.empty(); }
  // How long moves()[ply] took: no time, unless it was timed.
  Millis move_time(size_t ply) const {
    return ply < move_times_.size() ? move_times_[ply] : Millis(0);
  }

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
  std::optional<TimeControl> time_control_;
  std::vector<Millis> move_times_;  // Up to the last move that was timed.
};

}  // namespace matas

#endif  // CORE_RULES_GAME_H_
