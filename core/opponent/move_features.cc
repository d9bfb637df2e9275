#include "core/opponent/move_features.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "core/board/attacks.h"
#include "core/board/legal_moves.h"
#include "core/board/pawns.h"
#include "core/search/exchange.h"

namespace matas::opponent {
namespace {

// A move, with what several groups of features need to know about it.
struct Candidate {
  Candidate(const PlayerView& view, Move played)
      : move(played),
        from(move.from()),
        to(Destination(move)),
        role(view.position.RoleAt(from)),
        captured(view.position.Captured(move)),
        safe(ExchangeGains(view.position, move, 0)),
        after(view.position.Play(move)),
        then(after, view.us),
        old_attacks(Attacks({view.us, role}, from, view.position.occupied())),
        attacks(Attacks({view.us, after.RoleAt(to)}, to, after.occupied())) {}

  Move move;
  Square from;
  Square to;
  Role role;
  std::optional<Role> captured;
  bool safe;
  Position after;
  Threats then;
  Bitboard old_attacks;
  Bitboard attacks;
};

// The most valuable man on the squares, counting the king as such.
std::optional<Role> Greatest(const Position& position, Bitboard squares) {
  std::optional<Role> greatest;
  for (const Square square : (squares & position.occupied())) {
    greatest = std::max(greatest, std::optional(position.RoleAt(square)));
  }
  return greatest;
}

int Advance(Move move, Color mover) {
  return move.to().SeenBy(mover).rank() - move.from().SeenBy(mover).rank();
}

Category Exchange(const Position& position, const Candidate& c) {
  const auto gains = [&](int least) { return ExchangeGains(position, c.move, least); };
  if (!c.safe) return UpTo(6, gains(-100) ? 2 : gains(-300) ? 1 : 0);
  return UpTo(6, !gains(100) ? 3 : !gains(200) ? 4 : !gains(400) ? 5 : 6);
}

void AddSquares(const PlayerView& view, const Candidate& c, MoveFeatures& list) {
  const Category mover = Of(c.move.is_castling() ? std::nullopt : std::optional(c.role));
  list.Add(mover, Of(c.to.SeenBy(view.us)));
  list.Add(mover, Of(c.from.SeenBy(view.us)));
  list.Add(Of(c.role), UpTo(4, std::abs(c.to.file() - c.from.file())),
           Within(-4, Advance(c.move, view.us), 4));
}

void AddSafety(const PlayerView& view, const Candidate& c, MoveFeatures& list) {
  const Threats& now = view.now;
  const int promotion = !c.move.is_promotion() ? 0 : c.move.promotion() == Role::kQueen ? 1 : 2;
  list.Add(Of(c.role), Of(c.captured), Exchange(view.position, c));
  list.Add(UpTo(2, promotion), Flag(c.safe), Flag(c.move.is_en_passant()));
  list.Add(Of(c.role), Of(c.then.their_attacks.Cheapest(c.to)),
           UpTo(2, c.then.our_attacks.Count(c.to)), Flag(c.then.their_attacks.twice.Has(c.to)));
  list.Add(Of(c.role), Of(now.their_attacks.Cheapest(c.from)),
           Flag(now.our_attacks.all.Has(c.from)), Flag(now.ours_en_prise.men.Has(c.from)),
           Flag(c.safe));
  list.Add(Material(now.ours_en_prise.worst_loss), Material(c.then.ours_en_prise.worst_loss),
           Any(c.then.ours_en_prise.men - now.ours_en_prise.men - Bitboard(c.to)),
           Any(now.ours_en_prise.men - c.then.ours_en_prise.men), Flag(c.captured.has_value()));
  list.Add(Flag(now.their_checks.mate), Flag(c.then.their_checks.mate),
           UpTo(2, now.their_checks.count), UpTo(2, c.then.their_checks.count));
  list.Add(Of(c.role), Flag(now.ours_pinned.Has(c.from)), Flag(c.then.ours_pinned.Has(c.to)),
           Within(-1, c.then.ours_pinned.Count() - now.ours_pinned.Count(), 1));
  const Bitboard attacked = (c.after.pieces(view.us) & c.then.their_attacks.all) -
                            c.after.pieces(Role::kKing) - Bitboard(c.to);
  list.Add(Of(Greatest(c.after, (c.attacks - c.old_attacks) & attacked)),
           Of(Greatest(c.after, (c.old_attacks - c.attacks) & attacked)));
}

void AddThreats(const PlayerView& view, const Candidate& c, MoveFeatures& list) {
  const Threats& now = view.now;
  const Bitboard enemies = c.after.pieces(Opponent(view.us));
  const Bitboard targets = c.attacks & enemies;
  const Bitboard threatened = c.then.theirs_en_prise.men - now.theirs_en_prise.men;
  const bool check = c.after.in_check();
  list.Add(Of(c.role), Of(Greatest(c.after, targets - c.old_attacks)), UpTo(2, targets.Count() - 1),
           Flag(c.safe));
  list.Add(Of(Greatest(c.after, threatened)), Flag(threatened.HasSeveral()),
           Any(threatened - c.attacks), Flag(check), Flag(c.safe));
  list.Add(Material(now.theirs_en_prise.worst_loss), Material(c.then.theirs_en_prise.worst_loss),
           Flag(c.captured.has_value()), Any(targets & c.then.our_attacks.twice));
  list.Add(Flag(now.our_checks.mate), Flag(c.then.our_checks.mate),
           Within(-1, c.then.our_checks.count - now.our_checks.count, 2), Flag(c.safe));

  const bool may_be_stalemate = enemies.Count() <= 6;
  const int replies = check || may_be_stalemate ? CountLegalMoves(c.after) : MoveList::kCapacity;
  list.Add(Flag(check), Any(c.after.checkers() - Bitboard(c.to)), Steps<1, 2, 3, 5>(replies),
           Flag(c.safe));

  // Pins and skewers.
  const Bitboard behind =
      (Attacks({view.us, c.role}, c.to, c.after.occupied() - targets) - c.attacks) & enemies;
  const std::optional<Role> rear = Greatest(c.after, behind);
  const Bitboard line = rear ? Between(c.to, (behind & c.after.pieces(*rear)).First()) : Bitboard();
  list.Add(Of(rear), Of(Greatest(c.after, line)), Flag(c.role == Role::kQueen));
  list.Add(Of(Greatest(view.position, c.old_attacks & view.position.pieces(Opponent(view.us)))),
           Of(c.role), Flag(c.captured.has_value()));
}

void AddPlacement(const PlayerView& view, const Candidate& c, MoveFeatures& list) {
  const Color them = Opponent(view.us);
  for (const Color owner : {view.us, them}) {
    const Square king = view.position.king(owner);
    list.Add(Of(c.role), Within(1, Distance(c.to, king), 6),
             Within(-1, Distance(c.to, king) - Distance(c.from, king), 1));
  }
  const Bitboard zone = KingAttacks(c.after.king(them));
  const auto flights = [&](const Threats& outlook) {
    return (zone - c.after.pieces(them) - outlook.our_attacks.all).Count();
  };
  list.Add(Of(c.role), UpTo(2, (c.attacks & zone).Count()),
           Any(c.attacks & zone & c.then.our_attacks.twice),
           Within(-1, flights(c.then) - flights(view.now), 1));

  const Bitboard closed =
      c.after.pieces(view.us) | c.then.their_attacks.by_role[Index(Role::kPawn)];
  list.Add(Of(c.role), Steps<2, 4, 6, 9>((c.old_attacks - closed).Count()),
           Steps<2, 4, 6, 9>((c.attacks - closed).Count()));
  const int others_before = (view.now.our_attacks.all - c.old_attacks - c.attacks).Count();
  const int others_after = (c.then.our_attacks.all - c.old_attacks - c.attacks).Count();
  list.Add(Of(c.role), Steps<-2, 0, 1, 3>(others_after - others_before));

  const Bitboard front = Bitboard(c.to).Shifted(Forward(view.us));
  list.Add(Of(c.role), Of(Greatest(c.after, front)), Any(front & c.after.pieces(them)));
}

void AddPawnStructure(const PlayerView& view, const Candidate& c, MoveFeatures& list) {
  const Color them = Opponent(view.us);
  const Bitboard ours = c.after.pieces(view.us, Role::kPawn) - Bitboard(c.to);
  const Bitboard theirs = c.after.pieces(them, Role::kPawn);
  const Bitboard file = Bitboard::File(c.to.file());
  list.Add(Of(c.role), Any(file & ours), Any(file & theirs),
           Any(Bitboard::File(c.from.file()) & ours), Any(Beside(Ahead(view.us, c.to)) & theirs),
           Any(PawnAttacks(them, c.to) & ours));
  const bool passed = c.role == Role::kPawn && IsPassed(c.after, c.to, view.us);
  list.Add(UpTo(7, passed ? c.to.SeenBy(view.us).rank() : 0), Flag(c.safe),
           Flag(c.role == Role::kPawn && (Beside(Bitboard(c.to)) & ours)));

  // The race against the enemy's furthest pawn, and the hunt for the nearest.
  int rank = 0;
  bool stops = false;
  if (theirs) {
    const Square runner = them == Color::kWhite ? theirs.Last() : theirs.First();
    rank = IsPassed(c.after, runner, them) ? runner.SeenBy(them).rank() : 0;
    stops =
        static_cast<bool>((c.attacks | Bitboard(c.to)) & (Ahead(them, runner) | Bitboard(runner)));
  }
  list.Add(Of(c.role), Within(3, rank, 6), Flag(stops));
  const auto nearest = [&](Square from) {
    int distance = 7;
    for (const Square pawn : theirs) distance = std::min(distance, Distance(from, pawn));
    return distance;
  };
  const bool king = c.role == Role::kKing;
  list.Add(UpTo(4, king ? nearest(c.to) : 0),
           Within(-1, king ? nearest(c.to) - nearest(c.from) : 0, 1));
}

// People look where the last move was, follow up their own, and go on missing what they missed.
void AddHistory(const PlayerView& view, const Candidate& c, MoveFeatures& list) {
  const PastMove& theirs = view.their_last();
  const PastMove& ours = view.our_last();
  const Category captures = Flag(c.captured.has_value());
  const auto distance = [](Square square, Bitboard past) {
    return UpTo(5, past ? Distance(square, past.First()) : 7);
  };
  list.Add(distance(c.to, theirs.to), distance(c.from, theirs.to),
           Flag(theirs.captured.has_value()), Any(c.attacks & theirs.to));
  list.Add(distance(c.to, ours.to), distance(c.from, ours.to), Flag(ours.captured.has_value()));

  const Bitboard path = Between(c.from, c.move.to()) | Bitboard(c.to);
  list.Add(Of(c.role), Flag(ours.to.Has(c.from)), Any(path & ours.from), Any(path & theirs.from),
           Flag(view.recent[3].to.Has(c.from)), Any(path & view.recent[3].from));

  const Bitboard new_dangers =
      view.now.ours_en_prise.men - view.before_their_move.ours_en_prise.men;
  const Bitboard last_attacks = theirs.role ? Attacks({Opponent(view.us), *theirs.role},
                                                      theirs.to.First(), view.position.occupied())
                                            : Bitboard();
  const Bitboard parried = view.now.ours_en_prise.men - c.then.ours_en_prise.men;
  list.Add(Of(Greatest(view.position, parried)), Any(parried & new_dangers),
           Any(parried & last_attacks), Flag(last_attacks.Has(c.from)), Flag(c.safe));

  const Position& earlier = ours.before;
  const bool was_possible = ours.role && IsLegal(earlier, c.move) &&
                            earlier.RoleAt(c.from) == c.role &&
                            earlier.Captured(c.move) == c.captured;
  const bool was_safe = was_possible && ExchangeGains(earlier, c.move, 0);
  list.Add(UpTo(2, was_safe       ? 2
                   : was_possible ? 1
                                  : 0),
           Of(c.captured), Flag(c.safe), Flag(c.after.in_check()), Flag(ours.captured.has_value()));
  list.Add(captures, Flag(view.before_our_move.theirs_en_prise.men.Has(c.to)),
           Flag(view.before_their_move.theirs_en_prise.men.Has(c.to)),
           Flag(view.before_our_move.our_attacks.all.Has(c.to)),
           UpTo(2, view.before_their_move.our_attacks.Count(c.to) -
                       view.before_our_move.our_attacks.Count(c.to) + 1),
           Flag(view.before_our_move.ours_en_prise.men.Has(c.from)),
           Flag(view.before_their_move.their_attacks.all.Has(c.to)));
}

void AddValues(const PlayerView& view, const Candidate& c, const MoveValues& values,
               const MoveValue& value, MoveFeatures& list) {
  const auto better = std::ranges::count_if(
      values.moves, [&](const MoveValue& other) { return other.settled > value.settled; });
  list.Add(CentipawnBucket(value.settled - values.best), Flag(c.safe));
  list.Add(CentipawnBucket(value.settled - values.standing));
  list.Add(CentipawnBucket(value.at_once - values.standing), Flag(c.captured.has_value()));
  list.Add(Steps<1, 2, 3, 4, 6, 9, 13, 20>(static_cast<int>(better)));
  const auto repeats = std::ranges::count(view.game.recent_hashes(), c.after.hash());
  list.Add(UpTo(2, static_cast<int>(repeats)), Steps<-150, 150>(values.best));

  // A long or backward reply is easily missed.
  const Move reply = value.reply;
  const bool punished = !reply.is_none() && value.at_once - value.settled >= 100;
  list.Add(Of(punished ? std::optional(c.after.RoleAt(reply.from())) : std::nullopt),
           Steps<2, 3, 5>(punished ? Distance(reply.from(), reply.to()) : 0),
           Within(-1, punished ? Advance(reply, Opponent(view.us)) : 0, 1),
           Flag(punished && reply.to() == c.to));
}

}  // namespace

MoveFeatures FeaturesOfMove(const PlayerView& view, const MoveValues& values,
                            const MoveValue& value) {
  const Candidate candidate(view, value.move);
  MoveFeatures list;
  list.value = value;
  AddSquares(view, candidate, list);
  AddSafety(view, candidate, list);
  AddThreats(view, candidate, list);
  AddPlacement(view, candidate, list);
  AddPawnStructure(view, candidate, list);
  AddHistory(view, candidate, list);
  AddValues(view, candidate, values, value, list);
  return list;
}

}  // namespace matas::opponent
