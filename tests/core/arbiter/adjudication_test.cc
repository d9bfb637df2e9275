#include "core/arbiter/adjudication.h"

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

using enum Color;
using enum Termination;
using enum DrawRefusal::Reason;

constexpr std::string_view kBareWhiteKing = "r3k3/8/8/8/8/8/8/4K3 b";
constexpr std::string_view kOnePlyFromThreefold = "Nc3 Nc6 Nb1 Nb8 Nc3 Nc6 Nb1";

bool Never() { return false; }

Game OverTheBoard(std::string_view line, const Position& start = Position::Start()) {
  return GameOf(line, start, Ruleset::kOverTheBoard);
}

Ruling Claim(const Game& game, Color player, std::string_view intended = "") {
  if (intended.empty()) return RuleOnClaim(game, player, std::nullopt);
  return RuleOnClaim(game, player, MoveOf(game.position(), intended));
}

Outcome OutcomeOf(const Ruling& ruling) { return std::get<Outcome>(ruling.verdict); }
DrawRefusal RefusalOf(const Ruling& ruling) { return std::get<DrawRefusal>(ruling.verdict); }

TEST(FlagFallTest, LosesWhoeverIsToMove) {
  for (const Color player : kColors) {
    const Ruling ruling = RuleOnFlagFall(GameOf("d4"), player, Never);
    EXPECT_EQ(OutcomeOf(ruling), (Outcome{kFlagFall, Opponent(player)}));
    EXPECT_EQ(ruling.proof.value_or(WinnabilityProof()).winnability, Winnability::kWinnable);
  }
}

TEST(FlagFallTest, DrawsIfTheOpponentCannotMate) {
  const Game game(Fen(kBareWhiteKing));
  EXPECT_EQ(OutcomeOf(RuleOnFlagFall(game, kBlack, Never)),
            (Outcome{.termination = kFlagFall, .spared = kBlack}));
  EXPECT_EQ(OutcomeOf(RuleOnFlagFall(game, kWhite, Never)), (Outcome{kFlagFall, kBlack}));
}

TEST(FlagFallTest, UndeterminedCountsAsWinnable) {
  EXPECT_EQ(OutcomeOf(RuleOnFlagFall(Game(), kWhite, [] { return true; })),
            (Outcome{kFlagFall, kBlack}));
}

TEST(ResignationTest, DrawsAgainstABareKingOnlyOverTheBoard) {
  const Position position = Fen(kBareWhiteKing);
  EXPECT_EQ(OutcomeOf(RuleOnResignation(OverTheBoard("", position), kBlack, Never)),
            (Outcome{.termination = kResignation, .spared = kBlack}));
  for (const Ruleset ruleset : {Ruleset::kOnline, Ruleset::kAnalysis}) {
    const Ruling ruling = RuleOnResignation(Game(position, ruleset), kBlack, Never);
    EXPECT_EQ(OutcomeOf(ruling), (Outcome{kResignation, kWhite}));
    EXPECT_FALSE(ruling.proof);
  }
}

TEST(AgreementTest, NeedsTheSecondMoveNumber) {
  EXPECT_EQ(RefusalOf(RuleOnAgreement(GameOf("d4"))).reason, kTooEarly);
  EXPECT_EQ(OutcomeOf(RuleOnAgreement(GameOf("d4 d5"))), Outcome{kAgreement});
  EXPECT_EQ(OutcomeOf(RuleOnAgreement(Game(Fen("r3k3/8/8/8/8/8/8/4K3 b - - 0 30")))),
            Outcome{kAgreement});
}

TEST(ClaimTest, RepetitionMayBeAboutToHappen) {
  const Game game = OverTheBoard(kOnePlyFromThreefold);
  EXPECT_EQ(OutcomeOf(Claim(game, kBlack, "Nb8")), Outcome{kThreefoldRepetition});
  const DrawRefusal without_move = RefusalOf(Claim(game, kBlack));
  EXPECT_EQ(without_move.reason, kNoGrounds);
  EXPECT_EQ(without_move.repetition_count, 2);
  EXPECT_EQ(without_move.halfmove_clock, 7);
  EXPECT_EQ(RefusalOf(Claim(game, kBlack, "e5")).halfmove_clock, 0);
}

TEST(ClaimTest, AStandingClaimIsTheMoversWhateverMoveIsIntended) {
  Game game = OverTheBoard(kOnePlyFromThreefold);
  game.Play(MoveOf(game.position(), "Nb8"));
  EXPECT_EQ(OutcomeOf(Claim(game, kWhite)), Outcome{kThreefoldRepetition});
  EXPECT_EQ(OutcomeOf(Claim(game, kWhite, "e4")), Outcome{kThreefoldRepetition});
  EXPECT_EQ(RefusalOf(Claim(game, kBlack)).reason, kNotClaimantsTurn);
}

TEST(ClaimTest, IsLostByTouchingAnyPiece) {
  const Game game = OverTheBoard(kOnePlyFromThreefold);
  const auto claim = [&](const std::vector<Square>& touched) {
    return RuleOnClaim(game, kBlack, MoveOf(game.position(), "Nb8"), touched);
  };
  for (const Square square : {"c6"_sq, "e8"_sq, "a1"_sq}) {
    EXPECT_EQ(RefusalOf(claim({"e4"_sq, square})).reason, kPieceTouched);
  }
  EXPECT_EQ(OutcomeOf(claim({"e4"_sq})), Outcome{kThreefoldRepetition});
}

TEST(ClaimTest, TheFiftiethMoveMustNotBeAPawnMoveOrMate) {
  const Game game = OverTheBoard("", Fen("7k/8/6K1/8/8/8/1P6/R7 w - - 99 70"));
  EXPECT_EQ(RefusalOf(Claim(game, kWhite)).reason, kNoGrounds);
  EXPECT_EQ(OutcomeOf(Claim(game, kWhite, "Ra2")), Outcome{kFiftyMoves});
  EXPECT_EQ(RefusalOf(Claim(game, kWhite, "b3")).reason, kNoGrounds);
  EXPECT_EQ(RefusalOf(Claim(game, kWhite, "Ra8#")).reason, kIntendedMoveMates);
}

TEST(AdjudicationTest, AGameThatHasEndedKeepsItsOutcome) {
  const Game game = GameOf("f3 e5 g4 Qh4#");
  for (const Ruling& ruling :
       {RuleOnFlagFall(game, kBlack, Never), RuleOnResignation(game, kBlack, Never),
        RuleOnAgreement(game), Claim(game, kWhite)}) {
    EXPECT_EQ(OutcomeOf(ruling), (Outcome{kCheckmate, kBlack}));
  }
}

}  // namespace
}  // namespace matas
