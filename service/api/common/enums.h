#ifndef SERVICE_API_COMMON_ENUMS_H_
#define SERVICE_API_COMMON_ENUMS_H_

#include "core/board/piece.h"
#include "core/board/position.h"
#include "core/rules/outcome.h"
#include "core/rules/ruleset.h"
#include "matas/v1/game.pb.h"

// Switches without a default, so that neither side's order binds the other.
namespace matas {

constexpr v1::Color ToProto(Color color) {
  switch (color) {
    case Color::kWhite:
      return v1::COLOR_WHITE;
    case Color::kBlack:
      return v1::COLOR_BLACK;
  }
  __builtin_unreachable();
}

constexpr v1::Role ToProto(Role role) {
  switch (role) {
    case Role::kPawn:
      return v1::ROLE_PAWN;
    case Role::kKnight:
      return v1::ROLE_KNIGHT;
    case Role::kBishop:
      return v1::ROLE_BISHOP;
    case Role::kRook:
      return v1::ROLE_ROOK;
    case Role::kQueen:
      return v1::ROLE_QUEEN;
    case Role::kKing:
      return v1::ROLE_KING;
  }
  __builtin_unreachable();
}

constexpr v1::Variant ToProto(Variant variant) {
  switch (variant) {
    case Variant::kStandard:
      return v1::VARIANT_STANDARD;
    case Variant::kChess960:
      return v1::VARIANT_CHESS960;
  }
  __builtin_unreachable();
}

constexpr v1::Ruleset ToProto(Ruleset ruleset) {
  switch (ruleset) {
    case Ruleset::kOnline:
      return v1::RULESET_ONLINE;
    case Ruleset::kOverTheBoard:
      return v1::RULESET_OVER_THE_BOARD;
    case Ruleset::kAnalysis:
      return v1::RULESET_ANALYSIS;
  }
  __builtin_unreachable();
}

constexpr v1::Termination ToProto(Termination termination) {
  switch (termination) {
    case Termination::kCheckmate:
      return v1::TERMINATION_CHECKMATE;
    case Termination::kStalemate:
      return v1::TERMINATION_STALEMATE;
    case Termination::kInsufficientMaterial:
      return v1::TERMINATION_INSUFFICIENT_MATERIAL;
    case Termination::kDeadPosition:
      return v1::TERMINATION_DEAD_POSITION;
    case Termination::kFivefoldRepetition:
      return v1::TERMINATION_FIVEFOLD_REPETITION;
    case Termination::kSeventyFiveMoves:
      return v1::TERMINATION_SEVENTY_FIVE_MOVES;
    case Termination::kThreefoldRepetition:
      return v1::TERMINATION_THREEFOLD_REPETITION;
    case Termination::kFiftyMoves:
      return v1::TERMINATION_FIFTY_MOVES;
    case Termination::kAgreement:
      return v1::TERMINATION_AGREEMENT;
    case Termination::kResignation:
      return v1::TERMINATION_RESIGNATION;
    case Termination::kFlagFall:
      return v1::TERMINATION_FLAG_FALL;
  }
  __builtin_unreachable();
}

}  // namespace matas

#endif  // SERVICE_API_COMMON_ENUMS_H_
