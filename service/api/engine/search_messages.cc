#include "service/api/engine/search_messages.h"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "absl/time/time.h"
#include "core/rules/status.h"
#include "google/protobuf/util/time_util.h"
#include "service/api/common/chess_errors.h"
#include "service/api/common/game_to_proto.h"
#include "service/runtime/errors.h"

namespace matas {
namespace {

using google::protobuf::util::TimeUtil;

enum class Zero : uint8_t { kRefused, kAllowed };

template <typename Number>
absl::Status CheckSign(std::string_view field, Number value, Zero zero) {
  if (value > Number() || (value == Number() && zero == Zero::kAllowed)) return absl::OkStatus();
  const char* rule = zero == Zero::kAllowed ? "must be zero or more" : "must be positive";
  return InvalidField(field, absl::StrCat(rule, ", not ", value));
}

absl::StatusOr<std::chrono::nanoseconds> ReadTime(std::string_view field,
                                                  const google::protobuf::Duration& time,
                                                  Zero zero) {
  // Far beyond any search, and far from overflowing.
  constexpr absl::Duration kLongest = absl::Hours(24 * 365);
  if (!TimeUtil::IsDurationValid(time)) return InvalidField(field, "not a valid Duration");
  const absl::Duration value = absl::Seconds(time.seconds()) + absl::Nanoseconds(time.nanos());
  ABSL_RETURN_IF_ERROR(CheckSign(field, value, zero));
  return absl::ToChronoNanoseconds(std::min(value, kLongest));
}

// The clock ran while the call was queued, but its budget is for thinking and starts now.
void DeductWait(std::chrono::nanoseconds wait, SearchLimits& limits) {
  constexpr std::chrono::nanoseconds kLeastThought = std::chrono::milliseconds(10);
  if (auto& time = limits.move_time) {
    time = std::max(*time - wait, std::min(*time / 2, kLeastThought));
  }
  if (auto& clock = limits.clock) clock->remaining -= std::min(wait, clock->remaining);
}

v1::StopReason ToProto(StopReason reason, SearchSession::Cutoff cutoff) {
  switch (reason) {
    case StopReason::kLimit:
      return v1::STOP_REASON_LIMIT;
    case StopReason::kSolved:
      return v1::STOP_REASON_SOLVED;
    case StopReason::kTime:
      return v1::STOP_REASON_TIME;
    case StopReason::kInterrupted:
      break;
  }
  switch (cutoff) {
    case SearchSession::Cutoff::kDeadline:
      return v1::STOP_REASON_DEADLINE;
    case SearchSession::Cutoff::kServerLimit:
    case SearchSession::Cutoff::kDisplaced:
      return v1::STOP_REASON_SERVER_LIMIT;
    case SearchSession::Cutoff::kShutdown:
      return v1::STOP_REASON_SHUTDOWN;
    default:
      return v1::STOP_REASON_UNSPECIFIED;  // A cancelled call gets no reply.
  }
}

}  // namespace

absl::Status CheckInProgress(const GameRequest& parsed) {
  const std::optional<Outcome> outcome = StatusOf(parsed.game).outcome;
  return outcome ? GameOver(*outcome, parsed.text.language) : absl::OkStatus();
}

absl::StatusOr<ClockState> ReadClock(const v1::ClockState& sent) {
  ClockState clock = {.moves_to_go = sent.moves_to_go()};
  ABSL_ASSIGN_OR_RETURN(clock.remaining,
                        ReadTime("limits.clock.remaining", sent.remaining(), Zero::kRefused));
  ABSL_ASSIGN_OR_RETURN(clock.increment,
                        ReadTime("limits.clock.increment", sent.increment(), Zero::kAllowed));
  ABSL_RETURN_IF_ERROR(CheckSign("limits.clock.moves_to_go", clock.moves_to_go, Zero::kAllowed));
  return clock;
}

bool SetsLimit(const v1::SearchLimits& limits) {
  return limits.has_nodes() || limits.has_depth() || limits.has_move_time() || limits.has_clock();
}

absl::StatusOr<SearchLimits> ReadLimits(const v1::SearchLimits& limits, const Context& context) {
  SearchLimits read;
  if (limits.has_nodes()) {
    ABSL_RETURN_IF_ERROR(CheckSign("limits.nodes", limits.nodes(), Zero::kRefused));
    read.nodes = limits.nodes();
  }
  if (limits.has_depth()) {
    ABSL_RETURN_IF_ERROR(CheckSign("limits.depth", limits.depth(), Zero::kRefused));
    read.depth = limits.depth();
  }
  if (limits.has_move_time()) {
    ABSL_ASSIGN_OR_RETURN(read.move_time,
                          ReadTime("limits.move_time", limits.move_time(), Zero::kRefused));
  }
  if (limits.has_clock()) {
    ABSL_ASSIGN_OR_RETURN(read.clock, ReadClock(limits.clock()));
  }
  if (!SetsLimit(limits)) read.nodes = context.engine.options().default_nodes;
  DeductWait(read.start - context.call.arrival, read);
  return read;
}

absl::StatusOr<SearchRequest> ReadSearchRequest(
    const GameRequest& parsed, const v1::SearchLimits& limits, int line_count,
    const google::protobuf::RepeatedPtrField<std::string>& search_moves, const Context& context) {
  SearchRequest request = {.line_count = std::max(line_count, 1)};
  ABSL_ASSIGN_OR_RETURN(request.limits, ReadLimits(limits, context));
  ABSL_RETURN_IF_ERROR(CheckSign("line_count", line_count, Zero::kAllowed));
  ABSL_RETURN_IF_ERROR(CheckInProgress(parsed));
  for (int i = 0; i < search_moves.size(); ++i) {
    ABSL_ASSIGN_OR_RETURN(const Move move,
                          ReadLegalMove(absl::StrCat("search_moves[", i, "]"), search_moves[i],
                                        parsed.game, parsed.text.language));
    if (std::ranges::count(request.search_moves, move) == 0) request.search_moves.push_back(move);
  }
  return request;
}

void WriteScore(Score score, Color side, v1::Score& out) {
  const Score for_white = side == Color::kWhite ? score : -score;
  if (for_white.is_mate()) {
    out.set_mate_in(for_white.mate_in());
  } else {
    out.set_centipawns(for_white.centipawns());
  }
  out.set_white_win_percent(for_white.WinPercent());
  out.set_exact(for_white.is_mate());
}

void WriteLines(const Position& position, const SearchResult& result, const TextOptions& text,
                google::protobuf::RepeatedPtrField<v1::Line>& out) {
  for (const Line& line : result.lines) {
    v1::Line& written = *out.Add();
    WriteMoveSequence(position, line.moves, text, *written.mutable_moves());
    WriteScore(line.score, position.turn(), *written.mutable_score());
  }
}

void WriteStats(const SearchResult& result, const SearchSession& session, v1::SearchStats& out) {
  out.set_depth(result.depth);
  out.set_nodes(result.nodes);
  *out.mutable_elapsed() = TimeUtil::NanosecondsToDuration(session.elapsed().count());
  out.set_stop_reason(ToProto(result.stop_reason, session.cutoff()));
  out.set_engine_version(kEngineVersion);
}

}  // namespace matas
