#include "core/opponent/move_values.h"

#include <algorithm>

#include "core/board/legal_moves.h"
#include "core/eval/network_evaluator.h"
#include "core/search/exchange.h"

namespace matas::opponent {
namespace {

constexpr int kLastPly = 5;
constexpr int kMostNodesForMove = 24;
constexpr int kMostTries = 2;      // Of the moves in one position; twice as many in check.
constexpr int kDecided = 3000;     // Mate, and the bound of every value.
constexpr int kDeltaMargin = 150;  // What a capture may gain beside material.

// A quiescence search of its own, so that the model's inputs do not follow the engine's pruning.
class CaptureSearch {
 public:
  // `root` must outlive this.
  explicit CaptureSearch(const Position& root) { network_.Begin(root); }

  int Evaluate(int ply) {
    return std::clamp(network_.Evaluate(ply) / kUnitsPerCentipawn, 1 - kDecided, kDecided - 1);
  }

  MoveValue Value(const Position& position, Move move) {
    nodes_left_ = kMostNodesForMove;
    const Position after = position.Play(move);
    network_.Reach(after, move, 1);
    const int standing = Evaluate(1);
    const Best best = Search(after, standing, 1, -kDecided, kDecided);
    return {.move = move, .at_once = -standing, .settled = -best.value, .reply = best.move};
  }

 private:
  struct Best {
    int value;
    Move move = Move::None();
  };

  // The greatest gain first, and by the cheapest man.
  static Move* MostPromising(const Position& position, Move* begin, Move* end) {
    return std::ranges::max_element(begin, end, {}, [&](Move move) {
      return MaterialGain(position, move) - Index(position.RoleAt(move.from()));
    });
  }

  Best Search(const Position& position, int standing, int ply, int alpha, int beta) {
    const bool in_check = position.in_check();
    if (ply == kLastPly || nodes_left_ <= 0 || (!in_check && standing >= beta)) return {standing};
    MoveList moves;
    AddNoisyMoves(position, moves);
    if (in_check) AddQuietMoves(position, moves);
    Best best = {in_check ? -kDecided : standing};
    int tries = in_check ? 2 * kMostTries : kMostTries;
    for (Move* next = moves.begin(); next != moves.end() && tries > 0; ++next) {
      std::iter_swap(next, MostPromising(position, next, moves.end()));
      alpha = std::max(alpha, best.value);
      if (alpha >= beta) break;
      if (!in_check && standing + MaterialGain(position, *next) + kDeltaMargin <= alpha) break;
      if (best.value > -kDecided && !ExchangeGains(position, *next, 0)) continue;
      --tries;
      --nodes_left_;
      const Position after = position.Play(*next);
      network_.Reach(after, *next, ply + 1);
      const int value = -Search(after, Evaluate(ply + 1), ply + 1, -beta, -alpha).value;
      if (value > best.value) best = {value, *next};
    }
    return best;
  }

  NetworkEvaluator network_{kLastPly + 1};
  int nodes_left_ = 0;
};

}  // namespace

MoveValues ValueMoves(const Position& position) {
  CaptureSearch search(position);
  MoveValues values = {.standing = search.Evaluate(0), .best = -kDecided};
  const MoveList moves = LegalMoves(position);
  values.moves.reserve(moves.size());
  for (const Move move : moves) {
    values.best =
        std::max(values.best, values.moves.emplace_back(search.Value(position, move)).settled);
  }
  return values;
}

}  // namespace matas::opponent
