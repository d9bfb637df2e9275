// For each band of ratings, finds the focus and caution that best explain the moves that people
// played, and shows how the present ones do. docs/opponents.md has the method.

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <span>
#include <string>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/flags/parse.h"
#include "absl/strings/str_format.h"
#include "core/opponent/candidates.h"
#include "tools/train/human/rated_games.h"

ABSL_FLAG(std::string, games, "", "A tab-separated file of rated games.");
ABSL_FLAG(int, turns, 3000, "Positions for each band of ratings.");

namespace matas::opponent {
namespace {

constexpr int kFirstPly = 10;
constexpr int kBandWidth = 400;
constexpr int kFocusStep = 2;
constexpr int kCautionStep = 5;

struct Decision {
  Strength strength;
  std::vector<CandidateMove> candidates;
  Move played;
};

Decision Decide(const Turn& turn, const RunSearch& search) {
  const Game game = turn.History();
  const Strength strength =
      *StrengthOfRating(std::clamp(turn.rating(), kLowestRating, kHighestRating));
  const SearchRequest request;
  SearchAllowance allowance(game, request, search);
  const Move best = allowance.Search(strength.nodes).lines.front().moves.front();
  std::vector<CandidateMove> candidates = CandidatesOf(game, {}, strength.rating);
  SearchCandidates(best, strength, allowance, candidates);
  return {strength, candidates, turn.played()};
}

// Means over the decisions.
struct Fit {
  int focus_change;
  int caution_change;
  double log_loss = 0;
  double matched = 0;
  double loss = 0;
  double peoples_loss = 0;
};

Fit Measure(std::span<const Decision> decisions, int focus_change, int caution_change) {
  Fit fit = {focus_change, caution_change};
  const double share = 1.0 / static_cast<double>(decisions.size());
  for (const auto& [present, candidates, played] : decisions) {
    Strength strength = present;
    strength.focus += focus_change;
    strength.caution += caution_change;
    const std::vector<MoveChance> chances = ChancesOf(candidates, strength);
    for (const CandidateMove& candidate : candidates) {
      const double chance =
          std::ranges::find(chances, candidate.move, &MoveChance::move)->percent() / 100;
      fit.loss += share * chance * candidate.loss / 100;
      if (candidate.move != played) continue;
      fit.log_loss -= share * std::log(std::max(chance, 1e-6));
      fit.peoples_loss += share * candidate.loss / 100;
    }
    if (chances.front().move == played) fit.matched += share;
  }
  return fit;
}

// The log-loss is convex in the two figures, so it is enough to walk downhill.
Fit Descend(std::span<const Decision> decisions, const Fit& from) {
  for (const int focus : {0, -kFocusStep, kFocusStep}) {
    for (const int caution : {0, -kCautionStep, kCautionStep}) {
      if (focus == 0 && caution == 0) continue;
      const Fit next = Measure(decisions, from.focus_change + focus, from.caution_change + caution);
      if (next.log_loss < from.log_loss) return Descend(decisions, next);
    }
  }
  return from;
}

void Print(const Fit& fit) {
  absl::PrintF(
      "  focus %+3d, caution %+4d: log-loss %.3f, matched %.1f%%, loses %.2f to people's %.2f\n",
      fit.focus_change, fit.caution_change, fit.log_loss, 100 * fit.matched, fit.loss,
      fit.peoples_loss);
}

int Run() {
  const auto games = ReadRatedGames(absl::GetFlag(FLAGS_games));
  if (!games.ok()) {
    absl::FPrintF(stderr, "%s\n", games.status().message());
    return EXIT_FAILURE;
  }
  const std::vector<Turn> turns = ShuffledTurns(*games, kFirstPly, /*seed=*/3);
  Searcher searcher;
  for (int low = 600; low < kHighestRating; low += kBandWidth) {
    const std::clock_t start = std::clock();
    std::vector<Decision> decisions;
    for (const Turn& turn : turns) {
      if (std::ssize(decisions) >= absl::GetFlag(FLAGS_turns)) break;
      if (turn.game->speed == Speed::kRapid && turn.rating() >= low &&
          turn.rating() < low + kBandWidth) {
        decisions.push_back(Decide(turn, RunOn(searcher)));
      }
    }
    if (decisions.empty()) continue;
    absl::PrintF("%d to %d: %d positions, %.2f ms of CPU each\n", low, low + kBandWidth - 1,
                 decisions.size(),
                 1000.0 * (std::clock() - start) / CLOCKS_PER_SEC / decisions.size());
    const Fit present = Measure(decisions, 0, 0);
    Print(present);
    Print(Descend(decisions, present));
    std::fflush(stdout);
  }
  return EXIT_SUCCESS;
}

}  // namespace
}  // namespace matas::opponent

int main(int argc, char** argv) {
  absl::ParseCommandLine(argc, argv);
  return matas::opponent::Run();
}
