#include "core/rules/judge_move.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/notation/move_pattern.h"
#include "core/notation/read_move.h"
#include "core/notation/write_move.h"
#include "core/rules/game_clock.h"
#include "core/rules/obstacle.h"
#include "core/rules/touch_move.h"

namespace matas {
namespace {

using Detail = Rejection::Detail;
using Reason = RejectionReason;

// One thing that a text may have meant.
struct Candidate {
  std::optional<Rejection> rejection;
  Move move = Move::None();  // Set if the move is legal, or would be with the right promotion.
};

Candidate WithoutPiece(const Position& position, const MovePattern& pattern) {
  Rejection rejection{.reason = Reason::kNoPiece,
                      .mover = {.role = pattern.role.value_or(Role::kPawn)}};
  if (pattern.origins.HasSeveral()) return {rejection};
  const Square from = pattern.origins.First();
  rejection.squares = pattern.origins;
  rejection.mover.square = from;
  if (!position.occupied().Has(from)) {
    rejection.detail = Detail::kEmptySquare;
  } else if (!position.pieces(position.turn()).Has(from)) {
    rejection.reason = Reason::kOpponentsPiece;
    rejection.mover = PieceOn(position, from);
  }
  return {rejection};
}

// Judges the promotion of a move that nothing else stops.
Candidate WithPromotion(const Position& position, const MovePattern& pattern, Move move) {
  const bool promotes = position.RoleAt(move.from()) == Role::kPawn &&
                        move.to().rank() == BackRank(Opponent(position.turn()));
  const bool bad_role = pattern.promotion == Role::kKing || pattern.promotion == Role::kPawn;
  if (promotes) {
    const Role role = bad_role ? Role::kQueen : pattern.promotion.value_or(Role::kQueen);
    move = Move::Promotion(move.from(), move.to(), role);
  }
  if (promotes == pattern.promotion.has_value() && !bad_role) return {std::nullopt, move};
  return {Rejection{.reason = pattern.promotion ? Reason::kPromotionNotAllowed
                                                : Reason::kPromotionRequired,
                    .detail = promotes && bad_role ? Detail::kPromotionRole : Detail::kNone,
                    .squares = Bitboard(move.from()) | Bitboard(move.to()),
                    .mover = PieceOn(position, move.from()),
                    .to = move.to()},
          move};
}

void AddCandidates(const Position& position, const MovePattern& pattern, Move last_move,
                   std::vector<Candidate>& candidates) {
  if (const std::optional<CastlingAttempt> attempt = AsCastling(position, pattern)) {
    const std::optional<Rejection> obstacle = FindObstacle(position, *attempt);
    candidates.push_back(attempt->move && !obstacle
                             ? WithPromotion(position, pattern, *attempt->move)
                             : Candidate{obstacle});
    return;
  }
  Bitboard pieces = pattern.origins & position.pieces(position.turn());
  if (pattern.role) pieces &= position.pieces(*pattern.role);
  if (!pieces) candidates.push_back(WithoutPiece(position, pattern));
  for (const Square from : pieces) {
    const std::optional<Rejection> obstacle = FindObstacle(position, from, pattern.to, last_move);
    candidates.push_back(
        obstacle ? Candidate{obstacle}
                 : WithPromotion(position, pattern, MoveFrom(position, {.to = pattern.to}, from)));
  }
}

// The player most likely meant the piece that comes closest to making the move.
auto Likelihood(const Candidate& candidate) {
  if (!candidate.rejection) return std::tuple(Reason::kPromotionRequired, false, 0);
  const Rejection& rejection = *candidate.rejection;
  const bool is_specific =
      rejection.detail != Detail::kNone && rejection.detail != Detail::kPawnBackwards;
  return std::tuple(rejection.reason, is_specific, -Distance(rejection.mover.square, rejection.to));
}

Rejection GameOver(const Position& position, const Outcome& outcome) {
  Rejection rejection{.reason = Reason::kGameOver, .outcome = outcome};
  if (outcome.termination == Termination::kCheckmate) {
    rejection.squares = position.checkers() | Bitboard(position.king(position.turn()));
  }
  return rejection;
}

Rejection Explain(const Position& position, const MoveAttempt& attempt, Move last_move) {
  const MoveReadings readings(attempt.text, attempt.letters);
  std::vector<Candidate> candidates;
  const auto is_playable = [](const Candidate& candidate) { return !candidate.move.is_none(); };
  for (const MovePattern& pattern : readings.patterns()) {
    AddCandidates(position, pattern, last_move, candidates);
    if (readings.prefers_first() && std::ranges::any_of(candidates, is_playable)) break;
  }

  Rejection unclear{.reason = candidates.empty() ? Reason::kUnreadable : Reason::kAmbiguous,
                    .text = std::string(attempt.text),
                    .letters = attempt.letters};
  for (const Candidate& candidate : candidates) {
    if (!is_playable(candidate)) continue;
    unclear.squares |= Bitboard(candidate.move.from());
    const std::string san = WriteSan(position, candidate.move, attempt.letters).str();
    if (std::ranges::count(unclear.meanings, san) == 0) unclear.meanings.push_back(san);
  }
  if (candidates.empty() || unclear.meanings.size() > 1) return unclear;

  const Candidate& meant = *std::ranges::max_element(candidates, {}, Likelihood);
  Rejection rejection = meant.rejection.value_or(unclear);
  if (rejection.reason != Reason::kPromotionRequired) return rejection;
  return FindTouchViolation(position, attempt.touched, meant.move).value_or(rejection);
}

Move LastMove(const Game& game) {
  return game.moves().empty() ? Move::None() : game.moves().back();
}

// The side to move must have a legal move.
std::optional<Rejection> FindObstacleToPassing(const Game& game) {
  const Position& position = game.position();
  if (game.ruleset() != Ruleset::kAnalysis) {
    return Rejection{.reason = Reason::kUnreadable, .detail = Detail::kPassOutsideAnalysis};
  }
  if (!position.in_check()) return std::nullopt;
  return Rejection{.reason = Reason::kKingLeftInCheck,
                   .detail = Detail::kPassInCheck,
                   .squares = position.checkers() | Bitboard(position.king(position.turn())),
                   .other = PieceOn(position, position.checkers().First())};
}

}  // namespace

Result<Move, Rejection> JudgeMove(const Game& game, const GameStatus& status,
                                  const MoveAttempt& attempt) {
  const Position& position = game.position();
  if (status.outcome) return GameOver(position, *status.outcome);
  if (attempt.player && attempt.player != position.turn()) {
    return Rejection{.reason = Reason::kNotYourTurn, .turn = position.turn()};
  }
  if (const std::optional<ChessClock> clock = ClockOf(game);
      clock && attempt.elapsed >= clock->UntilFlagFall()) {
    return Rejection{.reason = Reason::kOutOfTime};
  }
  std::optional<Move> move = ReadMove(position, attempt.text, attempt.letters);
  if (!move) {
    if (!IsPass(attempt.text)) return Explain(position, attempt, LastMove(game));
    if (auto obstacle = FindObstacleToPassing(game)) return *obstacle;
    move = Move::None();
  }
  if (auto violation = FindTouchViolation(position, attempt.touched, *move)) return *violation;
  return *move;
}

Result<Move, Rejection> JudgeRecordedMove(const Game& game, std::string_view text) {
  const Position& position = game.position();
  if (const std::optional<Move> move = ReadMove(position, text)) return *move;
  if (!IsPass(text) || CountLegalMoves(position) == 0) {
    return ExplainRejection(position, text, PieceLetters::kEnglish, LastMove(game));
  }
  if (auto obstacle = FindObstacleToPassing(game)) return *obstacle;
  return Move::None();
}

Rejection ExplainRejection(const Position& position, std::string_view text, PieceLetters letters,
                           Move last_move) {
  if (const std::optional<Outcome> outcome = StatusOf(Game(position, Ruleset::kAnalysis)).outcome) {
    return GameOver(position, *outcome);
  }
  return Explain(position, {.text = text, .letters = letters}, last_move);
}

}  // namespace matas
