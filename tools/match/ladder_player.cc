#include "tools/match/ladder_player.h"

#include <algorithm>
#include <tuple>
#include <vector>

#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "core/base/random.h"
#include "core/board/legal_moves.h"
#include "core/coach/levels.h"

namespace matas {
namespace {

Random ChanceIn(const Game& game, uint64_t seed) {
  return Random(Random(seed).Next() + game.moves().size());
}

LadderMove PlayAtRandom(const Game& game, uint64_t seed) {
  const MoveList moves = LegalMoves(game.position());
  return {moves[ChanceIn(game, seed).Below(moves.size())]};
}

LadderMove PlayGreedily(const Game& game, uint64_t seed) {
  const Position& position = game.position();
  const uint64_t salt = ChanceIn(game, seed).Next();
  return {std::ranges::max(LegalMoves(position), {}, [&](Move move) {
    const int taken =
        position.IsCapture(move) ? Index(position.RoleAt(move.captured_square())) : -1;
    return std::tuple(IsCheckmate(position.Play(move)), taken, Random(salt + move.bits()).Next());
  })};
}

std::optional<Style> ReadStyle(std::string_view name) {
  std::vector<int> numbers;
  for (const std::string_view part : absl::StrSplit(name, '/')) {
    if (!absl::SimpleAtoi(part, &numbers.emplace_back()) || numbers.back() < 0) return std::nullopt;
  }
  if (numbers[0] == 0) return std::nullopt;
  if (numbers.size() == 4) return Style{numbers[0], numbers[1], numbers[2], numbers[3]};
  if (numbers.size() == 1 && numbers[0] <= kHighestLevel) return StyleOfLevel(numbers[0]);
  return std::nullopt;
}

}  // namespace

std::optional<LadderPlayer> MakeLadderPlayer(std::string_view name, const RunSearch& search) {
  if (name == "random") return PlayAtRandom;
  if (name == "greedy") return PlayGreedily;
  const std::optional<Style> style = ReadStyle(name);
  if (!style) return std::nullopt;
  return [style = *style, search](const Game& game, uint64_t seed) -> LadderMove {
    const StyledMove styled = PlayInStyle(game, {}, style, seed, search);
    if (style.sight > 0) return {styled.move};
    return {styled.move, styled.analysis.lines.front().score};
  };
}

}  // namespace matas
