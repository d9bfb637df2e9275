// Appends positions scored by a UCI engine to a data file. Run it again to resume.

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <limits>
#include <span>
#include <string>
#include <system_error>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/flags/parse.h"
#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/time/clock.h"
#include "core/base/random.h"
#include "tools/match/book.h"
#include "tools/train/openings.h"
#include "tools/train/quick_player.h"
#include "tools/train/sample.h"
#include "tools/train/teacher.h"
#include "tools/uci/engine_process.h"

ABSL_FLAG(std::string, output, "", "The data file to append to.");
ABSL_FLAG(int64_t, positions, 50'000'000, "Stop when the file holds this many.");
ABSL_FLAG(std::string, teacher, "stockfish", "The UCI engine that scores the positions.");
ABSL_FLAG(std::vector<std::string>, options, {"Hash=1"}, "The teacher's options, as Name=value.");
ABSL_FLAG(int, depth, 1, "The depth of the teacher's searches.");
ABSL_FLAG(int, lines, 6, "How many moves of a position the teacher scores.");
ABSL_FLAG(double, pessimism, 0, "Centipawns a man to add to the teacher's scores for its side.");
ABSL_FLAG(std::string, openings, "", "A file with a FEN on each line, where most games start.");
ABSL_FLAG(uint64_t, seed, 1, "Give each data file its own.");

namespace matas {
namespace {

constexpr int kBookPercent = 85;
constexpr size_t kQuestionsAtOnce = 200;

// Drops the part of a sample that an interrupted run may have left.
uint64_t CountWholeSamples(const std::string& path) {
  std::error_code missing;
  const uint64_t count = std::filesystem::file_size(path, missing) / sizeof(Sample);
  if (missing) return 0;
  std::filesystem::resize_file(path, count * sizeof(Sample), missing);
  return count;
}

absl::StatusOr<std::vector<Position>> Book(const std::string& path) {
  if (path.empty()) return std::vector<Position>();
  return DrawOpenings(path, std::numeric_limits<int>::max(), /*seed=*/0);
}

Position Opening(const std::vector<Position>& book, Random& random) {
  if (book.empty() || !random.Percent(kBookPercent)) return RandomOpening(random);
  return book[random.Below(static_cast<int>(book.size()))];
}

absl::Status Generate(const std::string& path) {
  if (path.empty()) return absl::InvalidArgumentError("--output is required");
  if (absl::GetFlag(FLAGS_depth) < 1 || absl::GetFlag(FLAGS_lines) < 1) {
    return absl::InvalidArgumentError("--depth and --lines must be positive");
  }
  const auto book = Book(absl::GetFlag(FLAGS_openings));
  if (!book.ok()) return book.status();
  const int lines = absl::GetFlag(FLAGS_lines);
  const auto engine =
      EngineProcess::Start(absl::GetFlag(FLAGS_teacher), absl::GetFlag(FLAGS_options));
  if (!engine.ok()) return engine.status();

  const uint64_t resumed_at = CountWholeSamples(path);
  const auto wanted = absl::GetFlag(FLAGS_positions);
  // The count goes into the seed, so that a resumed run plays new games.
  Random random(Random(Random(absl::GetFlag(FLAGS_seed)).Next() + resumed_at).Next());
  QuickPlayer player(random.Next());
  Teacher teacher(**engine, {.depth = absl::GetFlag(FLAGS_depth),
                             .lines = lines,
                             .pessimism = absl::GetFlag(FLAGS_pessimism)});
  std::ofstream file(path, std::ios::binary | std::ios::app);
  const absl::Time start = absl::Now();
  absl::Time reported = start;
  auto count = static_cast<int64_t>(resumed_at);
  std::vector<Question> questions;
  for (int64_t games = 0; file && count < wanted;) {
    for (; questions.size() < kQuestionsAtOnce; ++games) {
      player.PlayGame(Opening(*book, random), lines, questions);
    }
    const auto samples = teacher.Score(std::span(questions).first(kQuestionsAtOnce));
    if (!samples.ok()) return samples.status();
    questions.erase(questions.begin(), questions.begin() + kQuestionsAtOnce);
    file.write(reinterpret_cast<const char*>(samples->data()),
               static_cast<std::streamsize>(samples->size() * sizeof(Sample)));
    count += std::ssize(*samples);
    if (const absl::Time now = absl::Now(); now - reported > absl::Seconds(10)) {
      reported = now;
      absl::FPrintF(stderr, "%d of %d positions; this run: %d games, %.0f positions a second\n",
                    count, wanted, games,
                    static_cast<double>(count - resumed_at) / absl::ToDoubleSeconds(now - start));
    }
  }
  return file.flush() ? absl::OkStatus() : absl::DataLossError(absl::StrCat("cannot write ", path));
}

}  // namespace
}  // namespace matas

int main(int argc, char** argv) {
  absl::ParseCommandLine(argc, argv);
  const absl::Status status = matas::Generate(absl::GetFlag(FLAGS_output));
  if (!status.ok()) std::cerr << status.message() << '\n';
  return status.ok() ? 0 : 1;
}
