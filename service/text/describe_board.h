#ifndef SERVICE_TEXT_DESCRIBE_BOARD_H_
#define SERVICE_TEXT_DESCRIBE_BOARD_H_

#include <string>

#include "core/board/move.h"
#include "core/board/position.h"
#include "core/rules/game.h"
#include "core/rules/status.h"
#include "service/text/language.h"

// What a sighted player sees on the board, in words for a screen reader.
namespace matas {

// `move` is legal in `position`, or a pass.
std::string DescribeMove(const Position& position, Move move, Language language);

// The game's last position. `status` is StatusOf(game).
std::string DescribeBoard(const Game& game, const GameStatus& status, Language language);

}  // namespace matas

#endif  // SERVICE_TEXT_DESCRIBE_BOARD_H_
