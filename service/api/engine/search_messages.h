#ifndef SERVICE_API_ENGINE_SEARCH_MESSAGES_H_
#define SERVICE_API_ENGINE_SEARCH_MESSAGES_H_

#include <string>

#include "absl/status/statusor.h"
#include "core/search/searcher.h"
#include "matas/v1/engine.pb.h"
#include "service/api/common/context.h"
#include "service/api/common/game_from_proto.h"
#include "service/api/common/text_options.h"
#include "service/api/engine/engine.h"
#include "service/api/engine/search_session.h"

// Between the messages of engine.proto and the search's values.

namespace matas {

// GAME_OVER if the game has ended.
absl::Status CheckInProgress(const GameRequest& parsed);

// Of `limits.clock`, as it was sent.
absl::StatusOr<ClockState> ReadClock(const v1::ClockState& sent);

bool SetsLimit(const v1::SearchLimits& limits);

// Times are less the call's wait so far. With no limit set, the server's node budget is the limit.
absl::StatusOr<SearchLimits> ReadLimits(const v1::SearchLimits& limits, const Context& context);

// Reads the three fields, and checks that the game is in progress.
absl::StatusOr<SearchRequest> ReadSearchRequest(
    const GameRequest& parsed, const v1::SearchLimits& limits, int line_count,
    const google::protobuf::RepeatedPtrField<std::string>& search_moves, const Context& context);

// `score` is for `side`.
void WriteScore(Score score, Color side, v1::Score& out);

// `result` is of a search of `position`.
void WriteLines(const Position& position, const SearchResult& result, const TextOptions& text,
                google::protobuf::RepeatedPtrField<v1::Line>& out);

// For a search that has stopped.
void WriteStats(const SearchResult& result, const SearchSession& session, v1::SearchStats& out);

}  // namespace matas

#endif  // SERVICE_API_ENGINE_SEARCH_MESSAGES_H_
