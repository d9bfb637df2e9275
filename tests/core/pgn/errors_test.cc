#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/base/random.h"
#include "core/rules/game.h"
#include "tests/core/pgn/import.h"

namespace matas {
namespace {

using enum PgnError::Problem;

constexpr std::string_view kNextGame = "\n[Event \"next\"]\n1. d4 {fine} d5 2. e3 0-1";

// The fault is found there, and spoils no other game.
void ExpectFault(std::string_view text, PgnError::Problem problem, int line, int column) {
  SCOPED_TRACE(text.substr(0, 60));
  const std::vector<ImportedGame> games = ImportAll(std::string(text).append(kNextGame));
  ASSERT_EQ(games.size(), 2);
  const PgnError& error = games[0].error.value();
  EXPECT_EQ(std::get<PgnError::Problem>(error.cause), problem);
  EXPECT_EQ(error.location.line, line);
  EXPECT_EQ(error.location.column, column);
  EXPECT_FALSE(games[1].error);
  EXPECT_EQ(games[1].main_line.size(), 3);
}

TEST(PgnErrors, InTags) {
  ExpectFault("[Event \"a\"]\r\n[FEN \"b]\r\n[Black \"c\"]\r\n1. e4 *", kTag, 2, 1);
  ExpectFault("[Event \"a\"]\r[Variant \"Atomic\"]\r[A \"\"]\r1. e4 *", kVariant, 2, 1);
  ExpectFault("[Result \"1-0\"] [Result \"0-1\"] *", kConflictingTags, 1, 16);
  ExpectFault("[Event \"a\"]\n[Variant Atomic]\n1. e4 *", kTag, 2, 1);
  ExpectFault("[Event \"a\"]\n[White Elo \"1500\"]\n1. e4 *", kTag, 2, 1);
  ExpectFault("[Site \"a] 1. e4 {[%clk 0:01:00]\n} *", kTag, 1, 1);
  ExpectFault("[FEN \"8/8]\n\n1. e4 *", kTag, 1, 1);
  ExpectFault("[see below]\n2. Nf3 *", kTag, 1, 1);
  ExpectFault("[White \"Žy\xff\"] *", kEncoding, 1, 11);
  const ImportedGame bad_fen = ImportAll("\n[FEN \"8/8\"] 1. e4 *").at(0);
  EXPECT_TRUE(std::holds_alternative<FenFailure>(bad_fen.error.value().cause));
  EXPECT_EQ(bad_fen.error->location.line, 2);
  EXPECT_FALSE(bad_fen.final_position);
}

TEST(PgnErrors, InMovetext) {
  ExpectFault("1. e4 {never closed *", kUnclosedComment, 1, 7);
  ExpectFault("1. e4 (1. d4 *", kUnclosedVariation, 2, 1);
  ExpectFault("1. e4 ) *", kUnopenedVariation, 1, 7);
  ExpectFault("(1. d4) 1. e4 *", kVariationWithoutMove, 1, 1);
  ExpectFault("1. e4 $256 *", kAnnotation, 1, 7);
  ExpectFault("1. e4!!! *", kAnnotation, 1, 4);
  ExpectFault("1. e4 2. e5 *", kMoveNumber, 1, 7);
  ExpectFault("1. e4 e5\n1. d4 d5 *", kMoveNumber, 2, 1);
  ExpectFault("1. e4 e5 1. d4 d5 *", kMoveNumber, 1, 10);
  ExpectFault("1. e4 e5 2... Nf3 *", kMoveNumber, 1, 10);
  ExpectFault("1. e4 (1. ... d4) *", kMoveNumber, 1, 8);
  ExpectFault("1. e4 e5 (2. d5) *", kMoveNumber, 1, 11);
  ExpectFault("[Result \"1-0\"] 1. e4 e5 2.", kCutOff, 2, 1);
  ExpectFault("1. e4 -- *", kNullMove, 1, 7);
  ExpectFault("1. e4 f5 2. Qh5+ g6 (2... Z0) *", kNullMove, 1, 27);
  ExpectFault("[Result \"1-0\"] 1. e4 0-1", kResult, 1, 22);
}

TEST(PgnErrors, ACommentIsBlamedWhereTheStandardsReadingFails) {
  ExpectFault("1. e4 e5 {x 2. Nf3 Nc6 3. Bc4 {y} Bc5 *", kUnclosedComment, 1, 10);
  ExpectFault("1. e4 e5 {x 2. Nf3 Nc6 !? {y} 3. Bb5 a6 4. O-O *", kUnclosedComment, 1, 10);
  ExpectFault("1. e4 {[%clk 0:03:00] e5 = {[%clk 0:02:58]} 2. Nf3 1-0", kUnclosedComment, 1, 7);
  ExpectFault("1. e4 (1. d4 {x d5) e5 {y} 2. Nf3 *", kUnclosedComment, 1, 14);
  ExpectFault("1. e4 1-0 {White wins", kUnclosedComment, 1, 11);
  ExpectFault("{About this file", kUnclosedComment, 1, 1);
  EXPECT_EQ(Summary("1. e4 e5 {x 2. Nf3 Nc6 !? {y} 3. Bb5 a6 4. O-O 1-0"), "e4 e5 ! 1-0");
}

TEST(PgnErrors, ACommentIsNotBlamedOnceAMoveNumberHasFitted) {
  const ImportedGame game = ImportAll("1. d4 {or 1. c4 {too} d5 2. c4 Ke6 *").at(0);
  EXPECT_EQ(game.main_line.size(), 3);
  EXPECT_TRUE(std::holds_alternative<Rejection>(game.error.value().cause));
}

TEST(PgnErrors, AGameThatHasFailedSwallowsNoOther) {
  ExpectFault("1. e4 ) {never closed *", kUnopenedVariation, 1, 7);
}

TEST(PgnErrors, AFaultInAVariationCostsOnlyTheRestOfIt) {
  for (const std::string_view fault :
       {"Ke6", "c5!!!", "$300", "2. c5", "{\xff}", "what", "Ke6 (1... c6 1-0) {)}\n\n1. d4"}) {
    const std::string text = "1. e4 e5 (1... " + std::string(fault) + ") (1... c5) 2. Nf3 1-0";
    EXPECT_EQ(Summary(text), "e4 e5 Nf3 ! 1-0") << text;
    EXPECT_TRUE(ImportAll(text).at(0).error.value().in_variation) << text;
    EXPECT_EQ(ImportAll(text).at(0).game.nodes.size(), 4) << text;
  }
  std::string tree;
  const ImportedGame nested = ImportAll("e4 (d4 d5 (Nf6 Ke3 e6) c4) ((a3) c4) e5 *").at(0);
  for (const PgnNode& node : nested.game.nodes) {
    tree += std::to_string(node.parent) + node.san.str() + ' ';
  }
  EXPECT_EQ(tree, "-1e4 -1d4 1d5 1Nf6 2c4 -1c4 0e5 ");
  EXPECT_EQ(nested.error.value().location.column, 16);
  EXPECT_EQ(nested.warnings.at(0).location.column, 29);
}

TEST(PgnErrors, TheErrorIsTheFaultThatEndsTheMainLine) {
  const ImportedGame game = ImportAll("1. e4 (1. e5) (1. d5) e5 2. Ke3 *").at(0);
  EXPECT_EQ(game.error.value().text, "Ke3");
  EXPECT_FALSE(game.error->in_variation);
  EXPECT_EQ(game.warnings.at(0).text, "e5");
  EXPECT_EQ(game.warnings.at(1).text, "d5");
  ExpectFault("1. e4 (1. d4 Ke3 e5 2. Nf3 *", kUnclosedVariation, 2, 1);
  ExpectFault("1. e4 (1. e5 [x]) e5 2. Nf3 (2. f4\n) Nc6 *", kTag, 1, 14);
}

TEST(PgnErrors, AForfeitIsNeitherCastlingNorAnAnnotation) {
  EXPECT_EQ(Summary("[Result \"0-0\"] 1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 0-0"),
            "e4 e5 Nf3 Nf6 Bc4 Bc5 *");
  EXPECT_EQ(Summary("[Result \"0-0\"] 1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. 0-0"),
            "e4 e5 Nf3 Nf6 Bc4 Bc5 O-O *");
  EXPECT_EQ(Summary("[Result \"+/-\"]\n\n+/-\n\n[Event \"b\"]\n\n1. d4 *"), "* | d4 *");
  EXPECT_EQ(Summary("[Result \"+/-\"]\n+/- (forfeit)\n[Event \"b\"] 1. d4 *"), "* | d4 *");
  EXPECT_EQ(Summary("[Result \"0-0\"] 1. e4 e5 0-0 {both left}"), "e4 e5 *");
  EXPECT_EQ(Summary("[Result \"0-0\"] e4 e5 Nf3 Nf6 Bc4 Bc5 0-0 d6"),
            "e4 e5 Nf3 Nf6 Bc4 Bc5 O-O d6 *");
}

TEST(PgnErrors, ANumberMayBeZeroOrStandBeforeTheResult) {
  EXPECT_EQ(Summary("[FEN \"4k3/8/8/8/8/8/8/R3K3 b - - 0 0\"] 0... Kf8 1. Ra8+ *"), "Kf8 Ra8+ *");
  EXPECT_EQ(Summary("[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 0\"] 0.0-0 Kd7 (0... Ke7) 1. Rf2 *"),
            "O-O Kd7 Rf2 *");
  EXPECT_EQ(Summary("0 e4 e5\n\n1 Nf3 *"), "e4 e5 Nf3 *");
  EXPECT_EQ(Summary("0. e4 1. e5 *"), "e4 ! *");
  EXPECT_EQ(Summary("1. e4 e5 2. 0-1"), "e4 e5 0-1");
}

TEST(PgnErrors, WhatOnlyResemblesAResultOrAClockIsNeither) {
  EXPECT_EQ(Summary("1. e4 e5 0-1/3"), "e4 e5 ! *");
  EXPECT_EQ(Summary("1. e4 e5 1-0.75"), "e4 e5 ! *");
  const PgnNode node = ImportAll("1. e4 {[%clk 0:99:99]} *").at(0).game.nodes.at(0);
  EXPECT_EQ(node.comment, "[%clk 0:99:99]");
  EXPECT_FALSE(node.clock.has_value());
}

TEST(PgnErrors, AnIllegalMoveIsExplained) {
  EXPECT_EQ(Summary("1. e4 e5 2. Ke3 {1-0} (2. d4 0-1) Nc6 1-0 1. d4 *"), "e4 e5 ! 1-0 | d4 *");
  const PgnError error = ImportAll("1. e4 e5\n2. Ke3 *").at(0).error.value();
  EXPECT_EQ(std::get<Rejection>(error.cause).reason, RejectionReason::kPieceCannotMoveSo);
  EXPECT_EQ(error.location.line, 2);
  EXPECT_EQ(error.location.column, 4);
}

TEST(PgnLimits, AreReachedAndNotPassed) {
  const std::string longest = Repeated("Nf3 Nf6 Ng1 Ng8 ", Game::kMaxPlies / 4);
  EXPECT_EQ(Import(longest).nodes.size(), Game::kMaxPlies);
  ExpectFault(longest + "\ne4", kTooManyMoves, 2, 1);

  const std::string widest = "e4 " + Repeated("(d4)", kMaxPgnNodes - 1);
  EXPECT_EQ(Import(widest).nodes.size(), kMaxPgnNodes);
  ExpectFault(widest + "\ne5", kTooManyNodes, 2, 1);

  const std::string deepest = "e4 " + Repeated("(d4 ", kMaxPgnDepth);
  EXPECT_EQ(Import(deepest + Repeated(")", kMaxPgnDepth)).nodes.size(), kMaxPgnDepth + 1);
  ExpectFault(deepest + "\n(d4", kTooDeep, 2, 1);

  const std::string filler(kMaxPgnGameBytes - 4, 'x');
  EXPECT_EQ(Import("{" + filler + "} *").comment, filler);
  ExpectFault("{x" + filler + "}\n*", kTooLong, 2, 1);
}

TEST(PgnLimits, WarningsAreCutOff) {
  const ImportedGame game = ImportAll("e4" + Repeated("\n(Ke3)", 500) + " e5").at(0);
  EXPECT_EQ(game.main_line.size(), 2);
  ASSERT_EQ(game.warnings.size(), kMaxPgnWarnings + 1);
  EXPECT_EQ(std::get<PgnError::Problem>(game.warnings.back().cause), kTooManyWarnings);
  EXPECT_EQ(game.warnings.back().location.line, kMaxPgnWarnings + 3);
}

// Each of these comments could be tried as far as the one "}". The text is longer than the window.
TEST(PgnLimits, ManyUnclosedCommentsKeepTheirGamesAndLines) {
  const std::string game = "[A \"\"]\n1. e4 {" + std::string(200, 'x') + "\n";
  const std::vector<ImportedGame> games = ImportAll(Repeated(game, 10'000) + "e5 {} Ke3");
  ASSERT_EQ(games.size(), 10'000);
  for (int line = 2; const ImportedGame& imported : games) {
    ASSERT_EQ(imported.main_line.size(), 1);
    ASSERT_EQ(imported.error.value().location.line, line);
    line += 2;
  }
}

TEST(PgnLimits, ACommentLongerThanTheWindowHidesNoGames) {
  const std::string filler = Repeated("1-0 1. e4 ", 400'000);
  ExpectFault("1. e4 {" + filler + "} *", kTooLong, 1, 7);
  ExpectFault("1. e4 ;" + filler + "\n*", kTooLong, 1, 7);
}

TEST(PgnLimits, LinesAreCountedThroughALongFile) {
  for (const char* line_end : {"\n", "\r\n"}) {
    const std::string game = "1. e4 {" + std::string(1000, 'x') + "} *" + line_end;
    const std::vector<ImportedGame> games = ImportAll(Repeated(game, 4000) + "1. e5 *");
    ASSERT_EQ(games.size(), 4001);
    EXPECT_EQ(games.back().error.value().location.line, 4001);
  }
}

TEST(PgnErrors, EveryGameOfScrambledTextHasMovesThatItsTreeAgreesWith) {
  constexpr std::string_view kParts[] = {
      "e4", "e5", "Nf3", "--", " ",    " ",     "\n", "\r", "(",     ")",
      "{",  "}",  ";",   "[",  "]",    "[A \"", "\"", "\\", "1.",    "1-0",
      "*",  "$",  "!",   "%",  "\xff", "Ž",     "N",  "0",  "[pgn]", "[%clk 0:00:01]"};
  Random random(4);
  for (int round = 0; round < 5000; ++round) {
    std::string text;
    for (int part = 0; part < 24; ++part) text += kParts[random.Below(std::size(kParts))];
    for (const ImportedGame& imported : ImportAll(text)) {
      std::vector<Move> first_children;
      for (int index = 0, last = PgnNode::kStart; const PgnNode& node : imported.game.nodes) {
        if (node.parent == last) {
          first_children.push_back(node.move);
          last = index;
        }
        ++index;
      }
      ASSERT_EQ(first_children, imported.main_line) << text;
    }
  }
}

}  // namespace
}  // namespace matas
