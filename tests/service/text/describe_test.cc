#include "service/text/describe.h"

#include <string>
#include <string_view>
#include <vector>

#include "core/pgn/reader.h"
#include "core/rules/judge_move.h"
#include "gtest/gtest.h"
#include "service/text/describe_pgn.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

using enum Language;

std::string Why(Language language, std::string_view line, std::string_view move,
                const std::vector<Square>& touched = {}) {
  const Game game = GameOf(line);
  return Describe(JudgeMove(game, StatusOf(game), {.text = move, .touched = touched}).error(),
                  language);
}

TEST(Describe, NamesThePiecesAndSquaresOfARejection) {
  EXPECT_EQ(Why(kEnglish, "d4 e6 Nc3 Bb4", "Ne4"),
            "The knight on c3 is pinned: after this move the bishop on b4 would attack your king.");
  EXPECT_EQ(Why(kEnglish, "d4 d5 Nf3 Nf6", "Nd2"),
            "“Nd2” can mean more than one move. Choose one of these: Nbd2, Nfd2.");
  EXPECT_EQ(Why(kEnglish, "f3 e5 g4 Qh4", "a3"), "The game is over. Checkmate. Black wins.");
}

TEST(Describe, LithuanianAgreesInGender) {
  EXPECT_EQ(
      Why(kLithuanian, "d4 e6 Nc3 Bb4", "Ne4"),
      "Žirgas langelyje c3 yra surištas: po šio ėjimo jūsų karalių pultų rikis iš langelio b4.");
  EXPECT_EQ(
      Why(kLithuanian, "d4 e6 Qd2 Bb4", "Qd3"),
      "Valdovė langelyje d2 yra surišta: po šio ėjimo jūsų karalių pultų rikis iš langelio b4.");
}

TEST(Describe, LithuanianInflects) {
  EXPECT_EQ(Why(kLithuanian, "e4 a6", "a3", {"d1"_sq}),
            "Palietėte savo valdovę langelyje d1, todėl turite ja eiti.");
  EXPECT_EQ(Why(kLithuanian, "e4 a6", "a3", {"f1"_sq, "a6"_sq}),
            "Palietėte abi figūras, todėl savo rikiu iš langelio f1 turite nukirsti pėstininką "
            "langelyje a6.");
  EXPECT_EQ(Describe(Outcome{Termination::kFlagFall, Color::kWhite}, kLithuanian),
            "Pralaimėjimas laiku: baigėsi juodųjų laikas. Laimėjo baltieji.");
}

TEST(Describe, ADrawnFlagFallOrResignationNamesTheColours) {
  const Outcome flag = {.termination = Termination::kFlagFall, .spared = Color::kWhite};
  EXPECT_EQ(Describe(flag, kEnglish),
            "White ran out of time, but Black cannot possibly give checkmate. The game is a draw.");
  const Outcome resignation = {.termination = Termination::kResignation, .spared = Color::kBlack};
  EXPECT_EQ(Describe(resignation, kLithuanian),
            "Juodieji pasidavė, bet baltieji niekaip negali paskelbti mato. Lygiosios.");
}

TEST(Describe, SaysWhatIsWrongWithAPosition) {
  EXPECT_EQ(Describe(ReadFen("k7/8/8/8/8/8/8/K1K5").error(), kEnglish),
            "White has more than one king: a1, c1.");
  EXPECT_EQ(Describe(ReadFen("k7/7/8/8/8/8/8/K7").error(), kEnglish),
            "Rank 7 of the FEN (“7”) needs 8 squares, but has 7.");
  EXPECT_EQ(Describe(ReadFen("k7/8/8/8/8/8/8/RK6 w").error(), kLithuanian),
            "Juodųjų karaliui šachas, todėl dabar negali būti baltųjų ėjimas.");
}

TEST(Describe, SaysWhereAPgnFaultIs) {
  Utf8Source source("1. e4 e5\n2. Qd3 *");
  EXPECT_EQ(Describe(PgnReader(source).Next().value().error.value(), kEnglish),
            "Line 2, column 4: “Qd3” cannot be played. The queen on d1 cannot reach d3: the pawn "
            "on d2 is in the way.");
}

// Describes every value of an enumeration up to `last`, as `make` wraps it.
template <typename Enum, typename Make>
void ExpectAllSlotsFilled(Enum last, Make make) {
  for (int value = 0; value <= static_cast<int>(last); ++value) {
    for (const Language language : kLanguages) {
      const std::string text = Describe(make(static_cast<Enum>(value)), language);
      EXPECT_EQ(text.find_first_of("{}"), std::string::npos) << text;
    }
  }
}

TEST(Describe, FillsEverySlot) {
  ExpectAllSlotsFilled(Termination::kFlagFall,
                       [](auto value) { return Outcome{value, Color::kBlack}; });
  ExpectAllSlotsFilled(RejectionReason::kPromotionRequired,
                       [](auto value) { return Rejection{value}; });
  ExpectAllSlotsFilled(Rejection::Detail::kRookTouchedFirst,
                       [](auto value) { return Rejection{{}, value}; });
  ExpectAllSlotsFilled(FenError::Problem::kExtraText, [](auto value) { return FenError{value}; });
  ExpectAllSlotsFilled(PositionError::Problem::kTooManyCheckers,
                       [](auto value) { return PositionError{value, {}, {}}; });
  ExpectAllSlotsFilled(PgnError::Problem::kTooDeep,
                       [](auto value) { return PgnError{value, {}, {}}; });
}

}  // namespace
}  // namespace matas
