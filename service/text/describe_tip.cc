#include "service/text/describe_tip.h"

#include <string_view>
#include <vector>

#include "absl/strings/str_join.h"
#include "core/coach/principles.h"
#include "core/notation/square_name.h"
#include "core/notation/write_move.h"
#include "service/text/say.h"
#include "service/text/sentence.h"

namespace matas {
namespace {

Sentence SentenceFor(Tip::Fact fact) {
  using enum Tip::Fact;
  switch (fact) {
    case kMates:
      return Sentence::kTipMates;
    case kForcesMate:
      return Sentence::kTipForcesMate;
    case kWinsByCapture:
      return Sentence::kTipWinsByCapture;
    case kTakesBack:
      return Sentence::kTipTakesBack;
    case kPromotes:
      return Sentence::kTipPromotes;
    case kCapturesAndPromotes:
      return Sentence::kTipCapturesAndPromotes;
    case kForks:
      return Sentence::kTipForks;
    case kWinsLater:
      return Sentence::kTipWinsLater;
    case kEscapesCheck:
      return Sentence::kTipEscapesCheck;
    case kStopsMateInOne:
      return Sentence::kTipStopsMateInOne;
    case kStopsMate:
      return Sentence::kTipStopsMate;
    case kRescues:
      return Sentence::kTipRescues;
    case kProtects:
      return Sentence::kTipProtects;
    case kCastlesBehindPawns:
      return Sentence::kTipCastlesBehindPawns;
    case kCastles:
      return Sentence::kTipCastles;
    case kPreparesCastling:
      return Sentence::kTipPreparesCastling;
    case kOccupiesCenter:
      return Sentence::kTipOccupiesCenter;
    case kAttacksCenter:
      return Sentence::kTipAttacksCenter;
    case kDevelops:
      return Sentence::kTipDevelops;
    case kFreesBishop:
      return Sentence::kTipFreesBishop;
    case kPlansAhead:
      return Sentence::kTipPlansAhead;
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
  return Say(language, Sentence::kTipPlansAhead, {{"reply", reply.view()}, {"next", next.view()}});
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
