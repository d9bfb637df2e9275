#include "tools/train/fair_moves.h"

#include <algorithm>
#include <array>

#include "core/board/legal_moves.h"
#include "core/search/exchange.h"
#include "core/search/score.h"

namespace matas {
namespace {

constexpr int kFairLoss = 120 * kUnitsPerCentipawn;

// A move's usual gain is a running average, kept as a sum of this many.
constexpr int kGainsAveraged = 64;
constexpr int kLargestGain = 50 * kUnitsPerCentipawn;
constexpr int kOrderNoise = 50 * kUnitsPerCentipawn;

}  // namespace

std::vector<Move> FairMoves::Draw(const Position& position, int count) {
  network_.Begin(position);
  const int standing = Settle(position, 0, -kInfinity, kInfinity);
  MoveList moves = LegalMoves(position);
  std::array<int, MoveList::kCapacity> priorities;
  for (int i = 0; i < moves.size(); ++i) {
    // A winning capture is promoted by half of what it takes, which is enough to put it first.
    const int material = MaterialGain(position, moves[i]);
    priorities[i] = UsualGain(position, moves[i]) / kGainsAveraged + random_.Below(kOrderNoise) +
                    (material > 0 && ExchangeGains(position, moves[i], 1) ? material : 0);
  }

  std::vector<Move> fair;
  Move best = Move::None();
  int best_value = -kInfinity;
  for (int tries = 0; tries < moves.size() && std::ssize(fair) < count; ++tries) {
    const auto next = std::max_element(priorities.begin(), priorities.begin() + moves.size());
    *next = -kInfinity;
    const Move move = moves[static_cast<int>(next - priorities.begin())];
    const int value =
        SettleAfter(position, move, 1, std::min(best_value, standing - kFairLoss - 1), kInfinity);
    int& usual_gain = UsualGain(position, move);
    usual_gain +=
        std::clamp(value - standing, -kLargestGain, kLargestGain) - usual_gain / kGainsAveraged;
    if (value >= standing - kFairLoss) fair.push_back(move);
    if (value > best_value) {
      best = move;
      best_value = value;
    }
  }
  if (fair.empty()) fair.push_back(best);
  return fair;
}

int FairMoves::Settle(const Position& position, int ply, int alpha, int beta) {
  const int evaluation = network_.Evaluate(ply);
  if (ply == kMaxCaptures) return evaluation;
  int best = position.in_check() ? ply - kMate : evaluation;
  if (best >= beta) return best;
  MoveList moves;
  AddNoisyMoves(position, moves);
  if (position.in_check()) AddQuietMoves(position, moves);
  for (const Move move : moves) {
    if (!position.in_check() && !ExchangeGains(position, move, 1)) continue;
    best = std::max(best, SettleAfter(position, move, ply + 1, std::max(alpha, best), beta));
    if (best >= beta) break;
  }
  return best;
}

int FairMoves::SettleAfter(const Position& position, Move move, int ply, int alpha, int beta) {
  const Position after = position.Play(move);
  network_.Reach(after, move, ply);
  return -Settle(after, ply, -beta, -alpha);
}

int& FairMoves::UsualGain(const Position& position, Move move) {
  const Piece piece{position.turn(), position.RoleAt(move.from())};
  return usual_gains_[(piece.index() * Square::kCount + move.from().index()) * Square::kCount +
                      move.to().index()];
}

}  // namespace matas
