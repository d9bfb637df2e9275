#include "core/coach/ideas.h"

#include <algorithm>

#include "core/board/legal_moves.h"
#include "core/coach/activity.h"
#include "core/coach/best_line.h"
#include "core/coach/principles.h"
#include "core/coach/scores.h"
#include "core/tactics/gain.h"

namespace matas {
namespace {

using Fact = Tip::Fact;

// With a worse score than this, giving material up is no sacrifice but the lesser evil.
constexpr Score kLeastForSacrifice = Centipawns(-50);

std::optional<Move> FindMateInOne(const Position& position) {
  for (const Move move : LegalMoves(position)) {
    if (position.GivesCheck(move) && IsCheckmate(position.Play(move))) return move;
  }
  return std::nullopt;
}

// A piece that the move sets against its like, or one of the same worth.
std::optional<Tip> FindTradeOffer(const Position& position, Move move) {
  const Role role = position.RoleAt(move.from());
  if (role == Role::kPawn || role == Role::kKing) return std::nullopt;
  const Position after = position.Play(move);
  for (const Move reply : LegalMoves(after)) {
    if (reply.to() == move.to() &&
        MaterialValue(after.RoleAt(reply.from())) == MaterialValue(role) &&
        position.Attackers(reply.from(), position.turn()) !=
            after.Attackers(reply.from(), position.turn())) {
      return Tip{Fact::kOffersTrade, Bitboard(move.to()) | Bitboard(reply.from()),
                 ManOn(after, reply.from())};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Tip> FindExchange(const Position& position, const Line& line) {
  const Move move = line.moves.front();
  const bool captures = position.IsCapture(move);
  // A trade that costs a pawn on the way does not give the piece up.
  if (!captures && !OffersMaterial(position, move, 2 * kPawnValue)) {
    if (std::optional<Tip> offer = FindTradeOffer(position, move)) return offer;
  }
  if (OffersMaterial(position, move, kPawnValue)) {
    const bool is_taken = line.moves.size() > 1 && line.moves[1].to() == move.to();
    if (!captures && !is_taken) return std::nullopt;
    // It may all come back within a few moves.
    if (!line.score.is_win() && is_taken && NetGain(position, line.moves) >= 0 && captures) {
      return Tip{Fact::kTakesInTurn, SquaresOf(move), ManOn(position, move.captured_square())};
    }
    return Tip{line.score >= kLeastForSacrifice ? Fact::kSacrifices : Fact::kGivesUp,
               SquaresOf(move)};
  }
  if (!captures) return std::nullopt;
  const Man taken = ManOn(position, move.captured_square());
  const bool even = MaterialValue(taken.role) == MaterialValue(position.RoleAt(move.from())) &&
                    !ExchangeGains(position, move, 1);
  return Tip{even ? Fact::kTrades : Fact::kTakesInTurn, SquaresOf(move), taken};
}

std::optional<Tip> FindNewThreat(const Position& position, Move move) {
  const Position after = position.Play(move);
  if (after.in_check() || CanWinManOn(after, Destination(move))) return std::nullopt;
  const Position again = after.Pass();
  if (const std::optional<Move> mate = FindMateInOne(again)) {
    return Tip{Fact::kThreatensMate,
               SquaresOf(*mate) | Bitboard(after.king(after.turn())),
               {again.RoleAt(mate->from()), Destination(*mate)}};
  }
  std::vector<Move> captures = WinningCaptures(again);
  std::erase_if(captures, [&](Move capture) {
    return IsLegal(position, capture) || CanWinManOn(position, capture.to());
  });
  if (captures.empty()) return std::nullopt;
  const Move dearest =
      std::ranges::max(captures, {}, [&](Move capture) { return MaterialGain(again, capture); });
  return Tip{Fact::kAttacks, SquaresOf(dearest), ManOn(again, dearest.to())};
}

std::vector<Tip> FindIdeas(const Position& position, const Line& line) {
  const Move move = line.moves.front();
  std::vector<Tip> tips;
  const auto add = [&](const std::optional<Tip>& tip) {
    if (tip) tips.push_back(*tip);
  };
  add(FindExchange(position, line));
  // A man that is about to be taken back controls nothing.
  if (!tips.empty() && tips.front().fact != Fact::kOffersTrade) return tips;
  if (tips.empty()) add(FindNewThreat(position, move));
  add(FindDevelopment(position, move));
  add(FindCenterControl(position, move));
  add(FindKingSafety(position, move));
  if (tips.empty() || KindOf(tips.back().fact) == TipKind::kThreaten) {
    add(FindActivity(position, move));
  }
  if (position.GivesCheck(move)) {
    const Square king = position.king(Opponent(position.turn()));
    tips.insert(tips.begin(),
                {Fact::kChecks, SquaresOf(move) | Bitboard(king), {Role::kKing, king}});
  }
  return tips;
}

}  // namespace matas
