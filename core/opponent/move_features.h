#ifndef CORE_OPPONENT_MOVE_FEATURES_H_
#define CORE_OPPONENT_MOVE_FEATURES_H_

#include "core/opponent/features.h"
#include "core/opponent/move_values.h"
#include "core/opponent/player_view.h"

namespace matas::opponent {

// `value` is one of `values`, which are those of the view's position.
MoveFeatures FeaturesOfMove(const PlayerView& view, const MoveValues& values,
                            const MoveValue& value);

}  // namespace matas::opponent

#endif  // CORE_OPPONENT_MOVE_FEATURES_H_
