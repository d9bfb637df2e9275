#include "core/tactics/patterns.h"

#include <algorithm>
#include <optional>

#include "core/board/attacks.h"
#include "core/board/legal_moves.h"
#include "core/tactics/gain.h"

namespace matas {
namespace {

using Found = std::optional<Pattern>;

// What a man is worth to the side that would lose it.
int Worth(Role role) { return role == Role::kKing ? 100 * kPawnValue : MaterialValue(role); }

// One of the winner's moves, and the rest of the line.
struct Step {
  Move move() const { return line[ply]; }
  const Position& before() const { return positions[ply]; }
  const Position& after() const { return positions[ply + 1]; }
  Color us() const { return before().turn(); }
  Color them() const { return after().turn(); }
  Man moved() const { return ManOn(after(), Destination(move())); }
  bool has_next() const { return ply + 2 < std::ssize(line); }
  Move reply() const { return line[ply + 1]; }
  Move next() const { return line[ply + 2]; }

  // Whether the winner's next move takes the man that stands on `square` now, wherever it goes.
  bool Falls(Square square) const {
    return has_next() && positions[ply + 2].IsCapture(next()) &&
           next().captured_square() == SquareAfter(reply(), square);
  }

  std::span<const Move> line;
  std::span<const Position> positions;
  int ply;
};

Bitboard AttacksFrom(const Position& position, Square square) {
  return Attacks(*position.PieceAt(square), square, position.occupied());
}

// Whether the man on `target` cannot ignore an attack by `attacker`.
bool MustAnswer(const Position& position, Square target, Role attacker) {
  const auto [owner, role] = *position.PieceAt(target);
  return Worth(role) > Worth(attacker) || !position.Attackers(target, owner);
}

// A slider, the enemy that it attacks, and the enemy behind that.
struct Alignment {
  Man slider;
  Man front;
  Man behind;
};

std::vector<Alignment> AlignmentsOf(const Position& position, Color side) {
  std::vector<Alignment> found;
  const Bitboard enemies = position.pieces(Opponent(side));
  for (const Square slider :
       position.pieces(side) & (position.diagonal_sliders() | position.straight_sliders())) {
    const Bitboard attacked = AttacksFrom(position, slider);
    for (const Square front : attacked& enemies) {
      const Bitboard through =
          Attacks(*position.PieceAt(slider), slider, position.occupied() - Bitboard(front));
      for (const Square behind : (through - attacked) & enemies) {
        found.push_back({ManOn(position, slider), ManOn(position, front), ManOn(position, behind)});
      }
    }
  }
  return found;
}

Found HangingPiece(const Step& step) {
  const Move move = step.move();
  if (step.ply > 1 || !(Pieces(step.before()) & step.before().pieces(step.them())).Has(move.to()) ||
      step.after().Attackers(move.to(), step.them())) {
    return std::nullopt;
  }
  return Pattern{Motif::kHangingPiece, step.ply, ManOn(step.before(), move.from()),
                 ManOn(step.before(), move.to())};
}

Found Fork(const Step& step) {
  const Position& position = step.after();
  const Man forker = step.moved();
  std::vector<Man> targets;
  for (const Square square : AttacksFrom(position, forker.square) & position.pieces(step.them())) {
    if (position.RoleAt(square) != Role::kPawn && MustAnswer(position, square, forker.role)) {
      targets.push_back(ManOn(position, square));
    }
  }
  if (targets.size() < 2 || CanWinManOn(position, forker.square)) return std::nullopt;
  std::ranges::stable_sort(targets, std::ranges::greater(),
                           [](Man man) { return Worth(man.role); });
  const auto victim = std::ranges::find_if(targets, [&](Man man) {
    return step.Falls(man.square) &&
           (step.next().to() != forker.square || Worth(man.role) > Worth(forker.role));
  });
  if (victim == targets.end()) return std::nullopt;
  return Pattern{Motif::kFork, step.ply, forker, targets[0],
                 victim == targets.begin() ? targets[1] : *victim};
}

// Whether a man that is pinned to its king would otherwise take the man that has just moved.
bool PinShields(const Step& step, const Alignment& pin) {
  const Square landed = step.moved().square;
  return pin.behind.role == Role::kKing && landed != pin.slider.square &&
         AttacksFrom(step.after(), pin.front.square).Has(landed) &&
         !Between(pin.slider.square, pin.behind.square).Has(landed) &&
         (Worth(step.moved().role) > Worth(pin.front.role) ||
          !step.after().Attackers(landed, step.us()));
}

// Whether the pinned man is lost because it cannot leave, or the man behind because it does.
bool PinWins(const Step& step, const Alignment& pin) {
  if (!step.has_next()) return false;
  const bool uncovers = step.reply().from() == pin.front.square &&
                        step.next().from() == pin.slider.square && step.Falls(pin.behind.square);
  // It takes back, and finds that it could not afford to.
  if (uncovers && step.reply().to() == step.moved().square) return true;
  if (step.after().in_check()) return false;
  if (pin.behind.role != Role::kKing &&
      !MustAnswer(step.after(), pin.behind.square, pin.slider.role)) {
    return false;
  }
  // The move must make the pin, or attack the pinned man once more.
  if (!AttacksFrom(step.after(), step.moved().square).Has(pin.front.square)) return false;
  return uncovers || step.Falls(pin.front.square);
}

Found Pin(const Step& step) {
  for (const Alignment& pin : AlignmentsOf(step.after(), step.us())) {
    if (Worth(pin.behind.role) > Worth(pin.front.role) &&
        (PinShields(step, pin) || PinWins(step, pin))) {
      return Pattern{Motif::kPin, step.ply, pin.slider, pin.front, pin.behind};
    }
  }
  return std::nullopt;
}

Found Skewer(const Step& step) {
  if (!step.has_next()) return std::nullopt;
  for (const auto& [slider, front, behind] : AlignmentsOf(step.after(), step.us())) {
    if (Worth(front.role) >= Worth(behind.role) && step.reply().from() == front.square &&
        step.next().from() == slider.square && step.Falls(behind.square) &&
        MustAnswer(step.after(), front.square, slider.role)) {
      return Pattern{Motif::kSkewer, step.ply, slider, front, behind};
    }
  }
  return std::nullopt;
}

Found DiscoveredAttack(const Step& step) {
  const Position& position = step.after();
  if (step.move().is_castling() || position.checkers().HasSeveral()) return std::nullopt;
  const Bitboard sliders = position.diagonal_sliders() | position.straight_sliders();
  for (const Square slider : (position.pieces(step.us()) & sliders) - Bitboard(step.move().to())) {
    const Bitboard uncovered = AttacksFrom(position, slider) - AttacksFrom(step.before(), slider);
    for (const Square target : uncovered& position.pieces(step.them())) {
      if (position.RoleAt(target) == Role::kKing ||
          (position.RoleAt(target) != Role::kPawn && step.Falls(target) &&
           step.next().to() != step.move().to())) {
        return Pattern{Motif::kDiscoveredAttack, step.ply, ManOn(position, slider),
                       ManOn(position, target), step.moved()};
      }
    }
  }
  return std::nullopt;
}

Found DoubleCheck(const Step& step) {
  const Position& position = step.after();
  if (!position.checkers().HasSeveral()) return std::nullopt;
  return Pattern{Motif::kDoubleCheck, step.ply, ManOn(position, position.checkers().First()),
                 ManOn(position, position.king(step.them())),
                 ManOn(position, position.checkers().Last())};
}

// The piece on `square` is its owner's to move.
bool HasNoWayOut(const Position& position, Square square) {
  return std::ranges::all_of(LegalMoves(position), [&](Move move) {
    if (move.from() != square) return true;
    return MaterialGain(position, move) < MaterialValue(position.RoleAt(square)) &&
           CanWinManOn(position.Play(move), move.to());
  });
}

Found TrappedPiece(const Step& step) {
  const Position& position = step.after();
  if (position.in_check() || !step.has_next()) return std::nullopt;
  Bitboard pinned;
  for (const Alignment& pin : AlignmentsOf(position, step.us())) {
    if (pin.behind.role == Role::kKing) pinned |= Bitboard(pin.front.square);
  }
  for (const Move capture : WinningCaptures(position.Pass())) {
    const Square square = capture.to();
    if ((Pieces(position) - pinned).Has(square) && step.Falls(square) &&
        HasNoWayOut(position, square)) {
      return Pattern{Motif::kTrappedPiece, step.ply, ManOn(position, capture.from()),
                     ManOn(position, square)};
    }
  }
  return std::nullopt;
}

Found RemovesDefender(const Step& step) {
  const Square defender = step.move().to();
  if (!step.has_next() || !step.before().pieces(step.them()).Has(defender)) return std::nullopt;
  const Square square = step.next().to();
  const Position& last = step.positions[step.ply + 3];
  if (!(AttacksFrom(step.before(), defender) & step.before().pieces(step.them())).Has(square) ||
      step.reply().from() == square || last.Attackers(square, step.them()) ||
      step.next().from() == defender) {
    return std::nullopt;
  }
  return Pattern{Motif::kRemovesDefender, step.ply, step.moved(), ManOn(step.before(), defender),
                 ManOn(step.before(), square)};
}

Found MatingPattern(const Step& step) {
  const Position& position = step.after();
  if (!IsCheckmate(position)) return std::nullopt;
  const Man king = ManOn(position, position.king(step.them()));
  const Bitboard open = KingAttacks(king.square) - position.pieces(step.them());
  if (const Bitboard knights = position.checkers() & position.pieces(Role::kKnight);
      knights && !open) {
    return Pattern{Motif::kSmotheredMate, step.ply, ManOn(position, knights.First()), king};
  }
  const Bitboard back_rank = Bitboard::Rank(BackRank(step.them()));
  if (const Bitboard checkers = position.checkers() & back_rank;
      checkers && back_rank.Has(king.square) && !(open - back_rank)) {
    return Pattern{Motif::kBackRankMate, step.ply, ManOn(position, checkers.First()), king};
  }
  return std::nullopt;
}

Found Promotion(const Step& step) {
  if (!step.move().is_promotion()) return std::nullopt;
  return Pattern{Motif::kPromotion, step.ply, {Role::kPawn, step.move().from()}, step.moved()};
}

}  // namespace

std::vector<Pattern> FindPatterns(const Position& start, std::span<const Move> line, Color winner) {
  const std::vector<Position> positions = PositionsOf(start, line);
  std::vector<Pattern> patterns;
  for (int ply = start.turn() == winner ? 0 : 1; ply < std::ssize(line); ply += 2) {
    // Of one move's patterns, the one that explains it best comes first.
    for (const auto find : {MatingPattern, DoubleCheck, Fork, Skewer, DiscoveredAttack, Pin,
                            TrappedPiece, RemovesDefender, Promotion, HangingPiece}) {
      if (const Found pattern = find({line, positions, ply})) patterns.push_back(*pattern);
    }
  }
  return patterns;
}

std::optional<Pattern> FindNewPin(const Position& position, Move move) {
  const Position after = position.Play(move);
  for (const auto& [slider, front, behind] : AlignmentsOf(after, position.turn())) {
    if (slider.square == Destination(move) && front.role != Role::kPawn &&
        Worth(behind.role) >
            std::max({Worth(front.role), Worth(slider.role), Worth(Role::kRook)}) &&
        !CanWinManOn(after, slider.square)) {
      return Pattern{Motif::kPin, 0, slider, front, behind};
    }
  }
  return std::nullopt;
}

}  // namespace matas
