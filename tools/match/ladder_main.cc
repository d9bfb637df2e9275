// Plays each of a list of opponents against the one before it. docs/opponents.md has the method.

#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <optional>
#include <string>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/flags/parse.h"
#include "absl/flags/usage.h"
#include "absl/strings/str_format.h"
#include "core/base/random.h"
#include "core/opponent/strength.h"
#include "core/rules/status.h"
#include "tools/match/ladder_player.h"
#include "tools/match/standings.h"

ABSL_FLAG(int, pairs, 100, "Pairs of games for each step, one with each colour.");
ABSL_FLAG(uint64_t, seed, 1, "Another seed gives other games.");

namespace matas {
namespace {

// A game ends early once both players' scores have agreed on its result for this long.
constexpr int kWonCentipawns = 400;
constexpr int kWonPlies = 6;
constexpr int kLevelCentipawns = 20;
constexpr int kLevelPlies = 12;
constexpr int kFirstMoveToDraw = 35;

struct Rung {
  std::string name;
  LadderPlayer play;
  std::clock_t cpu = 0;
  int64_t moves = 0;
};

// White's half points.
int PlayGame(const std::array<Rung*, 2>& players, Random& random) {
  const std::array<uint64_t, 2> seeds = {random.Next(), random.Next()};
  std::array<int, 3> agreed_plies{};  // By White's half points.
  for (Game game;;) {
    if (const std::optional<Outcome> outcome = StatusOf(game).outcome) {
      return !outcome->winner ? 1 : outcome->winner == Color::kWhite ? 2 : 0;
    }
    const Color turn = game.position().turn();
    Rung& mover = *players[Index(turn)];
    const std::clock_t start = std::clock();
    const auto [move, score] = mover.play(game, seeds[Index(turn)]);
    mover.cpu += std::clock() - start;
    ++mover.moves;
    game.Play(move);

    const int lead = score ? (turn == Color::kWhite ? *score : -*score).engine_centipawns() : 0;
    const bool late = game.position().fullmove_number() >= kFirstMoveToDraw;
    const std::array<bool, 3> expects = {lead <= -kWonCentipawns,
                                         score && late && std::abs(lead) <= kLevelCentipawns,
                                         lead >= kWonCentipawns};
    for (int result = 0; result < 3; ++result) {
      agreed_plies[result] = expects[result] ? agreed_plies[result] + 1 : 0;
      if (agreed_plies[result] == (result == 1 ? kLevelPlies : kWonPlies)) return result;
    }
  }
}

int Run(std::vector<std::string> names) {
  if (names.empty()) {
    for (int level = opponent::kLowestLevel; level <= opponent::kHighestLevel; ++level) {
      names.push_back(std::to_string(level));
    }
  }
  const int pairs = absl::GetFlag(FLAGS_pairs);
  if (names.size() < 2 || pairs < 1) {
    absl::FPrintF(stderr, "A ladder needs at least two players and one pair of games.\n");
    return EXIT_FAILURE;
  }
  Searcher searcher;
  std::vector<Rung> rungs;
  for (const std::string& name : names) {
    const std::optional<LadderPlayer> player = MakeLadderPlayer(name, RunOn(searcher));
    if (!player) {
      absl::FPrintF(stderr, "No player is named \"%s\". See --help.\n", name);
      return EXIT_FAILURE;
    }
    rungs.push_back({name, *player});
  }

  double total = 0;
  for (size_t step = 1; step < rungs.size(); ++step) {
    Rung& lower = rungs[step - 1];
    Rung& upper = rungs[step];
    Random random(absl::GetFlag(FLAGS_seed));
    Standings standings;
    while (standings.pairs() < pairs) {
      const int as_white = PlayGame({&upper, &lower}, random);
      standings.AddPair(as_white, 2 - PlayGame({&lower, &upper}, random));
    }
    total += standings.Elo();
    absl::PrintF("%s over %s: %s, in all %+.0f, %.2f ms of CPU a move\n", upper.name, lower.name,
                 standings.Summary(), total, 1000.0 * upper.cpu / CLOCKS_PER_SEC / upper.moves);
    std::fflush(stdout);
  }
  return EXIT_SUCCESS;
}

}  // namespace
}  // namespace matas

int main(int argc, char** argv) {
  absl::SetProgramUsageMessage(
      "[PLAYER]...\nEach player meets the one before; the default is all the levels. A player is a "
      "level, a rating, \"random\", \"greedy\", or a rating with another focus and caution, such "
      "as "
      "1500/100/40.");
  const std::vector<char*> arguments = absl::ParseCommandLine(argc, argv);
  return matas::Run({arguments.begin() + 1, arguments.end()});
}
