#include "core/coach/tip.h"

namespace matas {

TipKind KindOf(Tip::Fact fact) {
  using enum Tip::Fact;
  switch (fact) {
    case kMates:
    case kForcesMate:
      return TipKind::kCheckmate;
    case kWins:
    case kTakesBack:
      return TipKind::kWinMaterial;
    case kEscapesCheck:
    case kStopsMateInOne:
    case kStopsMate:
    case kStopsTactic:
    case kRescues:
    case kProtects:
    case kHoldsOut:
      return TipKind::kParryThreat;
    case kOnlyMove:
    case kHonoursTouch:
      return TipKind::kForced;
    case kTrades:
    case kTakesInTurn:
    case kOffersTrade:
      return TipKind::kTrade;
    case kSacrifices:
    case kGivesUp:
      return TipKind::kSacrifice;
    case kThreatensMate:
    case kAttacks:
    case kChecks:
      return TipKind::kThreaten;
    case kCastlesBehindPawns:
    case kCastles:
    case kPreparesCastling:
      return TipKind::kKingSafety;
    case kOccupiesCenter:
    case kAttacksCenter:
      return TipKind::kCenterControl;
    case kDevelops:
    case kFreesBishop:
      return TipKind::kDevelopment;
    case kTakesOpenFile:
    case kReachesSeventhRank:
    case kTakesOutpost:
    case kGainsScope:
    case kMakesWay:
    case kNearsKing:
      return TipKind::kPieceActivity;
    case kPushesPassedPawn:
    case kChallengesPawn:
    case kMakesLuft:
    case kSupports:
    case kGainsSpace:
      return TipKind::kPawnPlay;
    case kTakesOpposition:
    case kCentralizesKing:
    case kKingNearsPawn:
    case kKingNearsKing:
      return TipKind::kKingActivity;
    case kPlansAhead:
      return TipKind::kPlanAhead;
  }
  __builtin_unreachable();
}

Bitboard SquaresOf(const Tactic& tactic) {
  Bitboard squares = SquaresOf(tactic.moves.front());
  if (!tactic.gain) {
    squares |= Bitboard(tactic.start.king(Opponent(tactic.start.turn())));
  } else if (const std::optional<Pattern> pattern = tactic.MainPattern()) {
    squares |= Bitboard(pattern->attacker.square) | Bitboard(pattern->target.square);
    if (pattern->other) squares |= Bitboard(pattern->other->square);
  } else {
    squares |= Bitboard(tactic.moves[tactic.gain->prize_ply].captured_square());
  }
  return squares;
}

}  // namespace matas
