#include "tools/train/human/rated_games.h"

#include <algorithm>
#include <cstddef>
#include <fstream>
#include <optional>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "core/base/random.h"
#include "core/notation/read_move.h"

namespace matas::opponent {
namespace {

constexpr std::array<std::string_view, 4> kColumns = {"white_rating", "black_rating",
                                                      "time_control", "moves"};
using Cells = std::array<std::string_view, kColumns.size()>;

// As lichess divides them: by the time for forty moves.
std::optional<Speed> ReadSpeed(std::string_view text) {
  if (text == "bullet" || text == "blitz") return Speed::kBlitz;
  if (text == "rapid") return Speed::kRapid;
  if (text == "classical" || text == "correspondence") return Speed::kClassical;
  const std::pair<std::string_view, std::string_view> parts = absl::StrSplit(text, '+');
  int start = 0;
  int increment = 0;
  if (!absl::SimpleAtoi(parts.first, &start) || !absl::SimpleAtoi(parts.second, &increment)) {
    return std::nullopt;
  }
  const int64_t seconds = start + int64_t{40} * increment;
  return seconds < 480 ? Speed::kBlitz : seconds < 1500 ? Speed::kRapid : Speed::kClassical;
}

absl::StatusOr<RatedGame> ReadGame(const Cells& cells) {
  const auto refuse = [](std::string_view text, std::string_view what) {
    return absl::InvalidArgumentError(absl::StrCat("\"", text, "\" is not ", what));
  };
  RatedGame game;
  for (const int side : {0, 1}) {
    int& rating = game.ratings[side];
    if (!absl::SimpleAtoi(cells[side], &rating) || rating < 0 || rating > 4000) {
      return refuse(cells[side], "a rating");
    }
  }
  const std::optional<Speed> speed = ReadSpeed(cells[2]);
  if (!speed) return refuse(cells[2], "a time control");
  game.speed = *speed;
  Position position = Position::Start();
  for (const std::string_view text : absl::StrSplit(cells[3], ' ', absl::SkipEmpty())) {
    const std::optional<Move> move = ReadMove(position, text);
    if (!move) return refuse(text, "a legal move");
    game.moves.push_back(*move);
    position = position.Play(*move);
  }
  return game;
}

std::vector<std::string_view> Split(std::string_view line) {
  return absl::StrSplit(absl::StripTrailingAsciiWhitespace(line), '\t');
}

}  // namespace

absl::StatusOr<std::vector<RatedGame>> ReadRatedGames(const std::string& path) {
  std::ifstream file(path);
  std::string line;
  if (!std::getline(file, line)) return absl::NotFoundError("cannot read \"" + path + "\"");
  std::array<size_t, kColumns.size()> places;
  const std::vector<std::string_view> header = Split(line);
  for (size_t i = 0; i < places.size(); ++i) {
    places[i] = std::ranges::find(header, kColumns[i]) - header.begin();
    if (places[i] == header.size()) {
      return absl::InvalidArgumentError(absl::StrCat(path, " has no column ", kColumns[i]));
    }
  }

  std::vector<RatedGame> games;
  for (int number = 2; std::getline(file, line); ++number) {
    const std::vector<std::string_view> row = Split(line);
    if (row.size() == 1 && row[0].empty()) continue;
    Cells cells;
    for (size_t i = 0; i < cells.size(); ++i)
      cells[i] = places[i] < row.size() ? row[places[i]] : "";
    absl::StatusOr<RatedGame> game = ReadGame(cells);
    if (!game.ok()) {
      return absl::InvalidArgumentError(
          absl::StrCat(path, ":", number, ": ", game.status().message()));
    }
    games.push_back(*std::move(game));
  }
  return games;
}

Game Turn::History() const {
  Game history(Position::Start(), Ruleset::kAnalysis, ply);
  for (const Move move : std::span(game->moves).first(ply)) history.Play(move);
  return history;
}

std::vector<Turn> ShuffledTurns(std::span<const RatedGame> games, int first_ply, uint64_t seed) {
  std::vector<Turn> turns;
  for (const RatedGame& game : games) {
    for (int ply = first_ply; ply < std::ssize(game.moves); ++ply) turns.push_back({&game, ply});
  }
  Random random(seed);
  for (int left = static_cast<int>(turns.size()); left > 1; --left) {
    std::swap(turns[left - 1], turns[random.Below(left)]);
  }
  return turns;
}

}  // namespace matas::opponent
