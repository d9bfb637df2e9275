#include "tools/train/teacher.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "core/board/legal_moves.h"
#include "core/board/piece_values.h"
#include "core/notation/fen.h"
#include "core/notation/read_move.h"
#include "core/notation/write_move.h"
#include "core/search/exchange.h"

namespace matas {
namespace {

constexpr int kRecentHashes = 1 << 24;
constexpr int kMaxCentipawns = 3000;

// The halfmove clock is hidden, since engines shrink their scores as it runs.
std::string Describe(const Position& position) {
  Setup setup = position.ToSetup();
  setup.halfmove_clock = 0;
  return absl::StrCat("fen ", WriteFen(*Position::FromSetup(setup)));
}

// An engine may end a line before a winning capture whose result its score already counts. But
// where only a pawn is on offer it has nearly always declined it, as our own search often must.
bool IsQuiet(const Position& position) {
  MoveList noisy;
  AddNoisyMoves(position, noisy);
  return !position.in_check() && CountLegalMoves(position) > 0 &&
         std::ranges::none_of(
             noisy, [&](Move move) { return ExchangeGains(position, move, kPawnValue + 1); });
}

}  // namespace

Teacher::Teacher(EngineProcess& engine, Settings settings)
    : engine_(engine), settings_(settings), recent_hashes_(kRecentHashes) {}

absl::StatusOr<std::vector<Sample>> Teacher::Score(std::span<const Question> questions) {
  // Chess960's way of castling serves standard games too.
  absl::Status status = engine_.SetOption("UCI_Chess960", "true");
  status.Update(engine_.SetOption("MultiPV", absl::StrCat(settings_.lines)));
  // An engine corrects its evaluation by its earlier searches. Ours ask about poor moves, and would
  // soon put it out by a fifth of a pawn.
  status.Update(engine_.NewGame());
  if (!status.ok()) return status;
  for (const Question& question : questions) {
    std::string limits = absl::StrCat("depth ", settings_.depth, " searchmoves");
    for (const Move move : question.moves) {
      absl::StrAppend(&limits, " ", WriteUci(move, Variant::kChess960).view());
    }
    engine_.Queue(Describe(question.position), limits);
  }

  std::vector<Sample> samples;
  for (const Question& question : questions) {
    const auto answer = engine_.NextAnswer();
    if (!answer.ok()) return answer.status();
    for (const EngineProcess::Report& line : answer->reports) {
      if (line.is_mate || line.depth != settings_.depth) continue;
      if (status = KeepEndOf(question.position, line, samples); !status.ok()) return status;
    }
  }
  return samples;
}

absl::Status Teacher::KeepEndOf(const Position& start, const EngineProcess::Report& line,
                                std::vector<Sample>& samples) {
  Position end = start;
  for (const std::string& text : line.moves) {
    const std::optional<Move> move = ReadMove(end, text);
    if (!move) {
      return absl::InternalError(absl::StrCat("the teacher plays ", text, " in ", WriteFen(end)));
    }
    end = end.Play(*move);
  }
  const auto check = static_cast<uint32_t>(end.hash() >> 32);
  if (IsQuiet(end) && std::exchange(recent_hashes_[end.hash() % kRecentHashes], check) != check) {
    const int score =
        line.score + static_cast<int>(std::lround(settings_.pessimism * end.occupied().Count()));
    const int centipawns = end.turn() == start.turn() ? score : -score;
    samples.emplace_back(end, std::clamp(centipawns, -kMaxCentipawns, kMaxCentipawns));
  }
  return absl::OkStatus();
}

}  // namespace matas
