#include "service/api/common/clock_messages.h"

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "service/api/common/limits.h"
#include "service/runtime/errors.h"

namespace matas {
namespace {

using google::protobuf::Duration;
using StageMessages = google::protobuf::RepeatedPtrField<v1::ClockStage>;

absl::StatusOr<Millis> ReadStageTime(std::string_view field, const Duration& duration) {
  ABSL_ASSIGN_OR_RETURN(const Millis time, ReadMillis(field, duration));
  if (time > ClockStage::kMaxTime) {
    return LimitExceeded(field, ClockStage::kMaxTime / std::chrono::days(1), "days");
  }
  return time;
}

absl::StatusOr<ClockStage> ReadStage(const std::string& field, const v1::ClockStage& given,
                                     bool is_last) {
  ClockStage stage = {.moves = given.moves()};
  if (stage.moves < 0) return InvalidField(field + ".moves", "must not be negative");
  if (stage.moves == 0 && !is_last) {
    return InvalidField(field + ".moves", "required, since another stage follows");
  }
  ABSL_ASSIGN_OR_RETURN(stage.time, ReadStageTime(field + ".time", given.time()));
  ABSL_ASSIGN_OR_RETURN(stage.increment, ReadStageTime(field + ".increment", given.increment()));
  ABSL_ASSIGN_OR_RETURN(stage.delay, ReadStageTime(field + ".delay", given.delay()));
  if (stage.time == Millis(0) && stage.delay == Millis(0)) {
    return InvalidField(field, "needs a time or a delay of at least a millisecond");
  }
  return stage;
}

absl::StatusOr<std::vector<ClockStage>> ReadStages(std::string_view field,
                                                   const StageMessages& given) {
  if (given.size() > kMaxClockStages) return LimitExceeded(field, kMaxClockStages, "entries");
  std::vector<ClockStage> stages(given.size());
  for (int i = 0; i < given.size(); ++i) {
    ABSL_ASSIGN_OR_RETURN(
        stages[i], ReadStage(absl::StrCat(field, "[", i, "]"), given[i], i + 1 == given.size()));
  }
  return stages;
}

void WriteStages(const std::vector<ClockStage>& stages, StageMessages& out) {
  for (const ClockStage& stage : stages) {
    v1::ClockStage& written = *out.Add();
    written.set_moves(stage.moves);
    if (stage.time > Millis(0)) WriteMillis(stage.time, *written.mutable_time());
    if (stage.increment > Millis(0)) WriteMillis(stage.increment, *written.mutable_increment());
    if (stage.delay > Millis(0)) WriteMillis(stage.delay, *written.mutable_delay());
  }
}

}  // namespace

absl::StatusOr<Millis> ReadMillis(std::string_view field, const Duration& duration) {
  // The range of google.protobuf.Duration.
  constexpr int64_t kMaxSeconds = 315'576'000'000;
  constexpr int32_t kMaxNanos = 999'999'999;
  if (duration.seconds() < 0 || duration.nanos() < 0) {
    return InvalidField(field, "must not be negative");
  }
  if (duration.seconds() > kMaxSeconds || duration.nanos() > kMaxNanos) {
    return InvalidField(field, "its seconds or nanos are out of a Duration's range");
  }
  return std::chrono::seconds(duration.seconds()) +
         std::chrono::floor<Millis>(std::chrono::nanoseconds(duration.nanos()));
}

void WriteMillis(Millis time, Duration& out) {
  constexpr std::chrono::seconds kSecond(1);
  out.set_seconds(time / kSecond);
  out.set_nanos(static_cast<int32_t>(std::chrono::nanoseconds(time % kSecond).count()));
}

absl::StatusOr<TimeControl> ReadTimeControl(std::string_view field,
                                            const v1::TimeControl& control) {
  const std::string stages_field = absl::StrCat(field, ".stages");
  if (control.stages().empty()) {
    return InvalidField(stages_field, "required; a game without clocks has no time_control");
  }
  TimeControl read;
  ABSL_ASSIGN_OR_RETURN(read.stages, ReadStages(stages_field, control.stages()));
  ABSL_ASSIGN_OR_RETURN(read.black_stages,
                        ReadStages(absl::StrCat(field, ".black_stages"), control.black_stages()));
  return read;
}

void WriteTimeControl(const TimeControl& control, v1::TimeControl& out) {
  WriteStages(control.stages, *out.mutable_stages());
  WriteStages(control.black_stages, *out.mutable_black_stages());
}

void WriteClocks(const ChessClock& clock, v1::Clocks& out) {
  WriteMillis(clock.time_left(Color::kWhite), *out.mutable_white());
  WriteMillis(clock.time_left(Color::kBlack), *out.mutable_black());
  WriteMillis(clock.UntilFlagFall(), *out.mutable_until_flag_fall());
}

}  // namespace matas
