#include "core/coach/worsening.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/board/attacks.h"
#include "core/coach/best_line.h"
#include "core/coach/ideas.h"
#include "core/coach/scores.h"
#include "core/tactics/gain.h"

namespace matas {
namespace {

using Detail = Remark::Detail;

// The played move, the answer and the next move.
constexpr size_t kExchangePlies = 3;
// More winning chances than this are not lost by a weak pawn, or by leaving out a good habit.
constexpr double kMostSlightLoss = 12;

bool GivesUpCastling(const Position& position, Move move) {
  const Color us = position.turn();
  return move.from() == position.king(us) && !move.is_castling() &&
         (position.castling_rooks() & position.pieces(us));
}

// A pawn leaves the front of a king on a wing, or the f-pawn that of one in the middle.
bool ExposesKing(const Position& position, Move move) {
  const Color us = position.turn();
  const Square king = position.king(us);
  const bool on_wing = king.file() < 3 || king.file() > 4;
  return position.RoleAt(move.from()) == Role::kPawn && king.rank() == BackRank(us) &&
         KingAttacks(king).Has(move.from()) && position.pieces(Opponent(us), Role::kQueen) &&
         (on_wing ? move.from().file() == king.file() || Distance(move.from(), move.to()) > 1
                  : move.from().file() == 5);
}

// The pawns that share a file with another of their side.
Bitboard DoubledPawns(const Position& position, Color side) {
  Bitboard doubled;
  for (int file = 0; file < 8; ++file) {
    const Bitboard pawns = position.pieces(side, Role::kPawn) & Bitboard::File(file);
    if (pawns.HasSeveral()) doubled |= pawns;
  }
  return doubled;
}

Bitboard NewDoubledPawns(const Position& start, std::span<const Move> line) {
  const Position end = PositionsOf(start, line.first(std::min(line.size(), kExchangePlies))).back();
  const Bitboard before = DoubledPawns(start, start.turn());
  const Bitboard after = DoubledPawns(end, start.turn());
  return after.Count() > before.Count() ? after - before : Bitboard();
}

// The answer attacks a piece, which then has to spend a move.
std::optional<Remark> FindTimeLost(const Position& position, std::span<const Move> line) {
  if (line.size() < kExchangePlies) return std::nullopt;
  const Position after = PlayOrPass(position, line[0]);
  if (after.in_check() || after.IsCapture(line[1])) return std::nullopt;
  const std::optional<Tip> threat = FindNewThreat(after, line[1]);
  if (!threat || threat->fact != Tip::Fact::kAttacks || threat->other.role == Role::kPawn ||
      line[2].from() != threat->other.square) {
    return std::nullopt;
  }
  return Remark{.kind = RemarkKind::kWorsensPosition,
                .squares = SquaresOf(line[1]) | Bitboard(threat->other.square),
                .detail = Detail::kAllowsAttack,
                .man = {after.RoleAt(line[1].from()), Destination(line[1])},
                .target = threat->other};
}

// That a move costs something is no reason to have played it, and some facts are true of many
// moves.
bool IsReasonToPlay(const Tip& idea) {
  using enum Tip::Fact;
  constexpr std::array kNoReasons = {kSacrifices, kGivesUp,   kTakesInTurn, kChecks,
                                     kMakesWay,   kNearsKing, kGainsSpace};
  return std::ranges::count(kNoReasons, idea.fact) == 0;
}

// Not what the played move does too.
std::optional<Tip> FindIdeaWorthPlaying(const Position& position, const Comparison& comparison) {
  const bool passes = comparison.played.moves.front().is_none();
  const std::vector<Tip> shared =
      passes ? std::vector<Tip>() : FindIdeas(position, comparison.played);
  for (const Tip& idea : FindIdeas(position, comparison.best)) {
    if (IsReasonToPlay(idea) && std::ranges::count(shared, idea.fact, &Tip::fact) == 0) return idea;
  }
  return std::nullopt;
}

Remark DescribeAnswer(const Position& after, Move answer) {
  Remark remark = {RemarkKind::kWorsensPosition, SquaresOf(answer), Detail::kAllowsAnswer};
  const std::optional<Tip> threat = FindNewThreat(after, answer);
  if (threat && threat->fact == Tip::Fact::kThreatensMate) {
    remark.detail = Detail::kAllowsMateThreat;
    remark.squares |= threat->squares;
  } else if (const std::optional<Pattern> pin = FindNewPin(after, answer)) {
    remark.detail = Detail::kAllowsPin;
    remark.target = pin->target;
    remark.man = *pin->other;
    remark.squares |= Bitboard(remark.target.square) | Bitboard(remark.man.square);
  } else if (threat) {
    remark.detail = Detail::kAllowsThreat;
    remark.target = threat->other;
    remark.squares |= Bitboard(remark.target.square);
  }
  return remark;
}

// An answer that the move forces is no feat of the opponent's, so the move itself is named.
std::optional<Remark> FindForcingMove(const Position& position, Move move, Move answer) {
  if (move.is_none()) return std::nullopt;
  const Position after = position.Play(move);
  const std::optional<Role> taken = position.Captured(move);
  const Man moved = ManOn(after, Destination(move));
  if (taken && !move.is_promotion() && answer.to() == move.to() &&
      MaterialValue(*taken) == MaterialValue(moved.role)) {
    return Remark{.kind = RemarkKind::kWorsensPosition,
                  .squares = SquaresOf(answer),
                  .detail = Detail::kPoorTrade,
                  .man = moved,
                  .target = {*taken, move.captured_square()}};
  }
  if (!after.in_check() || after.IsCapture(answer)) return std::nullopt;
  return Remark{RemarkKind::kWorsensPosition, SquaresOf(answer), Detail::kEmptyCheck};
}

}  // namespace

Detail ChangeOfResult(const Position& position, const Comparison& comparison) {
  const Score draw(0);
  const Score best = comparison.best.score;
  const Score played = comparison.played.score;
  if (!IsKnownEnding(position)) {
    const bool was_won = best >= Centipawns(350);
    return was_won && played == draw && comparison.after_is_exact ? Detail::kWinToDraw
                                                                  : Detail::kNone;
  }
  if (best > draw && played <= draw)
    return played == draw ? Detail::kWinToDraw : Detail::kWinToLoss;
  return best == draw && played < draw ? Detail::kDrawToLoss : Detail::kNone;
}

Remark DescribeWorsening(const Position& position, const Comparison& comparison) {
  const auto remark = [](Detail detail, Bitboard squares) {
    return Remark{RemarkKind::kWorsensPosition, squares, detail};
  };
  const Move move = comparison.played.moves.front();
  const Move best = comparison.best.moves.front();
  if (const Detail change = ChangeOfResult(position, comparison); change != Detail::kNone) {
    return remark(change, SquaresOf(best));
  }
  if (!move.is_none()) {
    const Bitboard king(position.king(position.turn()));
    if (GivesUpCastling(position, move) && !GivesUpCastling(position, best)) {
      return remark(Detail::kGivesUpCastling, SquaresOf(move));
    }
    if (ExposesKing(position, move) && !ExposesKing(position, best)) {
      return remark(Detail::kExposesKing, SquaresOf(move) | king);
    }
  }
  if (std::optional<Remark> time_lost = FindTimeLost(position, comparison.played.moves)) {
    return *time_lost;
  }
  const std::vector<Move>& line = comparison.played.moves;
  if (CappedWinPercent(comparison.best.score) - CappedWinPercent(comparison.played.score) <=
      kMostSlightLoss) {
    if (std::optional<Tip> idea = FindIdeaWorthPlaying(position, comparison)) {
      Remark missed = remark(Detail::kMissesIdea, SquaresOf(best) | idea->squares);
      missed.idea = std::move(idea);
      return missed;
    }
    if (const Bitboard doubled = NewDoubledPawns(position, line);
        doubled && !NewDoubledPawns(position, comparison.best.moves)) {
      return remark(Detail::kDoublesPawns, doubled);
    }
  }
  if (line.size() < 2) return remark(Detail::kNone, SquaresOf(best));
  if (std::optional<Remark> forcing = FindForcingMove(position, move, line[1])) return *forcing;
  return DescribeAnswer(PlayOrPass(position, move), line[1]);
}

}  // namespace matas
