#include <string_view>

#include "service/text/catalogue.h"
#include "service/text/coach_sentence.h"

namespace matas {

std::string_view InEnglish(CoachSentence sentence) {
  using enum CoachSentence;
  switch (sentence) {
    case kTipMates:
      return "This move is checkmate: the king on {at} is attacked and cannot escape.";
    case kTipForcesMate:
      return "This move forces checkmate in at most {count} moves, whatever your opponent does.";
    case kTipWinsByCapture:
      return "Win material: your {piece} takes the {other} on {at}.";
    case kTipTakesBack:
      return "Take back: your {piece} captures the {other} that has just captured on {at}.";
    case kTipPromotes:
      return "Win material: your pawn becomes a {other} on {at}.";
    case kTipCapturesAndPromotes:
      return "Win material: your pawn takes the {other} on {at} and becomes a {promoted}.";
    case kTipForks:
      return "A fork: from {to} your {piece} attacks the pieces on {targets} at once, and wins "
             "material.";
    case kTipWinsLater:
      return "This move wins material: with best play, you go on to take the {other} that is now "
             "on {at}.";
    case kTipEscapesCheck:
      return "Your king is in check from the {other} on {at}. This move gets it out of check.";
    case kTipStopsMateInOne:
      return "Your opponent threatens checkmate by moving the {other} to {at}. This move stops "
             "that.";
    case kTipStopsMate:
      return "Your opponent threatens checkmate, starting with the {other} to {at}. This move "
             "stops that.";
    case kTipRescues:
      return "Your {other} on {at} is under attack. This move takes it to safety.";
    case kTipProtects:
      return "Your opponent threatens to take your {other} on {at}. This move deals with the "
             "threat.";
    case kTipCastlesBehindPawns:
      return "Keep your king safe: castling puts it on {to}, behind your pawns.";
    case kTipCastles:
      return "Look after your king: castling puts it on {to} and your rook on {at}.";
    case kTipPreparesCastling:
      return "Castle early to keep your king safe: this move clears the way for castling with the "
             "rook on {at}.";
    case kTipOccupiesCenter:
      return "Control the centre: your {piece} takes up the central square {to}.";
    case kTipAttacksCenter:
      return "Control the centre: from {to} your {piece} covers {targets}.";
    case kTipDevelops:
      return "Develop your pieces: your {piece} comes out from {from} to {to}.";
    case kTipFreesBishop:
      return "Develop your pieces: this move opens the way for your bishop on {at}.";
    case kTipPlansAhead:
      return "Plan ahead: if your opponent answers {reply}, you can go on with {next}.";
  }
  return {};
}

}  // namespace matas
