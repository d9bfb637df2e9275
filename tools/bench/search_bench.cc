// The cost of forgetting the last search before one of a given length.

#include <chrono>
#include <memory>

#include "benchmark/benchmark.h"
#include "core/rules/game.h"
#include "core/search/budget.h"
#include "core/search/tree_search.h"

namespace matas {
namespace {

void ResetForMilliseconds(benchmark::State& state) {
  const Game game;
  Budget budget({.move_time = std::chrono::milliseconds(state.range())}, nullptr);
  const auto tree = std::make_unique<TreeSearch>();
  while (state.KeepRunning()) tree->Begin(game, budget);
}

BENCHMARK(ResetForMilliseconds)->Arg(10)->Arg(50)->Arg(200)->Arg(1000);

}  // namespace
}  // namespace matas
