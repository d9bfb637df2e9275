#include <string_view>

#include "service/text/catalogue.h"
#include "service/text/sentence.h"

namespace matas {

std::string_view InEnglish(Sentence sentence) {
  using enum Sentence;
  switch (sentence) {
    // Outcomes.
    case kCheckmate:
      return "Checkmate. {winner} wins.";
    case kStalemate:
      return "Stalemate: the player to move is not in check but has no move. The game is a draw.";
    case kInsufficientMaterial:
      return "The game is a draw: too few pieces are left to give checkmate.";
    case kDeadPosition:
      return "The game is a draw: neither player can give checkmate any more.";
    case kFivefoldRepetition:
      return "The game is a draw: the same position has appeared five times.";
    case kSeventyFiveMoves:
      return "The game is a draw: each player has made 75 moves without a capture or a pawn move.";
    case kThreefoldRepetition:
      return "The game is a draw: the same position has appeared three times.";
    case kFiftyMoves:
      return "The game is a draw: each player has made 50 moves without a capture or a pawn move.";
    case kAgreement:
      return "The players agreed to a draw.";
    case kResignation:
      return "{loser} resigned. {winner} wins.";
    case kResignationDrawn:
      return "{loser} resigned, but {winner} cannot possibly give checkmate. The game is a draw.";
    case kFlagFall:
      return "{loser} ran out of time. {winner} wins.";
    case kFlagFallDrawn:
      return "{loser} ran out of time, but {winner} cannot possibly give checkmate. The game is a "
             "draw.";

    // Refused draws.
    case kAgreementTooEarly:
      return "A draw can be agreed only after both players have made a move.";
    case kClaimOutOfTurn:
      return "You can claim a draw only on your own turn.";
    case kClaimAfterTouch:
      return "You have touched a piece, so you can no longer claim a draw on this move.";
    case kClaimWithMate:
      return "That move is checkmate, not a draw. Play it and win!";
    case kClaimWithoutGrounds:
      return "There is no draw to claim. The same position must appear 3 times (so far: {count}), "
             "or each player must make 50 moves with no capture or pawn move (so far: {moves}).";
    case kClaimWithoutGroundsAfterMove:
      return "This move gives no draw to claim. The same position must appear 3 times (with it: "
             "{count}), or each player must make 50 moves with no capture or pawn move (with it: "
             "{moves}).";

    // Refused moves.
    case kGameOver:
      return "The game is over. {outcome}";
    case kNotYourTurn:
      return "It is not your turn. {side} is to move.";
    case kOutOfTime:
      return "Your time ran out before you made this move.";
    case kNoMoveGiven:
      return "No move was given. Write one like e4, {knight}f3 or e2e4.";
    case kUnreadable:
      return "“{text}” cannot be read as a move. Write one like e4, {knight}f3 or e2e4.";
    case kPassOutsideAnalysis:
      return "You cannot pass. That is allowed only in analysis.";
    case kAmbiguous:
      return "“{text}” can mean more than one move. Choose one of these: {meanings}.";
    case kEmptySquare:
      return "There is no piece on {from}.";
    case kNoSuchPiece:
      return "You have no {piece} that could make this move.";
    case kOpponentsPiece:
      return "The {piece} on {from} is your opponent's. Move one of your own pieces.";
    case kCastlingRightLost:
      return "You cannot castle on this side any more: your king or that rook has moved, or the "
             "rook is gone.";
    case kCastlingPathBlocked:
      return "You cannot castle now: the {other} on {at} is in the way.";
    case kCastlingOutOfCheck:
      return "You cannot castle while in check: the {other} on {at} is attacking your king.";
    case kCastlingThroughCheck:
      return "You cannot castle now: your king would cross {to}, which the {other} on {at} "
             "attacks.";
    case kCastlingIntoCheck:
      return "You cannot castle now: on {to} your king would be in check from the {other} on {at}.";
    case kAlreadyThere:
      return "Your {piece} is already on {to}. Choose another square.";
    case kOwnPieceOnTarget:
      return "Your own {other} is on {to}. You cannot capture your own pieces.";
    case kEnPassantExpired:
      return "You cannot capture the pawn on {at} en passant. That is allowed only right after a "
             "pawn has moved two squares.";
    case kHowPawnsMove:
      return "The pawn on {from} cannot go to {to}. A pawn moves one square straight ahead, or two "
             "on its first move, and captures one square diagonally ahead.";
    case kHowKnightsMove:
      return "The knight on {from} cannot go to {to}. A knight jumps in an L shape: two squares "
             "straight, then one to the side.";
    case kHowBishopsMove:
      return "The bishop on {from} cannot go to {to}. A bishop moves only diagonally.";
    case kHowRooksMove:
      return "The rook on {from} cannot go to {to}. A rook moves only straight: forwards, "
             "backwards or sideways.";
    case kHowQueensMove:
      return "The queen on {from} cannot go to {to}. A queen moves along one line, straight or "
             "diagonal.";
    case kHowKingsMove:
      return "The king on {from} cannot go to {to}. A king moves one square in any direction.";
    case kPawnBackwards:
      return "The pawn on {from} cannot go to {to}. A pawn never moves backwards or sideways.";
    case kPawnDoubleStep:
      return "The pawn on {from} cannot go to {to}. A pawn may move two squares only on its first "
             "move.";
    case kPawnCapturesAhead:
      return "The pawn on {from} cannot go to {to}, because a piece stands there. A pawn captures "
             "diagonally, never straight ahead.";
    case kPawnCapturesNothing:
      return "The pawn on {from} cannot go to {to}, because there is nothing to capture. A pawn "
             "moves diagonally only when it captures.";
    case kPathBlocked:
      return "The {piece} on {from} cannot reach {to}: the {other} on {at} is in the way.";
    case kKingIntoCheck:
      return "Your king cannot go to {to}: it would be in check from the {other} on {at}.";
    case kKingLeftInCheck:
      return "Your king is in check and must be saved first. After this move the {other} on {at} "
             "would be attacking it.";
    case kPassInCheck:
      return "You cannot pass while in check: the {other} on {at} is attacking your king.";
    case kPiecePinned:
      return "The {piece} on {from} is pinned: after this move the {other} on {at} would attack "
             "your king.";
    case kPromotionNotAllowed:
      return "This move is no promotion. Only a pawn that reaches the far end of the board becomes "
             "another piece.";
    case kPromotionRole:
      return "A pawn can become only a queen, a rook, a bishop or a knight.";
    case kPromotionRequired:
      return "Your pawn reaches {to} and is promoted. Choose what it becomes: a queen, a rook, a "
             "bishop or a knight.";
    case kMustMove:
      return "You touched your {piece} on {from}, so you must move it.";
    case kMustCapture:
      return "You touched your opponent's {other} on {at}, so you must capture it.";
    case kMustCaptureWith:
      return "You touched both pieces, so you must capture the {other} on {at} with your {piece} "
             "on {from}.";
    case kMustCastle:
      return "You touched your king and then the rook on {at}, so you must castle with that rook.";
    case kRookTouchedFirst:
      return "You touched the rook on {at} before your king, so you cannot castle with it on this "
             "move.";

    // Texts that are no FEN.
    case kFenEmpty:
      return "The FEN is empty.";
    case kFenRankCount:
      return "A FEN needs 8 ranks with “/” between them, but “{text}” has {count}.";
    case kFenRankLength:
      return "Rank {rank} of the FEN (“{text}”) needs 8 squares, but has {count}.";
    case kFenPieceLetter:
      return "“{text}” on rank {rank} of the FEN is no piece. Use K, Q, R, B, N and P for White, "
             "small letters for Black, and 1 to 8 for empty squares.";
    case kFenSideToMove:
      return "The side to move in a FEN is “w” or “b”, not “{text}”.";
    case kFenCastlingRights:
      return "The castling rights in a FEN are “-” or letters such as “KQkq”, not “{text}”.";
    case kFenEnPassantSquare:
      return "The en passant square in a FEN is “-” or a square such as “e3”, not “{text}”.";
    case kFenHalfmoveClock:
      return "The halfmove clock in a FEN is a whole number from 0 to {limit}, not “{text}”.";
    case kFenFullmoveNumber:
      return "The move number in a FEN is a whole number from 1 to {limit}, not “{text}”.";
    case kFenExtraText:
      return "A FEN ends with the move number, but this one goes on with “{text}”.";

      // Illegal positions.
    case kNoKing:
      return "{side} has no king. Each side needs one.";
    case kTooManyKings:
      return "{side} has more than one king: {squares}.";
    case kPawnOnBackRank:
      return "A pawn cannot stand on the first or last rank. Move {side}'s away from {squares}.";
    case kTooManyPawns:
      return "{side} has {count} pawns, but a side can have at most 8.";
    case kTooManyMen:
      return "{side} has {count} pieces and pawns, but a side can have at most 16.";
    case kWaitingSideInCheck:
      return "{side}'s king is in check, so it cannot be {opponent}'s turn.";
    case kTooManyCheckers:
      return "More than two pieces are attacking {side}'s king, which no move can bring about.";

    // A move in words, without its full stop.
    case kMoveTo:
      return "{side} {piece} from {from} to {to}";
    case kMoveTakes:
      return "{side} {piece} from {from} takes the {other} on {at}";
    case kMoveTakesEnPassant:
      return "{side} pawn from {from} takes the pawn on {at} en passant and lands on {to}";
    case kMoveCastlesKingside:
      return "{side} castles kingside";
    case kMoveCastlesQueenside:
      return "{side} castles queenside";
    case kMovePasses:
      return "{side} passes";
    case kMovePromotes:
      return "{move}, promoting to a {piece}";
    case kMoveChecks:
      return "{move}, check";
    case kMoveMates:
      return "{move}, checkmate";

    // A position in words.
    case kSideToMove:
      return "{side} to move.";
    case kInCheck:
      return "{side} is in check from {checkers}.";
    case kChecker:
      return "the {piece} on {at}";
    case kLastMove:
      return "Last move: {move}.";
    case kPiecesOfSide:
      return "{side}'s pieces: {pieces}.";
    case kPieceOnSquare:
      return "{piece} on {squares}";
    case kPiecesOnSquares:
      return "{piece.plural} on {squares}";
    case kRightToCastleKingside:
      return "{side} still has the right to castle kingside.";
    case kRightToCastleQueenside:
      return "{side} still has the right to castle queenside.";
    case kRightToCastleEitherSide:
      return "{side} still has the right to castle on either side.";
    case kEnPassantPossible:
      return "The pawn on {at} can be captured en passant.";

    // Lists.
    case kListEnd:
      return "{rest} and {last}";
  }
  return {};
}

}  // namespace matas
