// The cost of the dead-position test and of the winnability prover, on positions from seeded games.
// Listing the same positions' legal moves is the yardstick.

#include <cstddef>
#include <string_view>
#include <vector>

#include "benchmark/benchmark.h"
#include "core/arbiter/winnability.h"
#include "core/base/random.h"
#include "core/board/legal_moves.h"
#include "core/notation/fen.h"
#include "core/rules/dead_position.h"

namespace matas {
namespace {

std::vector<Position> PositionsFromPlay() {
  Random random(1);
  std::vector<Position> positions;
  while (positions.size() < 1000) {
    Position position = Position::Start();
    for (int plies = random.Below(200); plies > 0; --plies) {
      const MoveList moves = LegalMoves(position);
      if (!moves.empty()) position = position.Play(moves[random.Below(moves.size())]);
    }
    positions.push_back(position);
  }
  return positions;
}

// Times `work` on one position an iteration: that of `fen`, or if it is empty, those from play.
template <typename Work>
void Time(benchmark::State& state, std::string_view fen, Work work) {
  const std::vector<Position> positions =
      fen.empty() ? PositionsFromPlay() : std::vector<Position>{*ReadFen(fen)};
  std::size_t next = 0;
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(work(positions[next]));
    if (++next == positions.size()) next = 0;
  }
}

WinnabilityProof ProveForWaitingSide(const Position& position) {
  return ProveWinnability(position, Opponent(position.turn()));
}

BENCHMARK_CAPTURE(Time, LegalMovesInPlay, "", LegalMoves);
BENCHMARK_CAPTURE(Time, DeadPositionInPlay, "", IsDeadPosition);
BENCHMARK_CAPTURE(Time, DeadPositionInAWall, "7k/8/p2p2p1/P2P2P1/8/8/8/K7 w", IsDeadPosition);
BENCHMARK_CAPTURE(Time, WinnabilityInPlay, "", ProveForWaitingSide);
BENCHMARK_CAPTURE(Time, WinnabilityOfKnightAgainstPawn, "8/8/3k4/2p5/8/8/8/KN6 b",
                  ProveForWaitingSide);

}  // namespace
}  // namespace matas
