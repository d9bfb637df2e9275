#include <string_view>

#include "service/text/catalogue.h"
#include "service/text/coach_sentence.h"

namespace matas {

std::string_view InEnglish(CoachSentence sentence) {
  using enum CoachSentence;
  switch (sentence) {
    case kYours:
      return "your";
    case kOpponents:
      return "the";
    case kMoveInWords:
      return "{san} ({piece} to {to})";
    case kCaptureInWords:
      return "{san} ({piece} takes {target})";
    case kCastlingInWords:
      return "{san} (castling)";
    case kPrizeMan:
      return "a {won}";
    case kPrizeForPrice:
      return "a {won} for a {given}";
    case kPrizeForLess:
      return "a {won} for less than it is worth";
    case kPrizeMaterial:
      return "material";
    case kHowAfter:
      return "after {moves}, {how}";
    case kHowStarts:
      return "it starts with {move}";
    case kHowTakes:
      return "{ours} {piece} on {from} takes {theirs} {target} on {at}";
    case kHowTakesLater:
      return "{ours} {piece} on {from} attacks {theirs} {target} on {at}, and will soon take it";
    case kHowTakesUndefended:
      return "{ours} {piece} on {from} takes {theirs} {target} on {at}, which nothing defends";
    case kHowTakesThanksToPin:
      return "{how}, and {theirs} {target} on {at} cannot take back, because it is pinned to its "
             "king";
    case kHowForks:
      return "{ours} {piece} on {from} attacks {theirs} {target} and {theirs} {other} at once (a "
             "fork)";
    case kHowForksTwins:
      return "{ours} {piece} on {from} attacks {theirs} {target} on {at} and the one on {other_at} "
             "at once (a fork)";
    case kHowPins:
      return "{theirs} {target} on {at} is stuck in front of {theirs} {other}, at which {ours} "
             "{piece} on {from} is aiming (a pin)";
    case kHowSkewers:
      return "{ours} {piece} on {from} attacks {theirs} {target}, and takes {theirs} {other} "
             "behind it once it steps aside (a skewer)";
    case kHowUncovers:
      return "{ours} {other} has stepped out of the way, so {ours} {piece} on {from} attacks "
             "{theirs} {target} (a discovered attack)";
    case kHowChecksTwice:
      return "{ours} {piece} and {ours} {other} both give check, so {theirs} king must move (a "
             "double check)";
    case kHowTraps:
      return "{ours} {piece} attacks {theirs} {target} on {at}, which has no safe square to go to";
    case kHowRemovesDefender:
      return "{theirs} {other} on {other_at} has lost the {target} that defended it";
    case kHowPromotes:
      return "{ours} pawn becomes a {target} on {at}";
    case kHowMates:
      return "{ours} {piece} goes to {to}, and {theirs} king cannot escape";
    case kHowMatesOnBackRank:
      return "{ours} {piece} goes to {to}, and {theirs} king is shut in behind its own men (a "
             "back-rank mate)";
    case kHowSmothers:
      return "{ours} {piece} goes to {to}, and {theirs} king is hemmed in by its own men (a "
             "smothered mate)";
    case kTipMates:
      return "Give checkmate: {how}.";
    case kTipForcesMate:
      return "Force checkmate in at most {count} moves: {how}.";
    case kTipWins:
      return "Win {prize}: {how}.";
    case kTipPromotes:
      return "Promote your pawn: {how}.";
    case kTipTakesBack:
      return "Recapture: your {piece} captures the {other} that has just captured on {at}.";
    case kAdviceParry:
      return "Look out: {reason}.";
    case kAdviceForced:
      return "No choice: {reason}.";
    case kAdviceTrade:
      return "Make a trade: {reason}.";
    case kAdviceSacrifice:
      return "Give something up: {reason}.";
    case kAdviceThreaten:
      return "Make a threat: {reason}.";
    case kAdviceKingSafety:
      return "Keep your king safe: {reason}.";
    case kAdviceCenter:
      return "Control the centre: {reason}.";
    case kAdviceDevelop:
      return "Develop your pieces: {reason}.";
    case kAdvicePieces:
      return "Put your pieces to work: {reason}.";
    case kAdvicePawns:
      return "Use your pawns: {reason}.";
    case kAdviceKing:
      return "Use your king in the ending: {reason}.";
    case kAdvicePlan:
      return "Plan ahead: {reason}.";
    case kReasonEscapesCheck:
      return "your king is in check from the {other} on {at}, and this move gets it out of check";
    case kReasonStopsMateInOne:
      return "your opponent threatens checkmate by moving the {other} to {at}, and this move stops "
             "that";
    case kReasonStopsMate:
      return "your opponent threatens checkmate, starting with the {other} to {at}, and this move "
             "stops that";
    case kReasonStopsTactic:
      return "your opponent threatens to win material by moving the {other} to {at}, and this move "
             "stops that";
    case kReasonRescues:
      return "your {other} on {at} is under attack, and this move takes it to safety";
    case kReasonProtects:
      return "your opponent threatens to take your {other} on {at}, and this move deals with the "
             "threat";
    case kReasonHoldsOut:
      return "your opponent can force checkmate, but this move makes it as hard as it can be";
    case kReasonOnlyMove:
      return "this is the only move that the rules allow";
    case kReasonHonoursTouch:
      return "you have touched a man, and this is the best move that the touch-move rule leaves "
             "you";
    case kReasonTrades:
      return "your {piece} takes the {other} on {at} and can be taken back, which is an even trade";
    case kReasonTakesInTurn:
      return "your {piece} takes the {other} on {at}, though your opponent may get something in "
             "return";
    case kReasonOffersTrade:
      return "on {to} your {piece} offers itself in exchange for the {other} on {at}";
    case kReasonSacrifices:
      return "your {piece} can be taken on {to}, but you get enough in return";
    case kReasonGivesUp:
      return "your {piece} can be taken on {to}, but no other move is better";
    case kReasonThreatensMate:
      return "you threaten checkmate by moving your {other} to {at}";
    case kReasonAttacks:
      return "you attack the {other} on {at} and threaten to take it";
    case kReasonChecks:
      return "you give check to the king on {at}, which your opponent must answer first";
    case kReasonCastlesBehindPawns:
      return "castling puts your king on {to}, behind your pawns";
    case kReasonCastles:
      return "castling puts your king on {to} and your rook on {at}";
    case kReasonPreparesCastling:
      return "you clear the way for castling with the rook on {at}";
    case kReasonOccupiesCenter:
      return "your {piece} takes up the central square {to}";
    case kReasonAttacksCenter:
      return "from {to} your {piece} covers {squares} in the centre";
    case kReasonDevelops:
      return "your {piece} comes out from {from} to {to} and joins the game";
    case kReasonFreesBishop:
      return "you open the way for your bishop on {at}";
    case kReasonTakesOpenFile:
      return "from {to} your rook looks up a file with none of your pawns in its way";
    case kReasonReachesSeventhRank:
      return "on {to} your rook gets in among your opponent's pawns";
    case kReasonTakesOutpost:
      return "on {to} your {piece} is guarded by a pawn, and no pawn can chase it away";
    case kReasonGainsScope:
      return "from {to} your {piece} reaches more squares than from {from}";
    case kReasonMakesWay:
      return "your {piece} makes way for your {other} on {at}";
    case kReasonNearsKing:
      return "on {to} your {piece} stands closer to your opponent's king";
    case kReasonPushesPassedPawn:
      return "your pawn goes on to {to}, and no pawn can stop it from becoming a queen";
    case kReasonChallengesPawn:
      return "your pawn on {to} challenges the pawn on {at}, which may open a line for your pieces";
    case kReasonMakesLuft:
      return "your pawn leaves {from}, which gives your king a way off the back rank";
    case kReasonSupports:
      return "from {to} your pawn guards your {other} on {at}";
    case kReasonGainsSpace:
      return "your pawn gains ground, and from {to} it covers {squares}";
    case kReasonTakesOpposition:
      return "on {to} your king faces the other king and bars its way (the opposition)";
    case kReasonCentralizesKing:
      return "on {to} your king is closer to the centre, from where it can go anywhere";
    case kReasonKingNearsPawn:
      return "on {to} your king is closer to the pawn on {at}";
    case kReasonKingNearsKing:
      return "on {to} your king helps to drive the other king to the edge";
    case kReasonPlansAhead:
      return "if your opponent answers {reply}, you can go on with {next}";
    case kVerdictCheckmate:
      return "Checkmate!";
    case kVerdictBest:
      return "The best move.";
    case kVerdictGood:
      return "A good move.";
    case kVerdictInaccuracy:
      return "An inaccuracy.";
    case kVerdictMistake:
      return "A mistake.";
    case kVerdictBlunder:
      return "A blunder.";
    case kLeavesMovedMan:
      return "This leaves your {target} where the {piece} on {from} can take it.";
    case kLeavesOtherMan:
      return "This leaves your {target} on {at} where the {piece} on {from} can take it.";
    case kLosesMaterial:
      return "This loses {prize}: {how}.";
    case kAllowsPromotion:
      return "This lets a pawn through: {how}.";
    case kAllowsMateInOne:
      return "This allows checkmate at once: {how}.";
    case kAllowsMate:
      return "This allows checkmate in at most {count} moves: {how}.";
    case kAllowsLongMate:
      return "This lets your opponent force checkmate, though it takes a long time: {how}.";
    case kMissesMateInOne:
      return "You could have given checkmate at once: {how}.";
    case kMissesMate:
      return "You could have forced checkmate in at most {count} moves: {how}.";
    case kMissesLongMate:
      return "You could have forced checkmate, though it takes a long time: {how}.";
    case kMissesMaterial:
      return "You could have won {prize}: {how}.";
    case kMissesPromotion:
      return "You could have promoted a pawn: {how}.";
    case kMissesTakingBack:
      return "You could have taken back: {how}.";
    case kStalemates:
      return "This is stalemate: your opponent has no move but is not in check, so the game is a "
             "draw.";
    case kTurnsWinToDraw:
      return "This lets a won game slip to a draw, while {best} would have kept the win.";
    case kTurnsWinToLoss:
      return "This turns a won ending into a lost one, while {best} would have kept the win.";
    case kTurnsDrawToLoss:
      return "This turns a drawn ending into a lost one, while {best} would have held the draw.";
    case kGivesUpCastling:
      return "Once your king has moved it can never castle, so {best} was better.";
    case kExposesKing:
      return "This takes a pawn away from the shelter of your king, so {best} was better.";
    case kDoublesPawns:
      return "This leaves you with two pawns on one file, where they cannot guard each other, so "
             "{best} was better.";
    case kAllowsAttack:
      return "This lets your opponent gain time by moving the {piece} to {to} and attacking your "
             "{target} on {at}, so {best} was better.";
    case kEmptyCheck:
      return "This check is easily met by {answer}, so {best} was better.";
    case kPoorTrade:
      return "Trading your {piece} for the {target} on {at} helps your opponent, so {best} was "
             "better.";
    case kAllowsMateThreat:
      return "This lets your opponent play {answer} and threaten checkmate, so {best} was better.";
    case kAllowsPin:
      return "This lets your opponent play {answer} and pin your {target} on {at} in front of your "
             "{piece}, so {best} was better.";
    case kAllowsThreat:
      return "This lets your opponent play {answer} and attack your {target} on {at}, so {best} "
             "was better.";
    case kAllowsAnswer:
      return "This gives your opponent a strong answer, {answer}, so {best} was better.";
    case kMissesIdea:
      return "It was better to play {best}: {reason}.";
    case kWorsensPosition:
      return "This makes your position worse than {best} would have.";
    case kBook:
      return "This is a known opening move.";
    case kForced:
      return "It was the only move that the rules allowed.";
    case kOnlyGoodMove:
      return "Every other move was much worse.";
    case kSacrifice:
      return "A sound sacrifice: your {piece} can be taken on {to}, but you get enough in return.";
  }
  return {};
}

}  // namespace matas
