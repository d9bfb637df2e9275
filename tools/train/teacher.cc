#include "tools/train/teacher.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "absl/strings/str_cat.h"
#include "core/board/legal_moves.h"
#include "core/notation/fen.h"
#include "core/notation/read_move.h"
#include "core/notation/write_move.h"
#include "core/rules/material.h"
#include "core/search/exchange.h"
#include "tools/train/openings.h"

namespace matas {
namespace {

constexpr int kRecentHashes = 1 << 24;
constexpr int kMaxCentipawns = 3000;
constexpr int kPliesBetweenQuestions = 7;
constexpr int kOpeningMoves = 8;
constexpr int kToleratedLoss = 40 * kUnitsPerCentipawn;
constexpr int kMaxQuietPlies = 20;
constexpr int kDecidedCentipawns = 500;

// The halfmove clock is hidden, since engines shrink their scores as it runs.
std::string Describe(const Position& position) {
  Setup setup = position.ToSetup();
  setup.halfmove_clock = 0;
  return absl::StrCat("fen ", WriteFen(*Position::FromSetup(setup)));
}

// An engine may end a line before a winning capture whose result its score already counts.
bool IsQuiet(const Position& position) {
  MoveList noisy;
  AddNoisyMoves(position, noisy);
  return !position.in_check() && CountLegalMoves(position) > 0 &&
         std::ranges::none_of(noisy, [&](Move move) { return ExchangeGains(position, move, 1); });
}

}  // namespace

Teacher::Teacher(EngineProcess& engine, int depth, int lines, uint64_t seed)
    : engine_(engine), depth_(depth), lines_(lines), random_(seed), recent_hashes_(kRecentHashes) {}

absl::StatusOr<std::vector<Sample>> Teacher::PlayGame() {
  Position position = RandomOpening(random_);
  const bool chess960 = position.variant() == Variant::kChess960;
  absl::Status status = engine_.SetOption("UCI_Chess960", chess960 ? "true" : "false");
  status.Update(engine_.SetOption("MultiPV", absl::StrCat(lines_)));
  if (!status.ok()) return status;

  std::vector<Sample> samples;
  int plies_to_question = 2 + random_.Below(2 * kPliesBetweenQuestions);
  while (CountLegalMoves(position) > 0 && !HasInsufficientMaterial(position) &&
         position.halfmove_clock() <= kMaxQuietPlies) {
    if (plies_to_question-- > 0) {
      position = position.Play(QuickMove(position));
      continue;
    }
    plies_to_question = kPliesBetweenQuestions - 2 + random_.Below(4);
    const auto move = Ask(position, samples);
    if (!move.ok()) return move.status();
    const std::optional<Move> choice = *move;
    if (!choice) break;
    position = position.Play(*choice);
  }
  return samples;
}

absl::StatusOr<std::optional<Move>> Teacher::Ask(const Position& position,
                                                 std::vector<Sample>& samples) {
  std::string limits = absl::StrCat("depth ", depth_, " searchmoves");
  for (const QuickPlayer::Choice& choice : player_.BestMoves(position, lines_)) {
    absl::StrAppend(&limits, " ", WriteUci(choice.move, position.variant()).view());
  }
  const auto answer = engine_.Go(Describe(position), limits);
  if (!answer.ok()) return answer.status();

  bool decided = true;
  for (const EngineProcess::Report& report : answer->reports) {
    if (report.is_mate || report.depth != depth_) continue;
    Position end = position;
    for (const std::string& text : report.moves) {
      const std::optional<Move> move = ReadMove(end, text);
      if (!move) {
        return absl::InternalError(absl::StrCat("the teacher plays ", text, " in ", WriteFen(end)));
      }
      end = end.Play(*move);
    }
    Keep(end, end.turn() == position.turn() ? report.score : -report.score, samples);
    if (report.line_number == 1) decided = std::abs(report.score) > kDecidedCentipawns;
  }
  // Most decided games are cut short; the rest teach how to finish.
  if (decided && random_.Percent(50)) return std::nullopt;
  return ReadMove(position, answer->best_move);
}

Move Teacher::QuickMove(const Position& position) {
  const bool in_opening = position.fullmove_number() <= kOpeningMoves;
  const auto choices = player_.BestMoves(position, in_opening || random_.Percent(15) ? 4 : 1);
  const QuickPlayer::Choice& any = choices[random_.Below(static_cast<int>(choices.size()))];
  return choices.front().value - any.value <= kToleratedLoss ? any.move : choices.front().move;
}

void Teacher::Keep(const Position& position, int centipawns, std::vector<Sample>& samples) {
  if (!IsQuiet(position)) return;
  const auto check = static_cast<uint32_t>(position.hash() >> 32);
  if (std::exchange(recent_hashes_[position.hash() % kRecentHashes], check) == check) return;
  samples.emplace_back(position, std::clamp(centipawns, -kMaxCentipawns, kMaxCentipawns));
}

}  // namespace matas
