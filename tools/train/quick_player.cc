#include "tools/train/quick_player.h"

#include <algorithm>
#include <cstdlib>
#include <ranges>

#include "core/board/legal_moves.h"
#include "core/eval/bare_king.h"
#include "core/rules/game.h"
#include "core/rules/material.h"

namespace matas {
namespace {

// Games are short and their questions far apart, because a network learns by heart the games that
// it sees much of.
constexpr int kSearchesPerGame = 14;
constexpr int kQuestionsPerSearch = 2;
// Up to twice these are drawn, so that games from one start differ.
constexpr int kPliesPerSearch = 3;
constexpr int kNodesPerSearch = 200;

constexpr int kMaxQuietPlies = 30;

// An evaluation that is further from the search's window has no say in the move.
constexpr int kNearWindow = 75 * kUnitsPerCentipawn;

bool IsWorthPlaying(const Position& position) {
  const bool needs_network = !HasBareKing(position) || !EvaluateBareKing(position);
  return needs_network && position.halfmove_clock() <= kMaxQuietPlies &&
         !HasInsufficientMaterial(position) && CountLegalMoves(position) > 0;
}

}  // namespace

void QuickPlayer::PlayGame(const Position& start, int lines, std::vector<Question>& questions) {
  const auto ask = [&](const Position& position) {
    questions.push_back({position, fair_moves_.Draw(position, lines)});
  };
  Game game(start);
  std::vector<Position> tried;
  SearchRequest request;
  request.on_trial = [&](const Trial& trial) {
    if (std::abs(trial.situation.deficit) > kNearWindow) return;
    if (std::ranges::find(tried, trial.position.hash(), &Position::hash) == tried.end()) {
      tried.push_back(trial.position);
    }
  };
  for (int turn = 0; turn < kSearchesPerGame && IsWorthPlaying(game.position()); ++turn) {
    tried.clear();
    request.limits.nodes = kNodesPerSearch + random_.Below(kNodesPerSearch);
    const Line best = searcher_.Search(game, request).lines.front();
    if (ShouldEnd(best.score)) return;
    if (turn > 0) ask(game.position());  // Many games share a start.
    for (int i = 0; i < kQuestionsPerSearch && !tried.empty(); ++i) {
      // The later ones lie further from the game.
      const int count = static_cast<int>(tried.size());
      const auto drawn = tried.begin() + count / 3 + random_.Below(count - count / 3);
      if (IsWorthPlaying(*drawn)) ask(*drawn);
      tried.erase(drawn);
    }
    const int plies = kPliesPerSearch + random_.Below(kPliesPerSearch);
    for (const Move move : best.moves | std::views::take(plies)) game.Play(move);
  }
}

// Most decided games are cut short, and some dull ones. The rest teach how to finish.
bool QuickPlayer::ShouldEnd(Score score) {
  if (score.is_mate()) return true;
  const int lead = std::abs(score.centipawns());
  return (lead > 300 && random_.Percent(65)) || (lead < 10 && random_.Percent(10));
}

}  // namespace matas
