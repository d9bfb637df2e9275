#include "core/coach/comparison.h"

#include <algorithm>
#include <optional>

#include "core/tactics/gain.h"
#include "core/tactics/material.h"

namespace matas {
namespace {

constexpr int kLeastDrop = 3 * kPawnValue;

// A move that costs less than this is a sound sacrifice, or only puts a capture off. In a won game
// the network may value a piece at much less than three pawns, and in a lost one at less than one.
int LeastCentipawnsLost(Score best) { return IsFarBehind(best) ? 40 : 100; }

// What the answer to the line's first move wins on the spot.
int LostAtOnce(const Position& position, const Line& line) {
  const std::optional<Gain> loss = FindGain(position, line.moves, Opponent(position.turn()));
  if (!loss || loss->prize_ply != 1 || loss->won.empty()) return 0;
  const int prize = MaterialValue(loss->won.front());
  return loss->is_plain && loss->given.empty() ? prize : std::min(loss->value, prize);
}

}  // namespace

int MaterialDropped(const Position& position, const Line& played, const Line& best) {
  if (played.score.is_win() || played.score >= best.score) return 0;
  const int centipawns = best.score.engine_centipawns() - played.score.engine_centipawns();
  if (!played.score.is_mate() && !best.score.is_mate() &&
      centipawns < LeastCentipawnsLost(best.score)) {
    return 0;
  }
  // What a mating line takes or gives on its way is beside the point.
  const int best_gain = best.score.is_win() ? 0 : NetGain(position, best.moves);
  const int in_all = best_gain - NetGain(position, played.moves);
  const int least_score_gap = IsFarBehind(best.score) ? kPieceForPawn : kLeastDrop;
  if (centipawns < least_score_gap && in_all < kPieceForPawn) return in_all;
  // Far behind, every line sheds men sooner or later.
  return std::max(in_all, LostAtOnce(position, played) - LostAtOnce(position, best));
}

bool DropsMaterial(const Position& position, const Line& played, const Line& best) {
  return MaterialDropped(position, played, best) >= kLeastDrop;
}

bool HangsPiece(const Position& position, const Line& played, const Line& best) {
  return LostAtOnce(position, played) >= kPieceForPawn &&
         MaterialDropped(position, played, best) >= kPieceForPawn;
}

}  // namespace matas
