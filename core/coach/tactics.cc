#include "core/coach/tactics.h"

#include <algorithm>
#include <span>

#include "core/board/attacks.h"
#include "core/board/castling.h"
#include "core/board/legal_moves.h"
#include "core/coach/material.h"
#include "core/coach/principles.h"
#include "core/search/exchange.h"

namespace matas {
namespace {

using Fact = Tip::Fact;

constexpr int kPawn = MaterialValue(Role::kPawn);
// A pawn that falls later in a line is often given up by choice, so it proves nothing.
constexpr int kLeastLaterGain = 2 * kPawn;
constexpr int kLatestWinningPly = 4;
// A longer mate teaches a beginner nothing.
constexpr int kLongestNamedMate = 10;

Bitboard SquaresOf(Move move) { return Bitboard(move.from()) | Bitboard(move.to()); }

bool IsMated(const Line& line) { return (-line.score).is_win(); }

bool EndsInStalemate(Position position, std::span<const Move> line) {
  for (const Move move : line) position = position.Play(move);
  return !position.in_check() && CountLegalMoves(position) == 0;
}

bool WinsAtOnce(const Position& position, std::span<const Move> line) {
  return MaterialGain(position, line.front()) > 0 && LastingGain(position, line, 1) >= kPawn &&
         ExchangeGains(position, line.front(), kPawn);
}

Tip ImmediateWin(const Game& game, Move move) {
  if (!game.position().IsCapture(move)) {
    return {Fact::kPromotes, SquaresOf(move), move.promotion(), move.to()};
  }
  const Square at = move.captured_square();
  Fact fact = JustTakenOn(game, at) ? Fact::kTakesBack : Fact::kWinsByCapture;
  if (move.is_promotion()) fact = Fact::kCapturesAndPromotes;
  return {fact, SquaresOf(move) | Bitboard(at), game.position().RoleAt(at), at};
}

// Where the man on `square`, not a king, stood before its own side's `move`.
Square SquareBefore(Move move, Square square) {
  if (!move.is_castling()) return move.to() == square ? move.from() : square;
  return Castling(move).rook_to() == square ? move.to() : square;
}

// The pieces that the man on `square`, which has just moved, attacks and that cannot ignore it.
Bitboard ForkTargets(const Position& position, Square square) {
  const Color them = position.turn();
  const Piece piece = {Opponent(them), position.RoleAt(square)};
  Bitboard targets;
  for (const Square target : Attacks(piece, square, position.occupied()) & position.pieces(them)) {
    const Role role = position.RoleAt(target);
    if (role == Role::kPawn) continue;
    const bool dearer =
        piece.role != Role::kKing && MaterialValue(role) > MaterialValue(piece.role);
    if (role == Role::kKing || dearer || !position.Attackers(target, them)) {
      targets |= Bitboard(target);
    }
  }
  return targets;
}

std::optional<Tip> FindLaterWin(const Position& start, std::span<const Move> line) {
  const Move first = line.front();
  const int balance = MaterialBalance(start, start.turn());
  Position position = start;
  for (int ply = 0; ply <= kLatestWinningPly && ply < std::ssize(line); ++ply) {
    const Move move = line[ply];
    const Position next = position.Play(move);
    if (ply > 0 && position.turn() == start.turn() && position.IsCapture(move) &&
        MaterialBalance(next, start.turn()) - balance >= kLeastLaterGain &&
        LastingGain(start, line, ply + 1) >= kLeastLaterGain) {
      Square at = move.captured_square();
      for (int reply = ply - 1; reply > 0; reply -= 2) at = SquareBefore(line[reply], at);
      Tip tip = {Fact::kWinsLater, Bitboard(at), start.RoleAt(at), at};
      if (ply == 2 && !first.is_castling() && !first.is_promotion() && move.from() == first.to()) {
        const Bitboard targets = ForkTargets(start.Play(first), first.to());
        if (targets.HasSeveral() && targets.Has(at)) {
          tip = {Fact::kForks, targets | Bitboard(first.to()), tip.other, at, targets};
        }
      }
      return tip;
    }
    position = next;
  }
  return std::nullopt;
}

bool HasMateInOne(const Position& position) {
  return std::ranges::any_of(LegalMoves(position),
                             [&](Move move) { return IsCheckmate(position.Play(move)); });
}

bool CanWinManOn(const Position& position, Square square) {
  return std::ranges::count(WinningCaptures(position), square, &Move::captured_square) > 0;
}

// Where the man on `square` stands after its own side's `move`.
Square SquareAfter(Move move, Square square) {
  if (!move.is_castling()) return move.from() == square ? move.to() : square;
  return move.to() == square ? Castling(move).rook_to() : square;
}

std::optional<Tip> FindManSaved(const Position& position, const Line& line, const Line& threat) {
  const Position passed = position.Pass();
  const Move capture = threat.moves.front();
  if (!passed.IsCapture(capture) || !WinsAtOnce(passed, threat.moves)) return std::nullopt;

  const Move move = line.moves.front();
  const Position after = position.Play(move);
  const Square at = capture.captured_square();
  const Square now_at = SquareAfter(move, at);
  // A check only puts the capture off, unless it also deals with one of the two men.
  const bool put_off = after.in_check() && now_at == at && move.to() != capture.from();
  if (put_off || CanWinManOn(after, now_at) || line.score <= -threat.score ||
      LastingGain(position, line.moves, 1) <= -LastingGain(passed, threat.moves, 1)) {
    return std::nullopt;
  }
  return Tip{now_at == at ? Fact::kProtects : Fact::kRescues,
             Bitboard(at) | Bitboard(capture.from()), position.RoleAt(at), at};
}

}  // namespace

std::optional<Tip> FindMate(const Position& position, const Line& line) {
  if (!line.score.is_win() || line.score.mate_in() > kLongestNamedMate) return std::nullopt;
  const Move move = line.moves.front();
  const Position after = position.Play(move);
  const Square king = position.king(after.turn());
  if (IsCheckmate(after)) {
    return Tip{Fact::kMates, after.checkers() | Bitboard(king), Role::kKing, king};
  }
  return Tip{Fact::kForcesMate, SquaresOf(move) | Bitboard(king), Role::kKing, king};
}

std::optional<Tip> FindMaterialWon(const Game& game, const Line& line) {
  if (IsMated(line) || EndsInStalemate(game.position(), line.moves)) return std::nullopt;
  if (WinsAtOnce(game.position(), line.moves)) return ImmediateWin(game, line.moves.front());
  return FindLaterWin(game.position(), line.moves);
}

std::optional<Tip> FindThreatParried(const Position& position, const Line& line, int depth,
                                     const std::optional<Line>& threat) {
  const Bitboard king(position.king(position.turn()));
  if (position.in_check()) {
    const Square checker = position.checkers().First();
    return Tip{Fact::kEscapesCheck, position.checkers() | king, position.RoleAt(checker), checker};
  }
  if (!threat || IsMated(*threat) || IsMated(line) ||
      HasMateInOne(position.Play(line.moves.front()))) {
    return std::nullopt;
  }
  if (!threat->score.is_mate()) return FindManSaved(position, line, *threat);

  // To say that a longer mate is gone, the search must have gone far enough to meet it.
  const int plies = threat->score.plies_to_mate();
  if (plies > 1 && depth < 2 * plies) return std::nullopt;
  const Move first = threat->moves.front();
  const Move move = line.moves.front();
  // A check only puts the mate off, unless it also takes the man that would begin it.
  if (position.GivesCheck(move) && move.to() != first.from()) return std::nullopt;
  const Square to = Destination(first);
  return Tip{plies == 1 ? Fact::kStopsMateInOne : Fact::kStopsMate,
             Bitboard(first.from()) | Bitboard(to) | king, position.RoleAt(first.from()), to};
}

}  // namespace matas
