// Plays each opening twice between two UCI engines, and reports the first one's result.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/flags/parse.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "core/pgn/writer.h"
#include "tools/match/book.h"
#include "tools/match/referee.h"
#include "tools/match/standings.h"

ABSL_FLAG(std::string, first, "", "The engine being measured.");
ABSL_FLAG(std::string, second, "", "Its opponent.");
ABSL_FLAG(std::vector<std::string>, first_options, {}, "UCI options, as Name=value.");
ABSL_FLAG(std::vector<std::string>, second_options, {}, "UCI options, as Name=value.");
ABSL_FLAG(std::string, limits, "movetime 50", "The arguments of each `go`.");
ABSL_FLAG(std::string, second_limits, "", "The second engine's, if they differ.");
ABSL_FLAG(std::string, openings, "", "A file with one FEN a line. Default: four random plies.");
ABSL_FLAG(int, pairs, 50, "The most openings to play.");
ABSL_FLAG(uint64_t, seed, 1, "Chooses the openings.");
ABSL_FLAG(bool, adjudicate, true, "End a game that both engines agree is won or level.");
ABSL_FLAG(bool, sprt, false,
          "Stop once the gain is shown to be --elo1 rather than --elo0, or not.");
ABSL_FLAG(double, elo0, 0, "See --sprt.");
ABSL_FLAG(double, elo1, 10, "See --sprt.");
ABSL_FLAG(std::string, pgn, "", "A file to append the games to.");

namespace matas {
namespace {

absl::Status AppendPgn(const std::string& path, const std::array<Player, 2>& players,
                       const PlayedGame& played) {
  constexpr std::array kResults = {PgnResult::kBlackWins, PgnResult::kDraw, PgnResult::kWhiteWins};
  PgnGame record{.tags = {{"White", players[0].name}, {"Black", players[1].name}},
                 .start = played.game.start(),
                 .result = kResults[played.white_half_points]};
  for (const Move move : played.game.moves()) {
    record.nodes.push_back({.parent = static_cast<int>(record.nodes.size()) - 1, .move = move});
  }
  const auto text = WritePgn(record);
  if (text.ok() && std::ofstream(path, std::ios::app) << *text << '\n' << std::flush) {
    return absl::OkStatus();
  }
  return absl::DataLossError(absl::StrCat("cannot write the game to ", path));
}

// The half points of `players[0]`.
absl::StatusOr<int> Play(const Position& start, std::array<Player, 2> players, Color color) {
  if (color == Color::kBlack) std::swap(players[0], players[1]);
  const auto played = PlayGame(start, players, absl::GetFlag(FLAGS_adjudicate));
  if (!played.ok()) return played.status();

  if (const std::string path = absl::GetFlag(FLAGS_pgn); !path.empty()) {
    if (absl::Status status = AppendPgn(path, players, *played); !status.ok()) return status;
  }
  return color == Color::kWhite ? played->white_half_points : 2 - played->white_half_points;
}

// Prints the standings, and tells whether the test has ended.
bool Report(const Standings& standings) {
  std::cout << standings.Summary();
  bool decided = false;
  if (absl::GetFlag(FLAGS_sprt)) {
    const double ratio =
        standings.LogLikelihoodRatio(absl::GetFlag(FLAGS_elo0), absl::GetFlag(FLAGS_elo1));
    decided = std::abs(ratio) >= Standings::kDecisiveRatio;
    std::cout << absl::StrFormat(", LLR %+.2f", ratio);
    if (decided) std::cout << (ratio > 0 ? ": passed" : ": failed");
  }
  std::cout << '\n' << std::flush;
  return decided;
}

absl::Status RunMatch(const std::string& first_name, const std::string& second_name, int pairs) {
  if (first_name.empty() || second_name.empty() || pairs < 1) {
    return absl::InvalidArgumentError("--first, --second and a positive --pairs are required");
  }
  const auto openings =
      DrawOpenings(absl::GetFlag(FLAGS_openings), pairs, absl::GetFlag(FLAGS_seed));
  if (!openings.ok()) return openings.status();
  const auto first = EngineProcess::Start(first_name, absl::GetFlag(FLAGS_first_options));
  if (!first.ok()) return first.status();
  const auto second = EngineProcess::Start(second_name, absl::GetFlag(FLAGS_second_options));
  if (!second.ok()) return second.status();
  const std::string limits = absl::GetFlag(FLAGS_limits);
  const std::string second_limits = absl::GetFlag(FLAGS_second_limits);
  const std::array<Player, 2> players = {
      Player{first->get(), first_name, limits},
      Player{second->get(), second_name, second_limits.empty() ? limits : second_limits}};

  Standings standings;
  for (const Position& start : *openings) {
    const auto as_white = Play(start, players, Color::kWhite);
    if (!as_white.ok()) return as_white.status();
    const auto as_black = Play(start, players, Color::kBlack);
    if (!as_black.ok()) return as_black.status();
    standings.AddPair(*as_white, *as_black);
    if (Report(standings)) break;
  }
  return absl::OkStatus();
}

}  // namespace
}  // namespace matas

int main(int argc, char** argv) {
  absl::ParseCommandLine(argc, argv);
  const absl::Status status = matas::RunMatch(
      absl::GetFlag(FLAGS_first), absl::GetFlag(FLAGS_second), absl::GetFlag(FLAGS_pairs));
  if (!status.ok()) std::cerr << status.message() << '\n';
  return status.ok() ? 0 : 1;
}
