#ifndef TESTS_SUPPORT_CHESS_H_
#define TESTS_SUPPORT_CHESS_H_

#include <string>
#include <string_view>
#include <vector>

#include "core/base/random.h"
#include "core/board/bitboard.h"
#include "core/board/move.h"
#include "core/board/position.h"
#include "core/rules/game.h"

// Chess as tests like to write it. Bad text is a mistake in the test, and ends the process.
namespace matas {

Position Fen(std::string_view fen, Variant variant = Variant::kStandard);

// A legal move, in SAN or UCI.
Move MoveOf(const Position& position, std::string_view text);

// A line is moves with spaces between them: "e4 e5 Nf3".
Game GameOf(std::string_view line, const Position& start = Position::Start(),
            Ruleset ruleset = Ruleset::kOnline);
Position After(std::string_view line, const Position& start = Position::Start());

// Random legal moves, with castling and en passant favoured, until there are none or `plies`.
Game RandomGame(Random& random, Variant variant, int plies);

std::vector<std::string_view> Words(std::string_view text);

// "a1 e4", from a1 to h8.
std::string Names(Bitboard squares);

}  // namespace matas

#endif  // TESTS_SUPPORT_CHESS_H_
