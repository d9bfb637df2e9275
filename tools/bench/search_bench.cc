// The cost of forgetting the last search before one of a given length, and of the memory.

#include <chrono>
#include <memory>
#include <string>
#include <vector>

#include "benchmark/benchmark.h"
#include "core/board/legal_moves.h"
#include "core/rules/game.h"
#include "core/search/budget.h"
#include "core/search/memory.h"
#include "core/search/searcher.h"
#include "core/search/tree_search.h"

namespace matas {
namespace {

void ResetForMilliseconds(benchmark::State& state) {
  const Game game;
  Budget budget({.move_time = std::chrono::milliseconds(state.range())}, nullptr);
  const auto tree = std::make_unique<TreeSearch>(Searcher::kDefaultTableBytes);
  while (state.KeepRunning()) tree->Begin(game, budget);
}

BENCHMARK(ResetForMilliseconds)->Arg(10)->Arg(50)->Arg(200)->Arg(1000);

// The tables as they stand after the 21st search of a game, each of a given number of nodes.
void UnpackAndPackAfterNodes(benchmark::State& state) {
  Game game;
  Searcher searcher;
  SearchResult result;
  for (int ply = 0; ply < 20; ++ply) {
    result = searcher.Search(game, {.limits = {.nodes = state.range()}, .memory = result.memory});
    game.Play(result.lines[0].moves[0]);
  }
  Budget budget({.nodes = state.range()}, nullptr);
  const auto tree = std::make_unique<TreeSearch>(Searcher::kDefaultTableBytes);
  tree->Begin(game, budget);
  UnpackMemory(result.memory, kEngineVersion, tree->tables());
  std::vector<RootMove> moves;
  for (const Move move : LegalMoves(game.position())) moves.push_back({{move}, 0});
  for (int depth = 1; !budget.stopped(); ++depth) {
    tree->SearchRoot(moves, depth, -kInfinity, kInfinity);
  }

  std::string memory;
  while (state.KeepRunning()) {
    memory = PackMemory(kEngineVersion, tree->tables());
    UnpackMemory(result.memory, kEngineVersion, tree->tables());
  }
  state.counters["bytes"] = static_cast<double>(memory.size());
}

BENCHMARK(UnpackAndPackAfterNodes)->Arg(10'000)->Arg(50'000)->Arg(200'000)->Iterations(1000);

}  // namespace
}  // namespace matas
