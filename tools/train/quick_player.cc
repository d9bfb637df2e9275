#include "tools/train/quick_player.h"

#include <algorithm>

#include "core/board/legal_moves.h"
#include "core/search/exchange.h"
#include "core/search/score.h"

namespace matas {

std::vector<QuickPlayer::Choice> QuickPlayer::BestMoves(const Position& position, int count) {
  network_.Begin(position);
  std::vector<Choice> best;
  for (const Move move : LegalMoves(position)) {
    const int to_beat = std::ssize(best) < count ? -kInfinity : best.back().value;
    const int value = -Settle(position, move, 1, -kInfinity, -to_beat);
    if (value <= to_beat) continue;
    best.insert(std::ranges::upper_bound(best, value, std::ranges::greater(), &Choice::value),
                {move, value});
    if (std::ssize(best) > count) best.pop_back();
  }
  return best;
}

int QuickPlayer::Settle(const Position& before, Move last_move, int ply, int alpha, int beta) {
  const Position position = before.Play(last_move);
  network_.Reach(position, last_move, ply);
  const int evaluation = network_.Evaluate(ply);
  if (ply == kMaxCaptures) return evaluation;
  int best = position.in_check() ? ply - kMate : evaluation;
  if (best >= beta) return best;
  MoveList moves;
  AddNoisyMoves(position, moves);
  if (position.in_check()) AddQuietMoves(position, moves);
  for (const Move move : moves) {
    if (!position.in_check() && !ExchangeGains(position, move, 1)) continue;
    best = std::max(best, -Settle(position, move, ply + 1, -beta, -std::max(alpha, best)));
    if (best >= beta) break;
  }
  return best;
}

}  // namespace matas
