#include "tools/uci/commands.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <limits>
#include <map>
#include <utility>

#include "absl/strings/ascii.h"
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
constexpr ptrdiff_t kFenFields = 6;

constexpr auto kNumberNames = std::to_array<std::string_view>(
    {"wtime", "btime", "winc", "binc", "movestogo", "movetime", "nodes", "depth", "mate", "perft"});

// Some programs send their clocks with a fraction.
std::optional<int64_t> ReadNumber(std::string_view word) {
  constexpr double kLargest = 1e18;
  double number = 0;
  if (!absl::SimpleAtod(word, &number) || !std::isfinite(number)) return std::nullopt;
  return static_cast<int64_t>(std::clamp(number, -kLargest, kLargest));
}

// The numbers of a `go`. Those out of range are brought into it: a clock may have run below zero.
class Numbers {
 public:
  void Set(std::string_view name, std::optional<int64_t> number) { numbers_[name] = number; }

  std::optional<int64_t> Get(std::string_view name, int64_t min, int64_t max) const {
    const auto found = numbers_.find(name);
    if (found == numbers_.end() || !found->second) return std::nullopt;
    return std::clamp(*found->second, min, max);
  }
  std::optional<milliseconds> Time(std::string_view name) const {
    return std::optional<milliseconds>(Get(name, 0, kMostMilliseconds));
  }

  // Why they set no limit, although any of them shows that one was meant.
  absl::Status ExplainNoLimit(Color turn) const {
    if (numbers_.empty()) return absl::OkStatus();
    for (const auto& [name, number] : numbers_) {
      if (!number) return absl::InvalidArgumentError(absl::StrCat("go: ", name, " needs a number"));
    }
    return absl::InvalidArgumentError(
        absl::StrCat("go: a clock needs ", turn == Color::kWhite ? "wtime" : "btime"));
  }

 private:
  std::map<std::string_view, std::optional<int64_t>> numbers_;
};

SearchLimits LimitsOf(const Numbers& numbers, Color turn, milliseconds overhead) {
  SearchLimits limits{.nodes = numbers.Get("nodes", 1, std::numeric_limits<int64_t>::max()),
                      .depth = numbers.Get("depth", 1, kMaxPly),
                      .move_time = numbers.Time("movetime")};
  if (const auto moves = numbers.Get("mate", 1, kMaxPly); moves && !limits.depth) {
    limits.depth = 4 * *moves + 4;
  }
  const bool white = turn == Color::kWhite;
  if (const auto remaining = numbers.Time(white ? "wtime" : "btime")) {
    // This move loses the overhead, and so does each later one that an increment pays for.
    const auto net = [&](milliseconds time) { return std::max(time, overhead) - overhead; };
    limits.clock = ClockState{
        .remaining = net(*remaining),
        .increment = net(numbers.Time(white ? "winc" : "binc").value_or(milliseconds(0))),
        .moves_to_go = static_cast<int>(numbers.Get("movestogo", 0, kMaxPly).value_or(0))};
  }
  return limits;
}

}  // namespace

absl::StatusOr<Game> ReadPosition(std::span<const std::string_view> arguments, Variant variant) {
  auto moves = std::ranges::find(arguments, "moves");
  const auto kind = std::ranges::find_if(arguments.begin(), moves, [](std::string_view word) {
    return word == "startpos" || word == "fen";
  });
  if (kind == moves) return absl::InvalidArgumentError("position: expected startpos or fen");
  const auto fields = std::span(kind + 1, std::min(moves - kind - 1, kFenFields));
  const std::string fen = *kind == "fen" ? absl::StrJoin(fields, " ") : WriteFen(Position::Start());
  const auto start = ReadFen(fen, variant);
  if (!start.ok()) return absl::InvalidArgumentError("position: no legal position has FEN " + fen);

  Game game(*start);
  if (moves != arguments.end()) ++moves;
  for (; moves != arguments.end(); ++moves) {
    // A word of letters alone is no attempt at a move. To skip any other would be to guess.
    if (const std::optional<Move> move = ReadMove(game.position(), *moves)) {
      game.Play(*move);
    } else if (!std::ranges::all_of(*moves, absl::ascii_isalpha)) {
      return absl::InvalidArgumentError(absl::StrCat("position: illegal move ", *moves));
    }
  }
  return game;
}

absl::StatusOr<GoCommand> ReadGo(std::span<const std::string_view> arguments,
                                 const Position& position, const Options& options) {
  GoCommand go;
  Numbers numbers;
  std::string_view awaiting_number;
  bool reading_moves = false;
  for (const std::string_view word : arguments) {
    if (word == "infinite" || word == "ponder") {
      go.until_stopped = true;
    } else if (word == "searchmoves") {
      reading_moves = true;
    } else if (std::ranges::find(kNumberNames, word) != kNumberNames.end()) {
      awaiting_number = word;
      numbers.Set(word, std::nullopt);
    } else if (const auto number = ReadNumber(word); number && !awaiting_number.empty()) {
      numbers.Set(std::exchange(awaiting_number, {}), number);
    } else if (const auto move = ReadMove(position, word); move && reading_moves) {
      go.request.search_moves.push_back(*move);
    } else {
      absl::StrAppend(&go.ignored, " ", word);
    }
  }
  go.perft_depth = numbers.Get("perft", 0, kMostPerftDepth);
  go.request.line_count = options.line_count;
  const SearchLimits& limits = go.request.limits =
      LimitsOf(numbers, position.turn(), milliseconds(options.overhead_milliseconds));
  const bool has_limit =
      go.perft_depth || limits.nodes || limits.depth || limits.move_time || limits.clock;
  if (!has_limit && !go.until_stopped) {
    // Whoever meant to set a limit would wait for ever.
    if (absl::Status status = numbers.ExplainNoLimit(position.turn()); !status.ok()) return status;
    go.until_stopped = true;
  }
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
