#include "service/api/engine/best_move.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "absl/status/status_macros.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "core/notation/write_move.h"
#include "core/opponent/opponent.h"
#include "core/rules/game_clock.h"
#include "google/protobuf/util/time_util.h"
#include "service/api/common/game_from_proto.h"
#include "service/api/common/game_to_proto.h"
#include "service/api/engine/engine.h"
#include "service/api/engine/game_clock_limits.h"
#include "service/api/engine/search_cost.h"
#include "service/api/engine/search_messages.h"
#include "service/api/engine/search_session.h"
#include "service/runtime/errors.h"

namespace matas {
namespace {

bool AsksForOpponent(const v1::FindBestMoveRequest& request) {
  return request.has_level() || request.has_rating();
}

absl::StatusOr<opponent::Strength> ReadStrength(const v1::FindBestMoveRequest& request) {
  const auto out_of_range = [](const char* field, int least, int most, int sent) {
    return InvalidField(field, absl::StrCat("must be from ", least, " to ", most,
                                            ", or absent for full strength, not ", sent));
  };
  if (!request.has_rating()) {
    if (const auto strength = opponent::StrengthOfLevel(request.level())) return *strength;
    return out_of_range("level", opponent::kLowestLevel, opponent::kHighestLevel, request.level());
  }
  if (request.has_level()) return InvalidField("rating", "cannot be set together with level");
  if (const auto strength = opponent::StrengthOfRating(request.rating())) return *strength;
  return out_of_range("rating", opponent::kLowestRating, opponent::kHighestRating,
                      request.rating());
}

void WriteMoveAndLines(const GameRequest& parsed, Move move, const SearchResult& result,
                       const SearchSession& session, v1::FindBestMoveResponse& response) {
  const Position& position = parsed.game.position();
  WriteMove(position, move, parsed.text, *response.mutable_move());
  WriteLines(position, result, parsed.text, *response.mutable_lines());
  WriteStats(result, session, *response.mutable_stats());
}

absl::Status PlayAtFullStrength(const v1::FindBestMoveRequest& request, const GameRequest& parsed,
                                const Context& context, v1::FindBestMoveResponse& response) {
  ABSL_ASSIGN_OR_RETURN(
      SearchRequest search,
      ReadSearchRequest(parsed, LimitsOrClock(request.limits(), ClockOf(parsed.game)),
                        request.line_count(), request.search_moves(), context));
  if (request.has_memory()) search.memory = request.memory();
  SearchSession session(context);
  SearchResult result = session.Search(parsed.game, std::move(search));
  WriteMoveAndLines(parsed, result.lines.front().moves.front(), result, session, response);
  response.set_memory(std::move(result.memory));
  return absl::OkStatus();
}

absl::StatusOr<opponent::Request> ReadOpponentRequest(const v1::FindBestMoveRequest& request,
                                                      const GameRequest& parsed,
                                                      const Context& context) {
  opponent::Request read = {.strength = {},
                            .seed = static_cast<uint64_t>(request.seed()),
                            .draw_offered = request.draw_offered()};
  ABSL_ASSIGN_OR_RETURN(read.strength, ReadStrength(request));
  ABSL_ASSIGN_OR_RETURN(read.search,
                        ReadSearchRequest(parsed, request.limits(), request.line_count(),
                                          request.search_moves(), context));
  // Neither the operator's default budget nor the call's wait may change the reply.
  if (!request.limits().has_nodes()) read.search.limits.nodes.reset();
  if (request.limits().has_clock()) {
    ABSL_ASSIGN_OR_RETURN(read.clock, ReadClock(request.limits().clock()));
  } else if (const std::optional<ChessClock> clock = ClockOf(parsed.game)) {
    read.clock = StateOf(*clock);
  }
  return read;
}

absl::Status PlayAsOpponent(const v1::FindBestMoveRequest& request, const GameRequest& parsed,
                            const Context& context, v1::FindBestMoveResponse& response) {
  ABSL_ASSIGN_OR_RETURN(const opponent::Request asked,
                        ReadOpponentRequest(request, parsed, context));
  SearchSession session(context);
  const opponent::Reply reply = opponent::Play(parsed.game, asked, session.AsFunction());
  WriteMoveAndLines(parsed, reply.move, reply.analysis, session, response);
  *response.mutable_think_time() =
      google::protobuf::util::TimeUtil::MillisecondsToDuration(reply.think_time.count());
  response.set_resigns(reply.resigns);
  response.set_accepts_draw(reply.accepts_draw);
  if (!request.has_rating()) return absl::OkStatus();
  for (const opponent::MoveChance& chance : reply.chances) {
    v1::MoveChance& out = *response.add_human_moves();
    out.set_uci(WriteUci(chance.move, parsed.game.position().variant()).view());
    out.set_percent(chance.percent());
  }
  return absl::OkStatus();
}

v1::SearchLimits ExpectedLimits(const v1::FindBestMoveRequest& request) {
  if (!AsksForOpponent(request))
    return LimitsOrClock(request.limits(), EstimateClock(request.game()));
  const absl::StatusOr<opponent::Strength> strength = ReadStrength(request);
  const int64_t work = strength.ok() ? opponent::UsualWork(*strength, request.line_count()) : 0;
  v1::SearchLimits limits = request.limits();
  limits.set_nodes(limits.has_nodes() ? std::min(limits.nodes(), work) : work);
  return limits;
}

}  // namespace

Cost CostOfFindBestMove(const v1::FindBestMoveRequest& request, const Resources& resources) {
  Cost cost = CostOfSearch(request.game(), ExpectedLimits(request), request.line_count(),
                           resources.engine.options());
  if (request.has_memory()) cost.memory_bytes += kMaxMemoryBytes;
  return cost;
}

absl::Status HandleFindBestMove(const v1::FindBestMoveRequest& request, const Context& context,
                                v1::FindBestMoveResponse& response) {
  ABSL_ASSIGN_OR_RETURN(const GameRequest parsed, ReadGameRequest(request));
  return AsksForOpponent(request) ? PlayAsOpponent(request, parsed, context, response)
                                  : PlayAtFullStrength(request, parsed, context, response);
}

}  // namespace matas
