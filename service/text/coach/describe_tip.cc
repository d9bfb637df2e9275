#include "service/text/coach/describe_tip.h"

#include <optional>

#include "service/text/coach_sentence.h"
#include "service/text/say.h"

namespace matas {
namespace {

CoachSentence SentenceFor(Tip::Fact fact) {
  using enum Tip::Fact;
  switch (fact) {
    case kMates:
      return CoachSentence::kTipMates;
    case kForcesMate:
      return CoachSentence::kTipForcesMate;
    case kWins:
      return CoachSentence::kTipWins;
    case kTakesBack:
      return CoachSentence::kTipTakesBack;
    case kEscapesCheck:
      return CoachSentence::kReasonEscapesCheck;
    case kStopsMateInOne:
      return CoachSentence::kReasonStopsMateInOne;
    case kStopsMate:
      return CoachSentence::kReasonStopsMate;
    case kStopsTactic:
      return CoachSentence::kReasonStopsTactic;
    case kRescues:
      return CoachSentence::kReasonRescues;
    case kProtects:
      return CoachSentence::kReasonProtects;
    case kHoldsOut:
      return CoachSentence::kReasonHoldsOut;
    case kOnlyMove:
      return CoachSentence::kReasonOnlyMove;
    case kHonoursTouch:
      return CoachSentence::kReasonHonoursTouch;
    case kTrades:
      return CoachSentence::kReasonTrades;
    case kTakesInTurn:
      return CoachSentence::kReasonTakesInTurn;
    case kOffersTrade:
      return CoachSentence::kReasonOffersTrade;
    case kSacrifices:
      return CoachSentence::kReasonSacrifices;
    case kGivesUp:
      return CoachSentence::kReasonGivesUp;
    case kThreatensMate:
      return CoachSentence::kReasonThreatensMate;
    case kAttacks:
      return CoachSentence::kReasonAttacks;
    case kChecks:
      return CoachSentence::kReasonChecks;
    case kCastlesBehindPawns:
      return CoachSentence::kReasonCastlesBehindPawns;
    case kCastles:
      return CoachSentence::kReasonCastles;
    case kPreparesCastling:
      return CoachSentence::kReasonPreparesCastling;
    case kOccupiesCenter:
      return CoachSentence::kReasonOccupiesCenter;
    case kAttacksCenter:
      return CoachSentence::kReasonAttacksCenter;
    case kDevelops:
      return CoachSentence::kReasonDevelops;
    case kFreesBishop:
      return CoachSentence::kReasonFreesBishop;
    case kTakesOpenFile:
      return CoachSentence::kReasonTakesOpenFile;
    case kReachesSeventhRank:
      return CoachSentence::kReasonReachesSeventhRank;
    case kTakesOutpost:
      return CoachSentence::kReasonTakesOutpost;
    case kGainsScope:
      return CoachSentence::kReasonGainsScope;
    case kMakesWay:
      return CoachSentence::kReasonMakesWay;
    case kNearsKing:
      return CoachSentence::kReasonNearsKing;
    case kPushesPassedPawn:
      return CoachSentence::kReasonPushesPassedPawn;
    case kChallengesPawn:
      return CoachSentence::kReasonChallengesPawn;
    case kMakesLuft:
      return CoachSentence::kReasonMakesLuft;
    case kSupports:
      return CoachSentence::kReasonSupports;
    case kGainsSpace:
      return CoachSentence::kReasonGainsSpace;
    case kTakesOpposition:
      return CoachSentence::kReasonTakesOpposition;
    case kCentralizesKing:
      return CoachSentence::kReasonCentralizesKing;
    case kKingNearsPawn:
      return CoachSentence::kReasonKingNearsPawn;
    case kKingNearsKing:
      return CoachSentence::kReasonKingNearsKing;
    case kPlansAhead:
      return CoachSentence::kReasonPlansAhead;
  }
  __builtin_unreachable();
}

// Absent for a tactic, whose sentence is whole.
std::optional<CoachSentence> AdviceFor(TipKind kind) {
  using enum TipKind;
  switch (kind) {
    case kCheckmate:
    case kWinMaterial:
      return std::nullopt;
    case kParryThreat:
      return CoachSentence::kAdviceParry;
    case kForced:
      return CoachSentence::kAdviceForced;
    case kTrade:
      return CoachSentence::kAdviceTrade;
    case kSacrifice:
      return CoachSentence::kAdviceSacrifice;
    case kThreaten:
      return CoachSentence::kAdviceThreaten;
    case kKingSafety:
      return CoachSentence::kAdviceKingSafety;
    case kCenterControl:
      return CoachSentence::kAdviceCenter;
    case kDevelopment:
      return CoachSentence::kAdviceDevelop;
    case kPieceActivity:
      return CoachSentence::kAdvicePieces;
    case kPawnPlay:
      return CoachSentence::kAdvicePawns;
    case kKingActivity:
      return CoachSentence::kAdviceKing;
    case kPlanAhead:
      return CoachSentence::kAdvicePlan;
  }
  __builtin_unreachable();
}

std::string DescribeTactic(const Tip& tip, const Line& line, Voice voice) {
  const Tactic& tactic = *tip.tactic;
  const bool only_promotes = tactic.gain && tactic.gain->won.empty();
  return Say(voice.language, only_promotes ? CoachSentence::kTipPromotes : SentenceFor(tip.fact),
             {{"how", ExplainTactic(tactic, Winner::kPlayer, voice)},
              {"prize", tactic.gain ? NamePrize(*tactic.gain, voice) : ""},
              {"count", line.score.mate_in()},
              {"piece", tactic.start.RoleAt(line.moves.front().from())},
              {"other", tip.other.role},
              {"at", tip.other.square}});
}

std::string PlanOf(const Position& position, const Line& line, Voice voice) {
  const Position before_reply = position.Play(line.moves[0]);
  return Say(voice.language, CoachSentence::kReasonPlansAhead,
             {{"reply", NameMove(before_reply, line.moves[1], voice)},
              {"next", NameMove(before_reply.Play(line.moves[1]), line.moves[2], voice)}});
}

}  // namespace

std::string Describe(const Tip& tip, const Position& position, const Line& line, Voice voice) {
  const std::optional<CoachSentence> advice = AdviceFor(KindOf(tip.fact));
  if (!advice) return DescribeTactic(tip, line, voice);
  const std::string reason = tip.fact == Tip::Fact::kPlansAhead
                                 ? PlanOf(position, line, voice)
                                 : ReasonOf(tip, position, line.moves.front(), voice);
  return Say(voice.language, *advice, {{"reason", reason}});
}

std::string ReasonOf(const Tip& tip, const Position& position, Move move, Voice voice) {
  return Say(voice.language, SentenceFor(tip.fact),
             {{"piece", position.RoleAt(move.from())},
              {"from", move.from()},
              {"to", Destination(move)},
              {"other", tip.other.role},
              {"at", tip.other.square},
              {"squares", JoinAsList(tip.squares, voice.language)}});
}

}  // namespace matas
