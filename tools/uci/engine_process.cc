#include "tools/uci/engine_process.h"

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <optional>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"

namespace matas {
namespace {

using Words = std::vector<std::string_view>;

std::optional<EngineProcess::Report> ReadReport(const Words& words) {
  EngineProcess::Report report;
  bool scored = false;
  for (size_t i = 1; i + 1 < words.size(); ++i) {
    const std::string_view word = words[i];
    if (word == "string" || word == "lowerbound" || word == "upperbound") break;
    if (word == "depth" && !absl::SimpleAtoi(words[++i], &report.depth)) break;
    if (word == "multipv" && !absl::SimpleAtoi(words[++i], &report.line_number)) break;
    if (word == "cp" || word == "mate") {
      report.is_mate = word == "mate";
      scored = absl::SimpleAtoi(words[++i], &report.score);
    }
    if (word == "pv" && scored) {
      report.moves.assign(words.begin() + static_cast<ptrdiff_t>(i) + 1, words.end());
      return report;
    }
  }
  return std::nullopt;
}

// "option name NAME type spin default 1 min 0 max 9"
std::optional<EngineProcess::Spin> ReadSpin(std::string_view line) {
  if (!absl::ConsumePrefix(&line, "option name ")) return std::nullopt;
  const std::pair<std::string, std::string_view> parts = absl::StrSplit(line, " type spin ");
  const Words words = absl::StrSplit(parts.second, ' ', absl::SkipEmpty());
  const auto read = [&](std::string_view name, int& number) {
    const auto found = std::ranges::find(words, name);
    return words.end() - found > 1 && absl::SimpleAtoi(found[1], &number);
  };
  EngineProcess::Spin spin{.name = parts.first};
  if (read("default", spin.value) && read("min", spin.min) && read("max", spin.max) &&
      spin.min <= spin.max) {
    return spin;
  }
  return std::nullopt;
}

}  // namespace

absl::StatusOr<std::unique_ptr<EngineProcess>> EngineProcess::Start(
    const std::string& program, const std::vector<std::string>& options) {
  // Unlike a pipe, a socket has a read timeout and can be written to without risking SIGPIPE.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    return absl::ErrnoToStatus(errno, "socketpair");
  }
  const timeval patience{.tv_sec = 60, .tv_usec = 0};
  setsockopt(ends[0], SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  std::string name = program;
  const std::array<char*, 2> arguments = {name.data(), nullptr};
  pid_t pid = 0;
  const int error = posix_spawnp(&pid, name.c_str(), &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  if (error != 0) {
    close(ends[0]);
    return absl::ErrnoToStatus(error, absl::StrCat("cannot start ", program));
  }

  std::unique_ptr<EngineProcess> engine(new EngineProcess(program, pid, ends[0]));
  absl::Status status = engine->Ask("uci\n", "uciok");
  for (const std::string& option : options) {
    const std::pair<std::string_view, std::string_view> parts =
        absl::StrSplit(option, absl::MaxSplits('=', 1));
    status.Update(engine->SetOption(parts.first, parts.second));
  }
  if (!status.ok()) return status;
  return engine;
}

EngineProcess::EngineProcess(std::string program, pid_t pid, int socket)
    : program_(std::move(program)), pid_(pid), socket_(socket) {}

EngineProcess::~EngineProcess() {
  close(socket_);
  kill(pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
}

absl::Status EngineProcess::SetOption(std::string_view name, std::string_view value) {
  return Send(absl::StrCat("setoption name ", name, " value ", value, "\n"));
}

absl::Status EngineProcess::NewGame() { return Ask("ucinewgame\nisready\n", "readyok"); }

absl::StatusOr<EngineProcess::Answer> EngineProcess::Go(std::string_view position,
                                                        std::string_view limits) {
  Queue(position, limits);
  return NextAnswer();
}

void EngineProcess::Queue(std::string_view position, std::string_view limits) {
  absl::StrAppend(&queued_, "position ", position, "\ngo ", limits, "\n");
}

absl::StatusOr<EngineProcess::Answer> EngineProcess::NextAnswer() {
  if (!queued_.empty()) {
    if (absl::Status sent = Send(std::exchange(queued_, {})); !sent.ok()) return sent;
  }
  Answer answer;
  while (true) {
    const absl::StatusOr<std::string_view> line = ReadLine();
    if (!line.ok()) return line.status();
    if (line->starts_with("info string")) continue;
    const Words words = absl::StrSplit(*line, ' ', absl::SkipEmpty());
    if (words.size() < 2) continue;
    if (words[0] == "bestmove") {
      answer.best_move = words[1];
      return answer;
    }
    if (words[0] != "info") continue;
    if (auto report = ReadReport(words)) answer.reports.push_back(*std::move(report));
  }
}

absl::Status EngineProcess::Send(std::string_view commands) {
  if (send(socket_, commands.data(), commands.size(), MSG_NOSIGNAL) < 0) {
    return absl::ErrnoToStatus(errno, absl::StrCat("cannot write to ", program_));
  }
  return absl::OkStatus();
}

absl::StatusOr<std::string_view> EngineProcess::ReadLine() {
  size_t end = 0;
  while ((end = received_.find('\n', consumed_)) == std::string::npos) {
    received_.erase(0, std::exchange(consumed_, 0));
    std::array<char, 8192> chunk;
    const ssize_t size = read(socket_, chunk.data(), chunk.size());
    // Being stopped and continued interrupts a read that has a timeout.
    if (size < 0 && errno == EINTR) continue;
    if (size <= 0) return absl::UnavailableError(absl::StrCat(program_, " exited or went silent"));
    received_.append(chunk.data(), size);
  }
  const size_t start = std::exchange(consumed_, end + 1);
  return absl::StripTrailingAsciiWhitespace(std::string_view(received_).substr(start, end - start));
}

absl::Status EngineProcess::Ask(std::string_view commands, std::string_view answer) {
  if (absl::Status sent = Send(commands); !sent.ok()) return sent;
  while (true) {
    const absl::StatusOr<std::string_view> line = ReadLine();
    if (!line.ok() || *line == answer) return line.status();
    if (auto spin = ReadSpin(*line)) spins_.push_back(*std::move(spin));
  }
}

}  // namespace matas
