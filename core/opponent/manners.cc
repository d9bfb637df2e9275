#include "core/opponent/manners.h"

#include <algorithm>
#include <cstdint>

#include "core/board/piece_values.h"
#include "core/opponent/player_view.h"

namespace matas::opponent {
namespace {

using std::chrono::milliseconds;

constexpr ClockState kRapidClock = {.remaining = std::chrono::minutes(6)};
constexpr int kMovesToGo = 45;
// Nobody wants to wait longer for a program, whatever the clock allows.
constexpr milliseconds kLongestUsualTime = std::chrono::seconds(45);
constexpr milliseconds kTimeToMoveAMan{400};

// Beginners play on, and their opponents want to give mate.
constexpr int kFirstRatingToResign = 800;
constexpr int kFirstRatingToResignEarly = 1400;

// Material in pawns, and evaluations in centipawns.
struct Deficit {
  int material;
  int evaluation;
};
constexpr Deficit kHopeless = {.material = 6, .evaluation = 500};
constexpr Deficit kUtterlyHopeless = {.material = 10, .evaluation = 700};

constexpr int kWorse = -120;
constexpr int kLost = -400;
constexpr int kNoRealEdge = 90;
constexpr int kEndingMaterial = 14;
constexpr int kLongGameMoves = 30;
constexpr int kPliesWithoutProgress = 40;

int Lead(const Position& position, Color side) {
  return MaterialBalance(position, side) / kPawnValue;
}

// In percent of the usual time. The first moves are known by heart.
int OpeningPacePercent(const Position& position) {
  if (!HasNearlyAllMen(position) && position.fullmove_number() < 8) return 100;  // It was set up.
  return std::min(10 + 6 * position.fullmove_number(), 100);
}

// In percent of the usual time, from the chance that two people would choose different moves.
int IndecisionPercent(std::span<const MoveChance> chances) {
  int64_t agreement = 0;
  for (const MoveChance& move : chances) agreement += int64_t{move.chance} * move.chance;
  const auto open =
      static_cast<int>(100 - agreement / MoveChance::kCertain * 100 / MoveChance::kCertain);
  return 30 + open + open * open / 100;
}

}  // namespace

milliseconds ThinkTime(const Position& position, std::span<const MoveChance> chances,
                       const std::optional<ClockState>& clock, Random& random) {
  const auto [remaining, increment, moves_to_go] = clock.value_or(kRapidClock);
  const int moves = moves_to_go > 0 ? std::min(moves_to_go, kMovesToGo - 2) + 2 : kMovesToGo;
  const milliseconds usual =
      std::min(duration_cast<milliseconds>(remaining / moves + increment / 2), kLongestUsualTime);
  const int whim = 75 + random.Below(51);
  const milliseconds thought =
      usual * OpeningPacePercent(position) * IndecisionPercent(chances) * whim / 1'000'000;
  return std::min(std::min(kTimeToMoveAMan, usual) + thought,
                  duration_cast<milliseconds>(remaining / 5));
}

bool Resigns(const Game& game, int rating, Score score) {
  if (rating < kFirstRatingToResign) return false;
  const Deficit least = rating >= kFirstRatingToResignEarly ? kHopeless : kUtterlyHopeless;
  if (score.centipawns() > -least.evaluation) return false;
  // Odds that it gave are no reason to resign, and a loss takes a move to sink in.
  const Color us = game.position().turn();
  const int odds = HasNearlyAllMen(game.start()) ? std::min(Lead(game.start(), us), 0) : 0;
  const int lead = std::max(Lead(game.position(), us), Lead(RecentMovesOf(game)[1].before, us));
  return lead - odds <= -least.material;
}

bool AcceptsDraw(const Position& position, Score score) {
  const int value = score.centipawns();
  if (position.halfmove_clock() >= kPliesWithoutProgress) return value <= kNoRealEdge;
  const int lead = Lead(position, position.turn());
  if (lead >= 2) return value <= kLost;
  if (MaterialOf(position, position.turn()) <= kEndingMaterial * kPawnValue)
    return value <= kNoRealEdge;
  return value <= (position.fullmove_number() >= kLongGameMoves ? 0 : kWorse);
}

}  // namespace matas::opponent
