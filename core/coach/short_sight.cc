#include "core/coach/short_sight.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/coach/material.h"
#include "core/eval/bare_king.h"
#include "core/eval/network_evaluator.h"
#include "core/rules/material.h"
#include "core/search/exchange.h"
#include "core/search/score.h"

namespace matas {
namespace {

constexpr int kMaxNodes = 2500;
constexpr int kCapturePlies = 4;

struct Choice {
  Move move;
  int bonus;
};

// Plain alpha-beta in centipawns. The engine's search cannot serve: it overlooks nothing.
class Imagination {
 public:
  Imagination(const Game& game, int plies, const Temperament& temperament)
      : game_(game), temperament_(temperament), network_(plies + kCapturePlies + 1) {
    network_.Prepare(game.position(), 0);
  }

  // Brings the best choice to the front. Out of nodes, the first ply is still finished, by
  // appearances, and a later one keeps what it had found.
  void Rank(std::span<Choice> choices, int depth) {
    int best = -2 * kInfinity;
    for (auto choice = choices.begin(); choice != choices.end(); ++choice) {
      const int value = choice->bonus + ValueOfFirst(choice->move, depth, best - choice->bonus);
      if (depth > 1 && exhausted()) return;
      if (value > best) {
        best = value;
        std::rotate(choices.begin(), choice, choice + 1);
      }
    }
  }

 private:
  bool exhausted() const { return nodes_ >= kMaxNodes; }

  int ValueOfFirst(Move move, int depth, int alpha) {
    const Position position = game_.position().Play(move);
    if (CountLegalMoves(position) == 0) return position.in_check() ? kMate : 0;
    // Any repetition counts as a draw, so that a player who is ahead tries something new.
    if (position.halfmove_clock() >= kFiftyMovePlies ||
        std::ranges::count(game_.recent_hashes(), position.hash()) > 0) {
      return 0;
    }
    return -Search(position, move, 1, depth - 1, -kInfinity, -alpha);
  }

  // At a `depth` of 0 or less, only captures and ways out of check are tried.
  int Search(const Position& position, Move previous, int ply, int depth, int alpha, int beta) {
    ++nodes_;
    if (HasInsufficientMaterial(position)) return 0;
    const bool all_moves = depth > 0 || position.in_check();
    MoveList moves;
    if (all_moves) {
      moves = LegalMoves(position);
      if (moves.empty()) return position.in_check() ? ply - kMate : 0;
    }
    const int appearance = Evaluate(position, ply);
    if (depth == -kCapturePlies || exhausted()) return appearance;
    int best = all_moves ? -kInfinity : appearance;
    if (best >= beta) return best;
    if (!all_moves) AddNoisyMoves(position, moves);

    SortByGain(position, moves);
    for (const Move move : moves) {
      if (!position.in_check() && temperament_.Overlooks(position, move, previous)) continue;
      if (!all_moves && !ExchangeGains(position, move, 0)) continue;
      best = std::max(best, -Search(position.Play(move), move, ply + 1, depth - 1, -beta,
                                    -std::max(alpha, best)));
      if (best >= beta) break;
    }
    return best == -kInfinity ? appearance : best;
  }

  // The network cares little for a piece once a game is decided, but people go on counting.
  int Evaluate(const Position& position, int ply) {
    const std::optional<int> known =
        HasBareKing(position) ? EvaluateBareKing(position) : std::nullopt;
    const int units = known ? *known : network_.Evaluate(position, ply);
    return std::clamp(units / kUnitsPerCentipawn + MaterialBalance(position, position.turn()) / 2,
                      -kMaxEvaluation, kMaxEvaluation);
  }

  // The order is total, so it does not depend on the library's way of sorting.
  static void SortByGain(const Position& position, MoveList& moves) {
    std::ranges::sort(moves, std::ranges::greater(), [&](Move move) {
      const int rank = MaterialGain(position, move) - Index(position.RoleAt(move.from()));
      return rank * 0x10000 + move.bits();
    });
  }

  const Game& game_;
  const Temperament& temperament_;
  NetworkEvaluator network_;
  int nodes_ = 0;
};

// A player may miss a chance to capture or to check, but finds a quiet move when one is needed.
std::vector<Choice> NoticedChoices(const Game& game, std::span<const Move> allowed,
                                   const Temperament& temperament) {
  const Position& position = game.position();
  const Move previous = game.moves().empty() ? Move::None() : game.moves().back();
  std::vector<Choice> noticed;
  std::vector<Choice> overlooked;
  for (const Move move : LegalMoves(position)) {
    if (!allowed.empty() && std::ranges::count(allowed, move) == 0) continue;
    const bool chance = position.IsCapture(move) || position.GivesCheck(move);
    const bool missed =
        chance && !position.in_check() && temperament.Overlooks(position, move, previous);
    (missed ? overlooked : noticed)
        .push_back({move, temperament.Liking(move) + EagernessFor(position, move)});
  }
  return noticed.empty() ? overlooked : noticed;
}

}  // namespace

Move ChooseWithShortSight(const Game& game, std::span<const Move> allowed, int plies,
                          const Temperament& temperament) {
  std::vector<Choice> choices = NoticedChoices(game, allowed, temperament);
  std::ranges::stable_sort(choices, std::ranges::greater(), &Choice::bonus);
  Imagination imagination(game, plies, temperament);
  for (int depth = 1; depth <= plies; ++depth) imagination.Rank(choices, depth);
  return choices.front().move;
}

}  // namespace matas
