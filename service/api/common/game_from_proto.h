#ifndef SERVICE_API_COMMON_GAME_FROM_PROTO_H_
#define SERVICE_API_COMMON_GAME_FROM_PROTO_H_

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "core/board/piece.h"
#include "core/board/square.h"
#include "core/rules/game.h"
#include "matas/v1/game.pb.h"
#include "service/api/common/text_options.h"
#include "service/text/language.h"

// From the messages of game.proto to core values. Each error names its `field`.

namespace matas {

absl::StatusOr<TextOptions> ReadTextOptions(const v1::TextOptions& text);

// Replays the game. `language` is for the sentence about a bad position.
absl::StatusOr<Game> ReadGame(std::string_view field, const v1::Game& game, Language language);

// The two fields that most requests begin with.
struct GameRequest {
  Game game;
  TextOptions text;
};

// `game` is null if the request has none.
absl::StatusOr<GameRequest> ReadGameRequest(const v1::Game* game, const v1::TextOptions& text);

template <typename Request>
absl::StatusOr<GameRequest> ReadGameRequest(const Request& request) {
  return ReadGameRequest(request.has_game() ? &request.game() : nullptr, request.text());
}

// Absent if unspecified.
absl::StatusOr<std::optional<Color>> ReadColor(std::string_view field, v1::Color color);

absl::StatusOr<Square> ReadSquareField(std::string_view field, std::string_view text);

absl::StatusOr<std::vector<Square>> ReadTouchedSquares(
    const google::protobuf::RepeatedPtrField<std::string>& squares);

// A move in UCI or English SAN that is legal in the game's last position, or else ILLEGAL_MOVE.
absl::StatusOr<Move> ReadLegalMove(std::string_view field, std::string_view text, const Game& game,
                                   Language language);

// INVALID_FIELD for a number that is not in its enum.
absl::Status UnknownEnumValue(std::string_view field, int value);

}  // namespace matas

#endif  // SERVICE_API_COMMON_GAME_FROM_PROTO_H_
