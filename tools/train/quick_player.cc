#include "tools/train/quick_player.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/board/legal_moves.h"
#include "core/rules/material.h"
#include "core/search/exchange.h"
#include "core/search/score.h"

namespace matas {
namespace {

constexpr int kQuestionGap = 7;  // In plies, and up to as many again.
constexpr int kMaxQuietPlies = 24;
constexpr int kDecided = 300 * kUnitsPerCentipawn;

// What a move may lose: little in the game, and more in a question, as a search tries poor moves.
constexpr int kPlayedLoss = 10 * kUnitsPerCentipawn;
constexpr int kAskedLoss = 120 * kUnitsPerCentipawn;
// After this many tries for each move wanted, the best so far will do unless it loses more.
constexpr int kPatience = 6;
constexpr int kImpatientLoss = 60 * kUnitsPerCentipawn;

// A move's usual gain is a running average, kept as a sum of this many.
constexpr int kGainsAveraged = 64;
constexpr int kLargestGain = 50 * kUnitsPerCentipawn;
constexpr int kOrderNoise = 50 * kUnitsPerCentipawn;

}  // namespace

void QuickPlayer::PlayGame(Position position, int lines, std::vector<Question>& questions) {
  int plies_to_question = random_.Below(2 * kQuestionGap);
  while (!HasInsufficientMaterial(position) && position.halfmove_clock() <= kMaxQuietPlies) {
    const std::vector<Choice> played = FairMoves(position, 1, kPlayedLoss);
    if (played.empty()) return;
    if (plies_to_question-- == 0) {
      // Most decided games are cut short; the rest teach how to finish.
      if (std::abs(played.front().value) > kDecided && random_.Percent(65)) return;
      questions.push_back({.position = position});
      for (const Choice& choice : FairMoves(position, lines, kAskedLoss)) {
        questions.back().moves.push_back(choice.move);
      }
      plies_to_question = kQuestionGap + random_.Below(kQuestionGap);
    }
    position = position.Play(played.front().move);
  }
}

std::vector<QuickPlayer::Choice> QuickPlayer::FairMoves(const Position& position, int count,
                                                        int tolerance) {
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

  std::vector<Choice> fair;
  Choice best{Move::None(), -kInfinity};
  for (int tries = 0; tries < moves.size() && std::ssize(fair) < count; ++tries) {
    const auto next = std::max_element(priorities.begin(), priorities.begin() + moves.size());
    *next = -kInfinity;
    const Move move = moves[static_cast<int>(next - priorities.begin())];
    const int value =
        SettleAfter(position, move, 1, std::min(best.value, standing - kAskedLoss - 1), kInfinity);
    int& usual_gain = UsualGain(position, move);
    usual_gain +=
        std::clamp(value - standing, -kLargestGain, kLargestGain) - usual_gain / kGainsAveraged;
    if (value > best.value) best = {move, value};
    if (value >= standing - tolerance) fair.push_back({move, value});
    if (tries >= kPatience * count && best.value >= standing - kImpatientLoss) break;
  }
  if (fair.empty() && !moves.empty()) fair.push_back(best);
  return fair;
}

int QuickPlayer::Settle(const Position& position, int ply, int alpha, int beta) {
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

int QuickPlayer::SettleAfter(const Position& position, Move move, int ply, int alpha, int beta) {
  const Position after = position.Play(move);
  network_.Reach(after, move, ply);
  return -Settle(after, ply, -beta, -alpha);
}

int& QuickPlayer::UsualGain(const Position& position, Move move) {
  const Piece piece{position.turn(), position.RoleAt(move.from())};
  return usual_gains_[(piece.index() * Square::kCount + move.from().index()) * Square::kCount +
                      move.to().index()];
}

}  // namespace matas
