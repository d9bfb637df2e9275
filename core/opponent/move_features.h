#ifndef CORE_OPPONENT_MOVE_FEATURES_H_
#define CORE_OPPONENT_MOVE_FEATURES_H_

#include "core/opponent/features.h"
#include "core/opponent/move_values.h"
#include "core/opponent/scene.h"

namespace matas::opponent {

// `value` is one of `values`, which are those of the scene's position.
MoveFeatures FeaturesOfMove(const Scene& scene, const MoveValues& values, const MoveValue& value);

}  // namespace matas::opponent

#endif  // CORE_OPPONENT_MOVE_FEATURES_H_
