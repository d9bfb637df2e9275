#include "tools/uci/console.h"

#include <ctime>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "core/board/legal_moves.h"
#include "core/board/perft.h"
#include "core/notation/write_move.h"
#include "core/search/bench.h"

namespace matas {

bool Console::Execute(std::string_view line) {
  const std::vector<std::string_view> words =
      absl::StrSplit(line, absl::ByAnyChar(" \t\r"), absl::SkipEmpty());
  if (words.empty()) return true;
  if (words[0] == "stop" || words[0] == "quit") {
    StopSearch();
    return words[0] != "quit";
  }
  if (words[0] == "isready") {
    Say("readyok\n");
    return true;
  }
  AwaitSearch();
  if (const absl::Status status = Obey(words[0], Arguments(words).subspan(1)); !status.ok()) {
    Say(absl::StrCat("info string error: ", status.message(), "\n"));
    if (words[0] == "go") Say("bestmove 0000\n");
  }
  return true;
}

absl::Status Console::Obey(std::string_view command, Arguments arguments) {
  if (command == "go") return Go(arguments);
  if (command == "setoption") return SetOption(arguments);
  if (command == "position") return (game_ = ReadPosition(arguments, variant_)).status();
  if (command == "uci") {
    Say(absl::StrCat("id name Matas ", kEngineVersion,
                     "\nid author the Matas project\n"
                     "option name MultiPV type spin default 1 min 1 max ",
                     MoveList::kCapacity,
                     "\noption name UCI_Chess960 type check default false\nuciok\n"));
  } else if (command == "bench") {
    Bench();
  } else if (command != "ucinewgame" && command != "debug") {
    return absl::InvalidArgumentError(absl::StrCat("unknown command ", command));
  }
  return absl::OkStatus();
}

absl::Status Console::SetOption(Arguments arguments) {
  if (arguments.size() == 4 && arguments[0] == "name" && arguments[2] == "value") {
    const std::string_view name = arguments[1];
    bool chess960 = false;
    int count = 0;
    if (absl::EqualsIgnoreCase(name, "UCI_Chess960") && absl::SimpleAtob(arguments[3], &chess960)) {
      variant_ = chess960 ? Variant::kChess960 : Variant::kStandard;
      return absl::OkStatus();
    }
    if (absl::EqualsIgnoreCase(name, "MultiPV") && absl::SimpleAtoi(arguments[3], &count) &&
        count > 0) {
      line_count_ = count;
      return absl::OkStatus();
    }
  }
  return absl::InvalidArgumentError(
      "setoption: the options are MultiPV (a positive number) and UCI_Chess960 (true or false)");
}

absl::Status Console::Go(Arguments arguments) {
  if (!game_.ok()) return game_.status();
  const Position& position = game_->position();
  absl::StatusOr<GoCommand> go = ReadGo(arguments, position);
  if (!go.ok()) return go.status();
  if (const std::optional<int> depth = go->perft_depth) {
    CountLines(*depth);
  } else if (CountLegalMoves(position) == 0) {
    Say(absl::StrCat("info depth 0 score ", position.in_check() ? "mate" : "cp",
                     " 0\nbestmove 0000\n"));
  } else {
    stop_ = false;
    search_is_endless_ = go->until_stopped;
    search_ = std::thread(&Console::Think, this, *std::move(go));
  }
  return absl::OkStatus();
}

void Console::Think(GoCommand go) {
  const Variant variant = game_->position().variant();
  SearchRequest& request = go.request;
  int64_t reported_nodes = -1;
  request.line_count = line_count_;
  request.interrupted = [this] { return stop_.load(); };
  request.on_depth = [&](const SearchResult& result) {
    if (std::exchange(reported_nodes, result.nodes) != result.nodes) {
      Say(WriteInfo(result, request.limits, variant));
    }
  };
  const SearchResult result = searcher_.Search(*game_, request);
  request.on_depth(result);
  if (go.until_stopped) stop_.wait(false);
  Say(absl::StrCat("bestmove ", WriteUci(result.lines[0].moves[0], variant).view(), "\n"));
}

void Console::CountLines(int depth) {
  const Position& position = game_->position();
  uint64_t total = depth == 0 ? 1 : 0;
  for (const Move move : depth == 0 ? MoveList() : LegalMoves(position)) {
    const uint64_t lines = Perft(position.Play(move), depth - 1);
    Say(absl::StrCat(WriteUci(move, position.variant()).view(), ": ", lines, "\n"));
    total += lines;
  }
  Say(absl::StrCat("\nNodes searched: ", total, "\n"));
}

void Console::Bench() {
  const std::clock_t start = std::clock();
  const int64_t nodes = RunBench(searcher_);
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  Say(absl::StrFormat("%d nodes %.0f nps\n", nodes, static_cast<double>(nodes) / seconds));
}

void Console::StopSearch() {
  stop_ = true;
  stop_.notify_all();
  if (search_.joinable()) search_.join();
}

void Console::AwaitSearch() {
  if (search_is_endless_) StopSearch();
  if (search_.joinable()) search_.join();
}

void Console::Say(std::string_view text) {
  const std::scoped_lock lock(output_mutex_);
  output_ << text << std::flush;
}

}  // namespace matas
