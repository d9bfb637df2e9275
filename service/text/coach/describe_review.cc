#include "service/text/coach/describe_review.h"

#include <optional>

#include "core/board/legal_moves.h"
#include "service/text/coach/describe_tip.h"
#include "service/text/coach_sentence.h"
#include "service/text/say.h"

namespace matas {
namespace {

using enum CoachSentence;

CoachSentence VerdictOn(const MoveReview& review) {
  switch (review.judgement) {
    case Judgement::kBest:
      return IsCheckmate(review.position.Play(review.played)) ? kVerdictCheckmate : kVerdictBest;
    case Judgement::kGood:
      return kVerdictGood;
    case Judgement::kInaccuracy:
      return kVerdictInaccuracy;
    case Judgement::kMistake:
      return kVerdictMistake;
    case Judgement::kBlunder:
      return kVerdictBlunder;
  }
  __builtin_unreachable();
}

CoachSentence ByLength(int moves, CoachSentence at_once, CoachSentence counted,
                       CoachSentence long_one) {
  if (moves == 1) return at_once;
  return moves <= kLongestCountedMate ? counted : long_one;
}

CoachSentence SentenceForKind(const Remark& remark) {
  switch (remark.kind) {
    case RemarkKind::kLosesMaterial:
      return remark.tactic->gain->won.empty() ? kAllowsPromotion : kLosesMaterial;
    case RemarkKind::kAllowsMate:
      return ByLength(remark.mate_in, kAllowsMateInOne, kAllowsMate, kAllowsLongMate);
    case RemarkKind::kMissesMate:
      return ByLength(remark.mate_in, kMissesMateInOne, kMissesMate, kMissesLongMate);
    case RemarkKind::kMissesMaterial:
      return remark.tactic->gain->won.empty() ? kMissesPromotion : kMissesMaterial;
    case RemarkKind::kStalemates:
      return kStalemates;
    case RemarkKind::kWorsensPosition:
      return kWorsensPosition;
    case RemarkKind::kBook:
      return kBook;
    case RemarkKind::kForced:
      return kForced;
    case RemarkKind::kOnlyGoodMove:
      return kOnlyGoodMove;
    case RemarkKind::kSacrifice:
      return kSacrifice;
  }
  __builtin_unreachable();
}

CoachSentence SentenceFor(const Remark& remark) {
  using Detail = Remark::Detail;
  switch (remark.detail) {
    case Detail::kNone:
      return SentenceForKind(remark);
    case Detail::kTakingBack:
      return kMissesTakingBack;
    case Detail::kWinToDraw:
      return kTurnsWinToDraw;
    case Detail::kWinToLoss:
      return kTurnsWinToLoss;
    case Detail::kDrawToLoss:
      return kTurnsDrawToLoss;
    case Detail::kGivesUpCastling:
      return kGivesUpCastling;
    case Detail::kExposesKing:
      return kExposesKing;
    case Detail::kDoublesPawns:
      return kDoublesPawns;
    case Detail::kAllowsAttack:
      return kAllowsAttack;
    case Detail::kEmptyCheck:
      return kEmptyCheck;
    case Detail::kPoorTrade:
      return kPoorTrade;
    case Detail::kAllowsMateThreat:
      return kAllowsMateThreat;
    case Detail::kAllowsPin:
      return kAllowsPin;
    case Detail::kAllowsThreat:
      return kAllowsThreat;
    case Detail::kAllowsAnswer:
      return kAllowsAnswer;
    case Detail::kMissesIdea:
      return kMissesIdea;
  }
  __builtin_unreachable();
}

// Whether the opponent can simply take a man, and give nothing for it.
bool IsGift(const Tactic& tactic) {
  const Gain& gain = *tactic.gain;
  return gain.is_plain && gain.given.empty() && tactic.PlyWhenPrizeHangs() == 0 &&
         (!tactic.MainPattern() || tactic.MainPattern()->motif != Motif::kPin);
}

std::string DescribeGift(const Tactic& tactic, Move played, Language language) {
  const Move capture = tactic.moves[tactic.gain->prize_ply];
  const Square square = capture.captured_square();
  return Say(language,
             !played.is_none() && played.to() == square ? kLeavesMovedMan : kLeavesOtherMan,
             {{"piece", tactic.start.RoleAt(capture.from())},
              {"from", capture.from()},
              {"target", tactic.start.RoleAt(square)},
              {"at", square}});
}

}  // namespace

std::string Describe(const Remark& remark, const MoveReview& review, Voice voice) {
  const Position& position = review.position;
  const std::optional<Tactic>& tactic = remark.tactic;
  const bool loses = remark.kind == RemarkKind::kLosesMaterial;
  if (loses && IsGift(*tactic)) return DescribeGift(*tactic, review.played, voice.language);
  const Winner winner =
      loses || remark.kind == RemarkKind::kAllowsMate ? Winner::kOpponent : Winner::kPlayer;
  const std::string answer =
      remark.kind == RemarkKind::kWorsensPosition && !review.refutation.empty()
          ? NameMove(PlayOrPass(position, review.played), review.refutation.front(), voice)
          : "";
  return Say(voice.language, SentenceFor(remark),
             {{"answer", answer},
              {"how", tactic ? ExplainTactic(*tactic, winner, voice) : ""},
              {"prize", tactic && tactic->gain ? NamePrize(*tactic->gain, voice) : ""},
              {"count", remark.mate_in},
              {"best", NameMove(position, review.best, voice)},
              {"reason", remark.idea ? ReasonOf(*remark.idea, position, review.best, voice) : ""},
              {"piece", remark.man.role},
              {"to", remark.man.square},
              {"target", remark.target.role},
              {"at", remark.target.square}});
}

std::string Describe(const MoveReview& review, Voice voice) {
  std::string verdict = Say(voice.language, VerdictOn(review));
  if (review.remarks.empty() || VerdictOn(review) == kVerdictCheckmate) return verdict;
  return verdict + " " + Describe(review.remarks.front(), review, voice);
}

}  // namespace matas
