#ifndef CORE_OPPONENT_FEATURES_H_
#define CORE_OPPONENT_FEATURES_H_

#include <cstdint>
#include <vector>

#include "core/opponent/feature_list.h"
#include "core/opponent/move_values.h"
#include "core/rules/game.h"

namespace matas::opponent {

// The inputs of the move model. A change to their meaning needs a new version and a new model.
inline constexpr int kFeatureVersion = 1;
inline constexpr int kPositionInputs = 2045;
inline constexpr int kMoveInputs = 5221;

// A move's first two features are its role with each of its squares. They lie below this input.
inline constexpr int kSquareFeatures = 2;
inline constexpr int kSquareInputs = kSquareFeatures * 7 * Square::kCount;

// People play better with more time. Training tells the speeds apart, and play is always rapid.
enum class Speed : uint8_t { kBlitz, kRapid, kClassical };

using PositionFeatures = FeatureList<112>;

struct MoveFeatures : FeatureList<40> {
  MoveValue value;
};

struct Features {
  PositionFeatures position;
  std::vector<MoveFeatures> moves;  // One for each legal move.
};

// The game's position must have a legal move. Ratings count in hundreds, from 700 to 2400.
Features FeaturesOf(const Game& game, int rating, Speed speed = Speed::kRapid);

}  // namespace matas::opponent

#endif  // CORE_OPPONENT_FEATURES_H_
