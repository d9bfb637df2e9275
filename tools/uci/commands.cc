#include "tools/uci/commands.h"

#include <algorithm>
#include <chrono>
#include <cstdint>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "core/notation/fen.h"
#include "core/notation/read_move.h"
#include "core/notation/write_move.h"

namespace matas {
namespace {

using std::chrono::milliseconds;

constexpr int64_t kMostMilliseconds = int64_t{1} << 40;
constexpr int kMostPerftDepth = 20;

// False if `go` has no such number. Numbers out of range are brought into it, since a clock may
// have run below zero.
bool SetNumber(std::string_view name, int64_t number, Color turn, GoCommand& go) {
  SearchLimits& limits = go.request.limits;
  const milliseconds time(std::clamp<int64_t>(number, 0, kMostMilliseconds));
  const auto count = static_cast<int>(std::clamp<int64_t>(number, 1, kMaxPly));
  const auto clock = [&]() -> ClockState& {
    return limits.clock ? *limits.clock : limits.clock.emplace();
  };
  if (name == "wtime" || name == "btime" || name == "winc" || name == "binc") {
    if ((name[0] == 'w') == (turn == Color::kWhite)) {
      (name.ends_with("time") ? clock().remaining : clock().increment) = time;
    }
  } else if (name == "movestogo") {
    clock().moves_to_go = number > 0 ? count : 0;
  } else if (name == "movetime") {
    limits.move_time = time;
  } else if (name == "nodes") {
    limits.nodes = std::max<int64_t>(number, 1);
  } else if (name == "depth") {
    limits.depth = count;
  } else if (name == "mate") {
    limits.depth = 4 * count + 4;
  } else if (name == "perft") {
    go.perft_depth = static_cast<int>(std::clamp<int64_t>(number, 0, kMostPerftDepth));
  } else {
    return false;
  }
  return true;
}

}  // namespace

absl::StatusOr<Game> ReadPosition(std::span<const std::string_view> arguments, Variant variant) {
  auto moves = std::ranges::find(arguments, "moves");
  if (arguments.empty() || (arguments[0] != "startpos" && arguments[0] != "fen")) {
    return absl::InvalidArgumentError("position: expected startpos or fen");
  }
  const std::string fen = arguments[0] == "fen" ? absl::StrJoin(arguments.begin() + 1, moves, " ")
                                                : WriteFen(Position::Start());
  const auto start = ReadFen(fen, variant);
  if (!start.ok()) return absl::InvalidArgumentError("position: no legal position has FEN " + fen);

  Game game(*start);
  if (moves != arguments.end()) ++moves;
  for (; moves != arguments.end(); ++moves) {
    const std::optional<Move> move = ReadMove(game.position(), *moves);
    if (!move) return absl::InvalidArgumentError(absl::StrCat("position: illegal move ", *moves));
    game.Play(*move);
  }
  return game;
}

absl::StatusOr<GoCommand> ReadGo(std::span<const std::string_view> arguments,
                                 const Position& position) {
  GoCommand go;
  bool reading_moves = false;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const std::string_view word = arguments[i];
    int64_t number = 0;
    if (word == "infinite") {
      go.until_stopped = true;
    } else if (word == "searchmoves") {
      reading_moves = true;
    } else if (i + 1 < arguments.size() && absl::SimpleAtoi(arguments[i + 1], &number) &&
               SetNumber(word, number, position.turn(), go)) {
      ++i;
    } else if (const auto move = ReadMove(position, word); move && reading_moves) {
      go.request.search_moves.push_back(*move);
    } else {
      return absl::InvalidArgumentError(absl::StrCat("go: no limit or legal move: ", word));
    }
  }
  const SearchLimits& limits = go.request.limits;
  go.until_stopped |= !limits.nodes && !limits.depth && !limits.move_time && !limits.clock;
  return go;
}

std::string WriteInfo(const SearchResult& result, const SearchLimits& limits, Variant variant) {
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - limits.start;
  std::string text;
  int number = 0;
  for (const Line& line : result.lines) {
    const Score score = line.score;
    absl::StrAppendFormat(
        &text, "info depth %d multipv %d score %s %d nodes %d nps %.0f time %.0f pv", result.depth,
        ++number, score.is_mate() ? "mate" : "cp",
        score.is_mate() ? score.mate_in() : score.centipawns(), result.nodes,
        static_cast<double>(result.nodes) / elapsed.count(), elapsed.count() * 1000);
    for (const Move move : line.moves) absl::StrAppend(&text, " ", WriteUci(move, variant).view());
    text += '\n';
  }
  return text;
}

}  // namespace matas
