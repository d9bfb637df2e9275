#include "service/text/describe_tip.h"

#include <string_view>
#include <vector>

#include "absl/strings/str_join.h"
#include "core/coach/principles.h"
#include "core/notation/square_name.h"
#include "core/notation/write_move.h"
#include "service/text/coach_sentence.h"
#include "service/text/say.h"
#include "service/text/sentence.h"

namespace matas {
namespace {

CoachSentence SentenceFor(Tip::Fact fact) {
  using enum Tip::Fact;
  switch (fact) {
    case kMates:
      return CoachSentence::kTipMates;
    case kForcesMate:
      return CoachSentence::kTipForcesMate;
    case kWinsByCapture:
      return CoachSentence::kTipWinsByCapture;
    case kTakesBack:
      return CoachSentence::kTipTakesBack;
    case kPromotes:
      return CoachSentence::kTipPromotes;
    case kCapturesAndPromotes:
      return CoachSentence::kTipCapturesAndPromotes;
    case kForks:
      return CoachSentence::kTipForks;
    case kWinsLater:
      return CoachSentence::kTipWinsLater;
    case kEscapesCheck:
      return CoachSentence::kTipEscapesCheck;
    case kStopsMateInOne:
      return CoachSentence::kTipStopsMateInOne;
    case kStopsMate:
      return CoachSentence::kTipStopsMate;
    case kRescues:
      return CoachSentence::kTipRescues;
    case kProtects:
      return CoachSentence::kTipProtects;
    case kCastlesBehindPawns:
      return CoachSentence::kTipCastlesBehindPawns;
    case kCastles:
      return CoachSentence::kTipCastles;
    case kPreparesCastling:
      return CoachSentence::kTipPreparesCastling;
    case kOccupiesCenter:
      return CoachSentence::kTipOccupiesCenter;
    case kAttacksCenter:
      return CoachSentence::kTipAttacksCenter;
    case kDevelops:
      return CoachSentence::kTipDevelops;
    case kFreesBishop:
      return CoachSentence::kTipFreesBishop;
    case kPlansAhead:
      return CoachSentence::kTipPlansAhead;
  }
  __builtin_unreachable();
}

// "a8, c8 and e8".
std::string ListOf(Bitboard squares, Language language) {
  std::vector<std::string_view> names;
  for (const Square square : squares) names.push_back(SquareName(square));
  if (names.size() < 2) return absl::StrJoin(names, "");
  const std::string rest = absl::StrJoin(names.begin(), names.end() - 1, ", ");
  return Say(language, Sentence::kListEnd, {{"rest", rest}, {"last", names.back()}});
}

std::string DescribePlan(const Position& position, const Line& line, Language language,
                         PieceLetters letters) {
  const Position before_reply = position.Play(line.moves[0]);
  const MoveText reply = WriteSan(before_reply, line.moves[1], letters);
  const MoveText next = WriteSan(before_reply.Play(line.moves[1]), line.moves[2], letters);
  return Say(language, CoachSentence::kTipPlansAhead,
             {{"reply", reply.view()}, {"next", next.view()}});
}

}  // namespace

std::string Describe(const Tip& tip, const Position& position, const Line& line, Language language,
                     PieceLetters letters) {
  if (tip.fact == Tip::Fact::kPlansAhead) return DescribePlan(position, line, language, letters);
  const Move move = line.moves.front();
  return Say(language, SentenceFor(tip.fact),
             {{"piece", position.RoleAt(move.from())},
              {"from", move.from()},
              {"to", Destination(move)},
              {"other", tip.other},
              {"at", tip.at},
              {"promoted", move.is_promotion() ? move.promotion() : Role::kPawn},
              {"targets", ListOf(tip.targets, language)},
              {"count", line.score.mate_in()}});
}

}  // namespace matas
