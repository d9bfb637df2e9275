#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "core/notation/fen.h"
#include "tests/core/pgn/import.h"

namespace matas {
namespace {

using namespace std::chrono_literals;  // NOLINT
using Nags = std::vector<uint8_t>;

TEST(PgnReader, TakesMovetextAsPeopleSaveIt) {
  for (const std::string_view text : {
           "1. e4 e5 2. Nf3 1/2-1/2",
           "1.e4 1...e5 2 . Nf3 1/2",
           "e4, e5, Nf3 0.5-0.5\x1a",
           "\ufeff1.\u00a0e2–e4 1…e5 2.♘\ufe0ff3 ½ – ½",
           "1 e4 1. ... e5\r2Nf3 + 1/2-1/2 1/2-1/2",
           "% exported\n1. e4 ; d4 {\r\n%x\ne5 2. Nf3 1/2-1/2",
           "[Result \"½-½\"] 7. e4 e5 3. Nf3 *",
       }) {
    EXPECT_EQ(Summary(text), "e4 e5 Nf3 1/2-1/2") << text;
  }
}

TEST(PgnReader, TellsCastlingFromResultsAndPromotionFromVariations) {
  EXPECT_EQ(Summary("[FEN \"r3k3/7P/8/8/8/8/8/4K2R w Kq\"] 1.0-0 0-0-0 2.h8(Q)(2.h8=R) 0-1"),
            "O-O O-O-O h8=Q 0-1");
  EXPECT_EQ(Summary("1. e4 a6 2. e5 d5 3. exd6 e.p. *"), "e4 a6 e5 d5 exd6 *");
}

TEST(PgnReader, UsesTheChosenLetters) {
  EXPECT_EQ(Summary("1. Žf3 e5 2. Bg1 Rc5", {.letters = PieceLetters::kLithuanian}),
            "Nf3 e5 Rg1 Bc5 *");
  EXPECT_EQ(Summary("1. e4 e5 2. Sf3"), "e4 e5 ! *");
}

TEST(PgnReader, FindsWhereGamesEnd) {
  EXPECT_EQ(Summary(" \n"), "");
  EXPECT_EQ(Summary("1. e4 1-0 1. d4 0-1"), "e4 1-0 | d4 0-1");
  EXPECT_EQ(Summary("[Event \"a\"]\n1. e4\n\ufeff[Event \"b\"]\n1. d4"), "e4 * | d4 *");
  EXPECT_EQ(Summary("[White \"a\"]\n[Result \"1-0\"]\n\n[White \"b\"]\n\n[Black \"c\"]\n1. d4"),
            "1-0 | d4 *");
  EXPECT_EQ(Summary("1. e4 e5\r\n\r\n1. d4 d5"), "e4 e5 * | d4 d5 *");
  EXPECT_EQ(Summary("1. e4\n\n1... e5\n\n2. d4"), "e4 e5 d4 *");
}

TEST(PgnReader, ReadsTagsInOrder) {
  const PgnGame game = Import(R"([B "x \"y\" \\"] [ A  "The "Winter" [Cup]" ]
[Site "C:\games\"]
[Curly “a”]
[Kept "„a“]"]
*)");
  EXPECT_EQ(game.tags, (std::vector<PgnTag>{{"B", R"(x "y" \)"},
                                            {"A", R"(The "Winter" [Cup])"},
                                            {"Site", R"(C:\games\)"},
                                            {"Curly", "a"},
                                            {"Kept", "„a“]"}}));
}

TEST(PgnReader, KnowsChess960ByItsTagOrItsFen) {
  const auto variant = [](std::string_view tags) { return Import(tags).start.variant(); };
  EXPECT_EQ(variant(R"([Variant "Fischer Random"])"), Variant::kChess960);
  EXPECT_EQ(variant(R"([FEN "rnbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/RNBBQKRN w KQkq"])"),
            Variant::kChess960);
  EXPECT_EQ(variant(R"([FEN "4k3/8/8/8/8/8/8/4K1R1 w G"])"), Variant::kChess960);
  EXPECT_EQ(variant(R"([FEN "4k3/8/8/8/8/8/8/4K1R1 w K"])"), Variant::kStandard);
  EXPECT_EQ(variant(R"([Variant "From Position"])"), Variant::kStandard);
}

TEST(PgnReader, BuildsATreeWhoseFirstChildrenContinueTheLine) {
  std::string tree;
  for (const PgnNode& node : Import("1. e4 (1. d4 d5 (1... -- 2. c4)) (1. c4) 1... e5 *").nodes) {
    tree += std::to_string(node.parent) + node.san.str() + ' ';
  }
  EXPECT_EQ(tree, "-1e4 -1d4 1d5 1-- 3c4 -1c4 0e5 ");
}

TEST(PgnReader, TurnsGlyphsIntoNags) {
  const PgnGame game =
      Import("1. e4! $1 $14 f5?! ± 2. Qh5+!!+- g6$255 ($142 2... g6=) 3. Qxg6++– *");
  std::vector<Nags> nags;
  nags.reserve(game.nodes.size());
  for (const PgnNode& node : game.nodes) nags.push_back(node.nags);
  EXPECT_EQ(nags, (std::vector<Nags>{{1, 14}, {6, 16}, {3, 18}, {255}, {142, 10}, {18}}));
}

TEST(PgnReader, TakesLettersArrowsAndFullStopsAsSigns) {
  const PgnGame game = Import(
      "1. e4 N e5!N D 2. Nf3D Nc6→ 3. Bb5 ↑ a6 <=> 4. Bxc6!?±⇆ $14. dxc6$1...5. O-ON!. f6+-. *");
  std::vector<Nags> nags;
  nags.reserve(game.nodes.size());
  for (const PgnNode& node : game.nodes) nags.push_back(node.nags);
  EXPECT_EQ(
      nags,
      (std::vector<Nags>{
          {146}, {1, 146, 201}, {201}, {41}, {36}, {133}, {5, 16, 132, 14}, {1}, {1, 146}, {18}}));
  EXPECT_EQ(Summary("[FEN \"8/P7/8/8/8/8/8/1k2K2R\"] a8N Kb2 Rh2+N Kb3 Kf1N *"),
            "a8=N Kb2 Rh2+ Kb3 Kf1 *");
  EXPECT_EQ(Summary("1. e2→e4 *"), "e4 *");
  EXPECT_EQ(Import("1. e4 e5⊙ (D) *").nodes.at(1).nags, (Nags{22, 201}));
}

TEST(PgnReader, DoesNotMistakeAPieceLetterForASign) {
  EXPECT_EQ(Summary("1. e4 e5 2. N f3 *"), "e4 e5 ! *");
  EXPECT_EQ(Summary("1. e4 N f6 *"), "e4 f6 ? *");
  EXPECT_EQ(Summary("1. e4 N e5 *"), "e4 e5 *");
}

TEST(PgnReader, TakesNullMovesInEveryForm) {
  for (const char* pass : {"--", "---", "----", "---!?", "Z0", "0000", "@@@@"}) {
    EXPECT_TRUE(
        Import(std::string("1. e4 e5 (1... ") + pass + " 2. d4) *").nodes.at(2).move.is_none());
  }
  EXPECT_EQ(Summary("[Ruleset \"Analysis\"] 1. e4 -- 2. d4 *"), "e4 -- d4 *");
  EXPECT_EQ(Summary("[Ruleset \"Analysis\"][FEN \"7k/5Q2/6K1/8/8/8/8/8 b\"] -- *"), "! *");
}

TEST(PgnReader, FindsAResultThatTouchesTheLastMove) {
  for (const char* end : {"Qh4#0-1", "Qh4#0-1 ", "Qh40-1\n", "Qh4!!0–1", "Qh4#-+0:1"}) {
    EXPECT_EQ(Summary(std::string("1. f3 e5 2. g4 ") + end), "f3 e5 g4 Qh4# 0-1") << end;
  }
  EXPECT_EQ(Summary("1. Nf3 Nf6 2. Ng11/2-1/2\n1. e4½-½"), "Nf3 Nf6 Ng1 1/2-1/2 | e4 1/2-1/2");
}

TEST(PgnReader, TakesNoOddScoreForAWinOrADraw) {
  for (const std::string score :
       {"0-1/2", "1/2-0", "1/2 - 0", "0:½", "½-0", "1-1/2", "1-0.5", "0-0,5", "1-1"}) {
    EXPECT_EQ(
        Summary(absl::StrCat("[Result \"", score, "\"] 1. e4 e5 ", score, " (arbiter)\n1. d4 *")),
        "e4 e5 * | d4 *");
    EXPECT_EQ(Summary("1. e4 e5 " + score), "e4 e5 ? *");
    EXPECT_EQ(Summary("[Result \"0-1\"] 1. e4 e5 " + score), "e4 e5 ! 0-1");
    EXPECT_EQ(Summary("[Result \"" + score + "\"] 1. e4 e5 0-1"), "e4 e5 ? 0-1");
  }
}

TEST(PgnReader, MakesNoGameOfWordsAfterTheResult) {
  for (const std::string words :
       {"(time)", "White wins; well played", "in 23 moves", "[adjudicated]", "(1 hour)"}) {
    for (const char* next : {"\n\n[Event \"b\"] 1. d4 *", "\n1. d4 *", "\nd4 *"}) {
      const std::string text = "1. e4 1-0 " + words + next;
      EXPECT_EQ(Summary(text), "e4 1-0 | d4 *") << text;
      EXPECT_EQ(ImportAll(text).at(0).game.nodes.at(0).comment, words);
    }
  }
  EXPECT_EQ(Summary("1. e4 1-0 (time) {a} b 1. d4 *"), "e4 1-0 | d4 *");
  EXPECT_EQ(Summary("1. e4 1-0 e5 2. Nf3"), "e4 ? 1-0");
  EXPECT_EQ(Summary("1. e4 1-0\nRound 2, 2020-10-05\n\n-----\n1. d4 *"), "e4 ? ? 1-0 | d4 *");
  EXPECT_EQ(Summary("1. e4 1-0\nSf3 d5 0-1"), "e4 1-0 | ! 0-1");
}

TEST(PgnReader, SkipsWhatForumsPutAroundAGame) {
  for (const std::string_view text : {
           "[pgn]\n[Event \"a\"]\n1. e4 e5 *\n[/pgn]\n[PGN][Event \"b\"] 1. d4 *[/PGN]",
           "[pgn height=500 initialHalfmove=\"2\"]1. e4 e5[/pgn][pgn]1. d4[/pgn]",
           "<pgn>1. e4 e5 *</pgn>\n```pgn\n1. d4 *\n\n{end}\n```\n",
       }) {
    EXPECT_EQ(Summary(text), "e4 e5 * | d4 *") << text;
  }
  EXPECT_EQ(Summary("Look: [pgn]1. e4 e5 *[/pgn]"), "! * | e4 e5 *");
  EXPECT_EQ(Import("[pgn \"a\"] *").tags.at(0).value, "a");
}

TEST(PgnReader, JoinsATagOverSeveralLines) {
  for (const std::string tag : {"[Site \"a b c\"]", "[Site \"a \r\n  b\r\nc\"]",
                                "[Site\n\"a b c\"]", "[\nSite \"a b c\"\n]"}) {
    const ImportedGame imported = ImportAll(tag + " [B \"\"]\n1. e4 *").at(0);
    EXPECT_EQ(imported.game.tags, (std::vector<PgnTag>{{"Site", "a b c"}, {"B", ""}})) << tag;
    EXPECT_TRUE(imported.warnings.empty());
  }
}

TEST(PgnReader, MendsADescriptiveTagAndSaysSo) {
  for (const char* tag :
       {"[Site \"a, b]\n", "[Site a, b\"]\n", "[Site a, b]\n", "[Site \"a, b\n", "[Site 'a, b']\n",
        "[Site \"a, b\"\r\n", "[Site \"a, b] ", "[Site \"a, b\" "}) {
    const std::string text = std::string("[A \"\"]\n") + tag + "[B \"c\"]\n1. e4 *";
    EXPECT_EQ(Summary(text), "e4 ? *") << text;
    EXPECT_EQ(Import(text).tags, (std::vector<PgnTag>{{"A", ""}, {"Site", "a, b"}, {"B", "c"}}));
  }
  EXPECT_EQ(Summary("[A \"\"]\n[Round ]\n1. e4 *"), "e4 ? *");
  EXPECT_EQ(Summary("[A \"\"]\n[Site \"a 1. e4 *\n"), "! *");
  EXPECT_EQ(Summary("[A \"\"]\n[Site \"cut of"), "! *");
}

TEST(PgnReader, ReadsABraceInACommentByTheStandard) {
  EXPECT_EQ(Summary("1. e4 {a { b} e5 *"), "e4 e5 *");
  EXPECT_EQ(Summary("1. e4 {{ or 1. d4} e5 *"), "e4 e5 *");
  for (const std::string comment : {"or 1. c4 {too", "e5 2. Nf3 = {level", "e5 2.Nf3!? D $1{x",
                                    "1-0 {x", "see\n[Event \"x\"] {y"}) {
    const std::string text = "1. e4 {" + comment + "} Nc6 *";
    EXPECT_EQ(Summary(text), "e4 Nc6 ? *") << text;
    EXPECT_EQ(Import(text).nodes.at(0).comment, comment);
  }
}

TEST(PgnReader, GivesEachNodesFenOnRequest) {
  EXPECT_TRUE(ImportAll("1. e4 *").at(0).fens.empty());
  EXPECT_EQ(ImportAll("1. e4 (1. --) *", {.include_fens = true}).at(0).fens,
            (std::vector<std::string>{"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1",
                                      "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 1 1"}));
}

TEST(PgnReader, KeepsEveryComment) {
  const PgnGame game = Import(
      "{file}\n[A \"\"] {game} 1. {before} e4 {a\r\nb} ;c\n;d\n({first} 1. d4 1-0) ({alone}) e5 "
      "(=) * {end}\n\n{last}");
  EXPECT_EQ(game.comment, "file game");
  EXPECT_EQ(game.nodes.at(0).comment_before, "before");
  EXPECT_EQ(game.nodes.at(0).comment, "a\nb c\nd alone");
  EXPECT_EQ(game.nodes.at(1).comment_before, "first");
  EXPECT_EQ(game.nodes.at(1).comment, "1-0");
  EXPECT_EQ(game.nodes.at(2).comment, "(=) end last");
  EXPECT_EQ(ImportAll("1. e4 *\n\n{next}\n[A \"\"] *").at(1).game.comment, "next");
  EXPECT_EQ(Import("1. e4 {see\n\n[Event \"x\"]} *").nodes.at(0).comment, "see\n\n[Event \"x\"]");
}

TEST(PgnReader, TakesClocksOutOfComments) {
  const PgnGame game = Import("1. e4 {[%eval 0.2] [%clk 1:02:03.5] good} e5 {[%clk soon]} *");
  EXPECT_EQ(game.nodes.at(0).clock, 1h + 2min + 3500ms);
  EXPECT_EQ(game.nodes.at(0).comment, "[%eval 0.2] good");
  EXPECT_FALSE(game.nodes.at(1).clock);
  EXPECT_EQ(game.nodes.at(1).comment, "[%clk soon]");
  const PgnNode pasted = Import("1. e4 {\u00a0[%clk\u00a00:00:07]\u00a0}").nodes.at(0);
  EXPECT_EQ(pasted.clock, 7s);
  EXPECT_EQ(pasted.comment, "");
}

TEST(PgnReader, WithoutNodesStillChecksVariations) {
  const ImportedGame imported = ImportAll("1. e4 (1. e5) *", {.omit_nodes = true}).at(0);
  EXPECT_TRUE(imported.game.nodes.empty());
  EXPECT_TRUE(imported.error);
  EXPECT_EQ(WriteFen(imported.final_position.value()),
            "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
}

}  // namespace
}  // namespace matas
