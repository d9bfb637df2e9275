#include "tests/support/chess.h"

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/notation/fen.h"
#include "core/notation/read_move.h"
#include "core/notation/square_name.h"

namespace matas {

Position Fen(std::string_view fen, Variant variant) {
  const auto position = ReadFen(fen, variant);
  if (!position.ok()) {
    std::cerr << "Not a legal position: " << fen << '\n';
    std::abort();
  }
  return *position;
}

Move MoveOf(const Position& position, std::string_view text) {
  const std::optional<Move> move = ReadMove(position, text);
  if (!move) {
    std::cerr << "Not a legal move: " << text << " in " << WriteFen(position) << '\n';
    std::abort();
  }
  return *move;
}

Game GameOf(std::string_view line, const Position& start, Ruleset ruleset) {
  Game game(start, ruleset);
  for (const std::string_view text : Words(line)) {
    game.Play(IsPass(text) ? Move::None() : MoveOf(game.position(), text));
  }
  return game;
}

Position After(std::string_view line, const Position& start) {
  return GameOf(line, start).position();
}

Game RandomGame(Random& random, Variant variant, int plies) {
  Game game(variant == Variant::kStandard
                ? Position::Start()
                : Position::Chess960Start(random.Below(Position::kChess960Count)));
  for (int ply = 0; ply < plies; ++ply) {
    const MoveList moves = LegalMoves(game.position());
    if (moves.empty()) break;
    const Move* const special = std::ranges::find_if(
        moves, [](Move move) { return move.is_castling() || move.is_en_passant(); });
    const bool play_special = special != moves.end() && random.Percent(50);
    game.Play(play_special ? *special : moves[random.Below(moves.size())]);
  }
  return game;
}

std::vector<std::string_view> Words(std::string_view text) {
  std::vector<std::string_view> words;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find(' '));
    if (!word.empty()) words.push_back(word);
    text.remove_prefix(std::min(word.size() + 1, text.size()));
  }
  return words;
}

std::string Names(Bitboard squares) {
  std::string names;
  for (const Square square : squares) {
    if (!names.empty()) names += ' ';
    names += SquareName(square);
  }
  return names;
}

}  // namespace matas
