#include "tools/uci/console.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <ctime>
#include <functional>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "core/board/legal_moves.h"
#include "core/board/perft.h"
#include "core/notation/write_move.h"
#include "core/search/bench.h"

namespace matas {
namespace {

using Kind = Worker::Kind;

constexpr auto kCommands = std::to_array<std::string_view>(
    {"uci", "debug", "isready", "setoption", "register", "ucinewgame", "position", "go", "stop",
     "ponderhit", "quit", "bench"});

// The count means nothing once `stop` is set.
uint64_t StoppablePerft(const Position& position, int depth, const std::atomic<bool>& stop) {
  constexpr int kQuickDepth = 4;
  if (stop) return 0;
  if (depth <= kQuickDepth) return Perft(position, depth);
  uint64_t lines = 0;
  for (const Move move : LegalMoves(position)) {
    lines += StoppablePerft(position.Play(move), depth - 1, stop);
  }
  return lines;
}

std::string ErrorLine(const absl::Status& status) {
  return absl::StrCat("info string error: ", status.message(), "\n");
}

}  // namespace

bool Console::Execute(std::string_view line) {
  const std::vector<std::string_view> words =
      absl::StrSplit(line, absl::ByAnyChar(" \t\r"), absl::SkipEmpty());
  // The protocol has an engine skip the words that it does not know, and read on.
  const auto command = std::ranges::find_first_of(words, kCommands);
  if (command == words.end()) {
    if (!words.empty()) Say(absl::StrCat("info string error: unknown command ", words[0], "\n"));
    return true;
  }
  const absl::Status status = Obey(*command, {command + 1, words.end()});
  if (status.ok()) return *command != "quit";
  if (*command == "go") {
    // In its turn, or it would be taken for the answer to an earlier `go`.
    worker_.Add(Kind::kOther,
                [this, status](const Stop&) { Say(ErrorLine(status) + "bestmove 0000\n"); });
  } else {
    Say(ErrorLine(status));
  }
  return true;
}

absl::Status Console::Obey(std::string_view command, Arguments arguments) {
  if (command == "go") return Go(arguments);
  if (command == "setoption") return Configure(arguments);
  if (command == "position") return (game_ = ReadPosition(arguments, options_.variant)).status();
  if (command == "uci") {
    Say(absl::StrCat("id name Matas ", kEngineVersion, "\nid author the Matas project\n",
                     WriteOptions(), "uciok\n"));
  } else if (command == "isready") {
    Say("readyok\n");
  } else if (command == "ucinewgame") {
    worker_.Add(Kind::kOther, [this](const Stop&) { memory_.clear(); });
  } else if (command == "bench") {
    worker_.Stop(Kind::kEndlessSearch);
    worker_.Add(Kind::kOther, [this](const Stop&) { Bench(); });
  } else if (command == "ponderhit") {
    worker_.Stop(Kind::kEndlessSearch);
  } else if (command == "quit") {
    worker_.Stop(Kind::kSearch);  // A script may well end with `go perft 6` and `quit`.
  } else if (command == "stop") {
    worker_.Stop(Kind::kOther);
  }
  return absl::OkStatus();
}

absl::Status Console::Configure(Arguments arguments) {
  const int hash_before = options_.hash_mebibytes;
  absl::Status status = SetOption(arguments, options_);
  if (options_.hash_mebibytes != hash_before) {
    const size_t bytes = static_cast<size_t>(options_.hash_mebibytes) << 20;
    worker_.Add(Kind::kOther, [this, bytes](const Stop&) { searcher_.emplace(bytes); });
  }
  return status;
}

absl::Status Console::Go(Arguments arguments) {
  worker_.Stop(Kind::kEndlessSearch);
  if (!game_.ok()) return game_.status();
  const absl::StatusOr<GoCommand> go = ReadGo(arguments, game_->position(), options_);
  if (!go.ok()) return go.status();
  if (!go->ignored.empty()) Say(absl::StrCat("info string ignored:", go->ignored, "\n"));
  if (const std::optional<int> depth = go->perft_depth) {
    worker_.Add(Kind::kOther,
                std::bind_front(&Console::CountLines, this, game_->position(), *depth));
  } else {
    worker_.Add(go->until_stopped ? Kind::kEndlessSearch : Kind::kSearch,
                std::bind_front(&Console::Think, this, *game_, *go));
  }
  return absl::OkStatus();
}

void Console::Think(const Game& game, GoCommand go, const Stop& stop) {
  const Position& position = game.position();
  if (CountLegalMoves(position) == 0) {
    Say(absl::StrCat("info depth 0 score ", position.in_check() ? "mate" : "cp", " 0\n"));
    if (go.until_stopped) stop.wait(false);
    Say("bestmove 0000\n");
    return;
  }
  SearchRequest& request = go.request;
  int64_t reported_nodes = -1;
  request.limits.start = std::chrono::steady_clock::now();
  request.memory = memory_;
  request.interrupted = [&stop] { return stop.load(); };
  request.on_depth = [&](const SearchResult& result) {
    if (std::exchange(reported_nodes, result.nodes) != result.nodes) {
      Say(WriteInfo(result, request.limits, position.variant()));
    }
  };
  SearchResult result = searcher_->Search(game, request);
  request.on_depth(result);
  memory_ = std::move(result.memory);
  if (go.until_stopped) stop.wait(false);
  Say(absl::StrCat("bestmove ", WriteUci(result.lines[0].moves[0], position.variant()).view(),
                   "\n"));
}

void Console::CountLines(const Position& position, int depth, const Stop& stop) {
  uint64_t total = depth == 0 ? 1 : 0;
  for (const Move move : depth == 0 ? MoveList() : LegalMoves(position)) {
    const uint64_t lines = StoppablePerft(position.Play(move), depth - 1, stop);
    if (stop) {
      Say("info string perft stopped\n");
      return;
    }
    Say(absl::StrCat(WriteUci(move, position.variant()).view(), ": ", lines, "\n"));
    total += lines;
  }
  Say(absl::StrCat("\nNodes searched: ", total, "\n"));
}

void Console::Bench() {
  Searcher searcher;  // The count must not depend on `Hash`.
  const std::clock_t start = std::clock();
  const int64_t nodes = RunBench(searcher);
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  Say(absl::StrFormat("%d nodes %.0f nps\n", nodes, static_cast<double>(nodes) / seconds));
}

void Console::Say(std::string_view text) {
  const MutexLock lock(output_mutex_);
  output_ << text << std::flush;
}

}  // namespace matas
