#include "core/openings/opening_book.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/openings/opening_list.h"
#include "core/rules/game.h"

namespace matas {

const OpeningBook& OpeningBook::BuiltIn() {
  static const OpeningBook* const kBook = new OpeningBook(BuiltInOpeningList());
  return *kBook;
}

OpeningBook::OpeningBook(std::vector<OpeningLine> lines) : lines_(std::move(lines)) {
  const Position start = Position::Start();
  for (int index = 0; const OpeningLine& line : lines_) {
    Position position = start;
    for (const Move move : line.moves) {
      positions_.try_emplace(position.hash(), kUnnamed);
      position = position.Play(move);
    }
    positions_[position.hash()] = index++;
    fewest_men_ = std::min(fewest_men_, position.occupied().Count());
  }
}

std::optional<Opening> OpeningBook::Find(const Position& start, std::span<const Move> moves) const {
  std::optional<Opening> opening;
  Position position = start;
  for (size_t ply = 0; position.occupied().Count() >= fewest_men_; ++ply) {
    const auto found = positions_.find(position.hash());
    if (found != positions_.end() && found->second != kUnnamed) {
      const OpeningLine& line = lines_[found->second];
      opening = {line.eco, line.name, static_cast<int>(ply)};
    }
    if (ply == moves.size()) break;
    position = PlayOrPass(position, moves[ply]);
  }
  return opening;
}

}  // namespace matas
