#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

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
