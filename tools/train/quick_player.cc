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

// Hasty play soon decides a game, and seldom reaches the level endings that engines must play out.
// So it only branches off from a better game, as the far ends of a real search's lines do.
constexpr int kMovesPerGame = 60;
constexpr int kGameNodes = 700;  // Up to twice this, so that games from one start differ.

// A search gives one question, and its whole line is played before the next. The network's errors
// are alike in positions that differ by few men, so more questions would teach it little.
constexpr int kSearchesPerSideline = 14;
constexpr int kSidelineNodes = 100;  // Up to twice this too.
constexpr int kTreePercent = 67;

constexpr int kMaxQuietPlies = 30;
constexpr int kDecidedCentipawns = 220;
constexpr int kDullCentipawns = 10;

// An evaluation that is further from the search's window has no say in the move.
constexpr int kNearWindow = 75 * kUnitsPerCentipawn;

bool IsWorthPlaying(const Position& position) {
  const bool needs_network = !HasBareKing(position) || !EvaluateBareKing(position);
  return needs_network && position.halfmove_clock() <= kMaxQuietPlies &&
         !HasInsufficientMaterial(position) && CountLegalMoves(position) > 0;
}

}  // namespace

void QuickPlayer::PlayGame(const Position& start, int lines, std::vector<Question>& questions) {
  Game game(start);
  SearchRequest request;
  for (int turn = 0; turn < kMovesPerGame && IsWorthPlaying(game.position()); ++turn) {
    request.limits.nodes = kGameNodes + random_.Below(kGameNodes);
    const Line best = searcher_.Search(game, request).lines.front();
    if (ShouldEnd(best.score)) return;
    for (const Move move : best.moves | std::views::take(2)) game.Play(move);
    PlaySideline(game.position(), lines, questions);
  }
}

void QuickPlayer::PlaySideline(const Position& start, int lines, std::vector<Question>& questions) {
  Game game(start);
  std::vector<Position> tried;
  SearchRequest request;
  request.on_trial = [&](const Trial& trial) {
    if (std::abs(trial.situation.deficit) > kNearWindow) return;
    if (std::ranges::find(tried, trial.position.hash(), &Position::hash) == tried.end()) {
      tried.push_back(trial.position);
    }
  };
  for (int turn = 0; turn < kSearchesPerSideline && IsWorthPlaying(game.position()); ++turn) {
    tried.clear();
    request.limits.nodes = kSidelineNodes + random_.Below(kSidelineNodes);
    const Line best = searcher_.Search(game, request).lines.front();
    if (ShouldEnd(best.score)) return;
    // The later positions of the tree lie further from the game.
    const int count = static_cast<int>(tried.size());
    const Position& asked = count > 0 && random_.Percent(kTreePercent)
                                ? tried[count / 3 + random_.Below(count - count / 3)]
                                : game.position();
    // Neighbouring sidelines start from much the same position.
    if (turn > 0 && IsWorthPlaying(asked)) {
      questions.push_back({asked, fair_moves_.Draw(asked, lines)});
    }
    for (const Move move : best.moves) game.Play(move);
  }
}

// Most decided games are cut short, and some dull ones. The rest teach how to finish.
bool QuickPlayer::ShouldEnd(Score score) {
  if (score.is_mate()) return true;
  const int lead = std::abs(score.engine_centipawns());
  return (lead > kDecidedCentipawns && random_.Percent(65)) ||
         (lead < kDullCentipawns && random_.Percent(10));
}

}  // namespace matas
