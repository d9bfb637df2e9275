#include "service/text/coach/describe_tactic.h"

#include <optional>
#include <string_view>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/board/piece_values.h"
#include "core/notation/write_move.h"
#include "service/text/coach_sentence.h"
#include "service/text/say.h"

namespace matas {
namespace {

using enum CoachSentence;

// Plies that a beginner cannot be expected to follow.
constexpr int kLongLine = 4;

bool BuysQueenCheaply(const Gain& gain) {
  int price = 0;
  for (const Role role : gain.given) price += MaterialValue(role);
  return gain.won == std::vector{Role::kQueen} && price > 0 && price < MaterialValue(Role::kQueen);
}

CoachSentence ClauseFor(const Pattern& pattern) {
  switch (pattern.motif) {
    case Motif::kHangingPiece:
      return kHowTakesUndefended;
    case Motif::kFork:
      return pattern.target.role == pattern.other->role ? kHowForksTwins : kHowForks;
    case Motif::kPin:
      return kHowPins;
    case Motif::kSkewer:
      return kHowSkewers;
    case Motif::kDiscoveredAttack:
      return kHowUncovers;
    case Motif::kDoubleCheck:
      return kHowChecksTwice;
    case Motif::kTrappedPiece:
      return kHowTraps;
    case Motif::kRemovesDefender:
      return kHowRemovesDefender;
    case Motif::kBackRankMate:
      return kHowMatesOnBackRank;
    case Motif::kSmotheredMate:
      return kHowSmothers;
    case Motif::kPromotion:
      return kHowPromotes;
  }
  __builtin_unreachable();
}

class TacticWriter {
 public:
  TacticWriter(const Tactic& tactic, Winner winner, Voice voice)
      : tactic_(tactic),
        positions_(PositionsOf(tactic.start, tactic.moves)),
        pattern_(tactic.MainPattern()),
        voice_(voice),
        ours_(Say(voice.language, winner == Winner::kPlayer ? kYours : kOpponents)),
        theirs_(Say(voice.language, winner == Winner::kPlayer ? kOpponents : kYours)) {}

  std::string Mate() const {
    if (!IsCheckmate(positions_.back())) return FirstMoveOnly();
    const int last = static_cast<int>(tactic_.moves.size()) - 1;
    const Move move = tactic_.moves[last];
    const bool named = pattern_ && (pattern_->motif == Motif::kBackRankMate ||
                                    pattern_->motif == Motif::kSmotheredMate);
    return After(last, Say(voice_.language, named ? ClauseFor(*pattern_) : kHowMates,
                           {{"ours", ours_},
                            {"theirs", theirs_},
                            {"piece", positions_[last].RoleAt(move.from())},
                            {"to", Destination(move)}}));
  }

  std::string Win() const {
    const int point = tactic_.gain->prize_ply;
    if (pattern_ && pattern_->ply < point) return After(pattern_->ply + 1, Clause(*pattern_));
    const Position& position = positions_[point];
    const Move move = tactic_.moves[point];
    if (!position.IsCapture(move) || (move.is_promotion() && tactic_.gain->won.empty())) {
      return After(point, Clause(kHowPromotes, {}, ManOn(positions_[point + 1], move.to())));
    }
    if (point > 0 && GivesManAway(point - 1)) return FirstMoveOnly();
    if (pattern_ && pattern_->motif == Motif::kHangingPiece) return Clause(*pattern_);
    const Man taker = ManOn(position, move.from());
    const Man prize = ManOn(position, move.captured_square());
    if (const int ready = tactic_.PlyWhenPrizeHangs(); point >= kLongLine && ready < point) {
      return After(ready, Clause(kHowTakesLater, taker, prize));
    }
    std::string takes = Clause(kHowTakes, taker, prize);
    if (pattern_ && pattern_->motif == Motif::kPin &&
        Attacks({Opponent(position.turn()), pattern_->target.role}, pattern_->target.square,
                positions_[point + 1].occupied())
            .Has(move.to())) {
      takes = Say(voice_.language, kHowTakesThanksToPin,
                  {{"how", takes},
                   {"theirs", theirs_},
                   {"target", pattern_->target.role},
                   {"at", pattern_->target.square}});
    }
    return After(point, takes);
  }

 private:
  std::string FirstMoveOnly() const {
    return Say(voice_.language, kHowStarts,
               {{"move", NameMove(tactic_.start, tactic_.moves.front(), voice_)}});
  }

  // A man that cannot be saved is often thrown away, which would read as a needless blunder.
  bool GivesManAway(int ply) const {
    const Move move = tactic_.moves[ply];
    return !positions_[ply].in_check() && !positions_[ply].IsCapture(move) &&
           move.to() == tactic_.moves[ply + 1].to();
  }

  std::string Clause(CoachSentence clause, Man attacker, Man target, Man other = {}) const {
    return Say(voice_.language, clause,
               {{"ours", ours_},
                {"theirs", theirs_},
                {"piece", attacker.role},
                {"from", attacker.square},
                {"target", target.role},
                {"at", target.square},
                {"other", other.role},
                {"other_at", other.square}});
  }

  std::string Clause(const Pattern& pattern) const {
    return Clause(ClauseFor(pattern), pattern.attacker, pattern.target,
                  pattern.other.value_or(Man{}));
  }

  // `clause` is true once `plies` of the line have been played.
  std::string After(int plies, const std::string& clause) const {
    if (plies == 0) return clause;
    std::string moves;
    for (int ply = 0; ply < plies; ++ply) {
      if (ply > 0) moves += ' ';
      moves += WriteSan(positions_[ply], tactic_.moves[ply], voice_.letters).view();
    }
    return Say(voice_.language, kHowAfter, {{"moves", moves}, {"how", clause}});
  }

  const Tactic& tactic_;
  const std::vector<Position> positions_;
  const std::optional<Pattern> pattern_;
  const Voice voice_;
  const std::string ours_;
  const std::string theirs_;
};

}  // namespace

std::string NameMove(const Position& position, Move move, Voice voice) {
  const bool captures = position.IsCapture(move);
  const CoachSentence ordinary = captures ? kCaptureInWords : kMoveInWords;
  return Say(voice.language, move.is_castling() ? kCastlingInWords : ordinary,
             {{"san", WriteSan(position, move, voice.letters).view()},
              {"piece", position.RoleAt(move.from())},
              {"target", position.Captured(move).value_or(Role::kPawn)},
              {"to", move.to()}});
}

std::string NamePrize(const Gain& gain, Voice voice) {
  if (!gain.is_plain) {
    return Say(voice.language, BuysQueenCheaply(gain) ? kPrizeForLess : kPrizeMaterial,
               {{"won", Role::kQueen}});
  }
  if (gain.given.empty()) return Say(voice.language, kPrizeMan, {{"won", gain.won[0]}});
  return Say(voice.language, kPrizeForPrice, {{"won", gain.won[0]}, {"given", gain.given[0]}});
}

std::string ExplainTactic(const Tactic& tactic, Winner winner, Voice voice) {
  const TacticWriter writer(tactic, winner, voice);
  return tactic.gain ? writer.Win() : writer.Mate();
}

}  // namespace matas
