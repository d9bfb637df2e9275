#ifndef SERVICE_API_COMMON_CLOCK_MESSAGES_H_
#define SERVICE_API_COMMON_CLOCK_MESSAGES_H_

#include <string_view>

#include "absl/status/statusor.h"
#include "core/clock/chess_clock.h"
#include "core/clock/time_control.h"
#include "google/protobuf/duration.pb.h"
#include "matas/v1/game.pb.h"

// Between core/clock and its messages. Each error names its `field`, and each `out` starts empty.

namespace matas {

// Not negative, and cut to milliseconds.
absl::StatusOr<Millis> ReadMillis(std::string_view field,
                                  const google::protobuf::Duration& duration);
void WriteMillis(Millis time, google::protobuf::Duration& out);

absl::StatusOr<TimeControl> ReadTimeControl(std::string_view field, const v1::TimeControl& control);
void WriteTimeControl(const TimeControl& control, v1::TimeControl& out);

void WriteClocks(const ChessClock& clock, v1::Clocks& out);

}  // namespace matas

#endif  // SERVICE_API_COMMON_CLOCK_MESSAGES_H_
