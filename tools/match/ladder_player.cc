#include "tools/match/ladder_player.h"

#include <algorithm>
#include <tuple>
#include <vector>

#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "core/base/random.h"
#include "core/board/legal_moves.h"
#include "core/opponent/opponent.h"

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
    return std::tuple(IsCheckmate(position.Play(move)), position.Captured(move),
                      Random(salt + move.bits()).Next());
  })};
}

std::optional<opponent::Strength> ReadStrength(std::string_view name) {
  std::vector<int> numbers;
  for (const std::string_view part : absl::StrSplit(name, '/')) {
    int& number = numbers.emplace_back();
    if (!absl::SimpleAtoi(part, &number) || number < 0 || number > 10'000) return std::nullopt;
  }
  std::optional<opponent::Strength> strength = numbers[0] <= opponent::kHighestLevel
                                                   ? opponent::StrengthOfLevel(numbers[0])
                                                   : opponent::StrengthOfRating(numbers[0]);
  if (!strength || numbers.size() == 1) return strength;
  if (numbers.size() != 3) return std::nullopt;
  strength->focus = numbers[1];
  strength->caution = numbers[2];
  return strength;
}

}  // namespace

std::optional<LadderPlayer> MakeLadderPlayer(std::string_view name, const RunSearch& search) {
  if (name == "random") return PlayAtRandom;
  if (name == "greedy") return PlayGreedily;
  const std::optional<opponent::Strength> strength = ReadStrength(name);
  if (!strength) return std::nullopt;
  return [strength = *strength, search](const Game& game, uint64_t seed) -> LadderMove {
    const opponent::Reply reply =
        opponent::Play(game, {.strength = strength, .seed = seed}, search);
    if (!strength.plays_best) return {reply.move};
    return {reply.move, reply.analysis.lines.front().score};
  };
}

}  // namespace matas
