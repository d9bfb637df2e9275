#include "service/text/describe_refusal.h"

#include "service/text/say.h"
#include "service/text/sentence.h"

namespace matas {
namespace {

Sentence SentenceFor(const DrawRefusal& refusal) {
  switch (refusal.reason) {
    case DrawRefusal::Reason::kTooEarly:
      return Sentence::kAgreementTooEarly;
    case DrawRefusal::Reason::kNotClaimantsTurn:
      return Sentence::kClaimOutOfTurn;
    case DrawRefusal::Reason::kPieceTouched:
      return Sentence::kClaimAfterTouch;
    case DrawRefusal::Reason::kIntendedMoveMates:
      return Sentence::kClaimWithMate;
    case DrawRefusal::Reason::kNoGrounds:
      return refusal.after_intended_move ? Sentence::kClaimWithoutGroundsAfterMove
                                         : Sentence::kClaimWithoutGrounds;
  }
  __builtin_unreachable();
}

}  // namespace

std::string Describe(const DrawRefusal& refusal, Language language) {
  return Say(language, SentenceFor(refusal),
             {{"count", refusal.repetition_count}, {"moves", refusal.halfmove_clock / 2}});
}

}  // namespace matas
