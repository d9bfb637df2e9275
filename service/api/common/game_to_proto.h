#ifndef SERVICE_API_COMMON_GAME_TO_PROTO_H_
#define SERVICE_API_COMMON_GAME_TO_PROTO_H_

#include <span>
#include <string>

#include "core/board/move.h"
#include "core/board/move_list.h"
#include "core/board/position.h"
#include "core/openings/opening_book.h"
#include "core/rules/game.h"
#include "core/rules/outcome.h"
#include "core/rules/status.h"
#include "matas/v1/game.pb.h"
#include "service/api/common/text_options.h"
#include "service/text/language.h"

// From core values to the messages of game.proto. Each `out` starts empty.

namespace matas {

using MoveMessages = google::protobuf::RepeatedPtrField<v1::Move>;

// `move` is legal in `position`, or a pass.
void WriteMove(const Position& position, Move move, const TextOptions& text, v1::Move& out);

// Legal moves of one position, sorted by their UCI.
void WriteSortedMoves(const Position& position, const MoveList& moves, const TextOptions& text,
                      MoveMessages& out);

void WriteSortedUci(const MoveList& moves, Variant variant,
                    google::protobuf::RepeatedPtrField<std::string>& out);

// Moves played one after another from `start`.
void WriteMoveSequence(Position start, std::span<const Move> moves, const TextOptions& text,
                       MoveMessages& out);

// With its moves in UCI, and no `start_fen` for the start of standard chess.
void WriteGame(const Game& game, v1::Game& out);

// `status` is StatusOf(game).
void WriteStatus(const Game& game, const GameStatus& status, Language language,
                 v1::PositionStatus& out);

void WriteOpening(const Opening& opening, v1::Opening& out);

void WriteOutcome(const Outcome& outcome, Language language, v1::Outcome& out);

}  // namespace matas

#endif  // SERVICE_API_COMMON_GAME_TO_PROTO_H_
