#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/notation/write_move.h"
#include "core/openings/opening_book.h"
#include "core/openings/opening_list.h"
#include "gtest/gtest.h"
#include "service/text/openings/describe_opening_list.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

using namespace std::string_view_literals;  // NOLINT

// "B20 Sicilian Defense, 2", or "none".
std::string NameOf(std::string_view line, const Position& start = Position::Start(),
                   const OpeningBook& book = OpeningBook::BuiltIn()) {
  const std::optional<Opening> opening = book.Find(start, GameOf(line, start).moves());
  if (!opening) return "none";
  return std::string(opening->eco).append(" ").append(opening->name) + ", " +
         std::to_string(opening->ply);
}

// "eco|name|e2e4 e7e5;" for each line, or the error.
std::string Read(std::string_view text) {
  const auto lines = ReadOpeningList(text);
  if (!lines.ok()) return Describe(lines.error());
  std::string summary;
  for (const auto& [eco, name, moves] : *lines) {
    summary.append(eco).append("|").append(name).append("|");
    for (const Move move : moves) summary.append(WriteUci(move, Variant::kStandard).view()) += ' ';
    summary.back() = ';';
  }
  return summary;
}

TEST(BuiltInOpenings, EveryLineIsLegalAndNamesAPositionOfItsOwn) {
  const std::vector<OpeningLine> lines = BuiltInOpeningList();
  EXPECT_GE(lines.size(), 800);
  std::set<uint64_t> named;
  for (const auto& [eco, name, moves] : lines) {
    SCOPED_TRACE(name);
    Position position = Position::Start();
    for (const Move move : moves) {
      ASSERT_TRUE(IsLegal(position, move));
      position = position.Play(move);
      EXPECT_TRUE(OpeningBook::BuiltIn().Contains(position));
    }
    EXPECT_TRUE(named.insert(position.hash()).second);
    EXPECT_TRUE(eco.size() == 3 && eco >= "A00" && eco <= "E99") << eco;
    const Opening found = OpeningBook::BuiltIn().Find(Position::Start(), moves).value();
    EXPECT_EQ(found.name, name);
    EXPECT_EQ(found.ply, moves.size());
  }
}

TEST(BuiltInOpenings, EveryFirstMoveHasAName) {
  for (const Move move : LegalMoves(Position::Start())) {
    EXPECT_TRUE(OpeningBook::BuiltIn().Find(Position::Start(), {&move, 1}));
  }
}

TEST(OpeningBook, GivesTheLastNamedPosition) {
  EXPECT_EQ(NameOf(""), "none");
  EXPECT_EQ(NameOf("e4 c5 Ke2 h5"), "B20 Sicilian Defense, 2");
  EXPECT_EQ(NameOf("e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Rb1"),
            "B90 Sicilian Defense: Najdorf Variation, 10");
}

TEST(OpeningBook, CountsTranspositionsAndTheStart) {
  EXPECT_EQ(NameOf("c4 e6 Nc3 Bb4 d4 Nf6"), "E20 Nimzo-Indian Defense, 6");
  EXPECT_EQ(NameOf("Nf3 Nf6 Ng1 Ng8 e3 c6 e4 c5"), "B20 Sicilian Defense, 8");
  EXPECT_EQ(NameOf("Ke2", After("e4 c5")), "B20 Sicilian Defense, 0");
  EXPECT_EQ(NameOf("e4", Position::Chess960Start(0)), "none");
}

TEST(OpeningBook, FollowsAPass) {
  const Move moves[] = {Move("e2"_sq, "e3"_sq), Move::None(), Move("e3"_sq, "e4"_sq),
                        Move("c7"_sq, "c5"_sq)};
  EXPECT_EQ(OpeningBook::BuiltIn().Find(Position::Start(), moves).value().eco, "B20");
}

TEST(OpeningBook, HoldsUnnamedPositionsOfALineAndLetsTheLastLineNameOne) {
  const OpeningBook book(*ReadOpeningList(
      "eco\tname\tpgn\nA\tshort\tNf3\nB\tfirst\tNf3 Nf6 Nc3\nC\tsecond\tNc3 Nf6 Nf3\n"));
  EXPECT_TRUE(book.Contains(After("Nf3 Nf6")));
  EXPECT_FALSE(book.Contains(After("Nf3 Nc6")));
  EXPECT_EQ(NameOf("Nf3 Nf6", Position::Start(), book), "A short, 1");
  EXPECT_EQ(NameOf("Nf3 Nf6 Nc3", Position::Start(), book), "C second, 3");
  EXPECT_EQ(NameOf("e4", Position::Start(), OpeningBook()), "none");
}

TEST(OpeningList, IsReadAsPeopleSaveIt) {
  for (const std::string_view text : {
           "eco\tname\tpgn\nC20\tŽ: a, b\t1. e4 e5\n",
           "\ufeffeco\tname\tpgn\r\nC20\tŽ: a, b\t1. e4 e5\r\n\r\n",
           "\ufeff\"ECO\"\t\"Name\"\t\"PGN\"\r\"C20\"\t\"Ž: a, b\"\t\"1.e4\ne5 *\"",
           "pgn\tuci\tname\teco\tnote\ne4 e5\te2e4 e7e5\tŽ: a, b\tC20\t\"x\ty\"\n",
           "My list\t\t\n\n\teco \t name\tpgn\t\t\n\t\t\t\n\t C20\tŽ: a, b\u00a0\te2e4 e7e5\t\n",
           "eco\tname\tpgn\n\ufeffname\teco\tpgn\nŽ: a, b\tC20\t1. e4 e5",
       }) {
    EXPECT_EQ(Read(text), "C20|Ž: a, b|e2e4 e7e5;") << text;
  }
  EXPECT_EQ(Read("eco\tname\tpgn\n\t\"The \"\"Cow\"\"\"\te3\n\t\"Cow\" System\td3"),
            "|The \"Cow\"|e2e3;|\"Cow\" System|d2d3;");
}

TEST(OpeningList, AFaultHasItsLineAndCause) {
  const struct {
    std::string_view text;
    std::string_view start;
  } cases[] = {
      {"", "line 1: the list must start with a header"},
      {"eco,name,pgn\nC20,a,e4", "line 1: the list must start with a header"},
      {"\nC20\ta\te4\neco\tname\tpgn", "line 2: the list must start with a header"},
      {"eco\tname\tmoves", "line 1: the header has no column named pgn"},
      {"eco\tname\tname\tpgn", "line 1: the header has more than one column named name"},
      {"e\0c\0o\0"sv, "line 1: this is not UTF-8"},
      {"eco\tname\tpgn\r\nD80\tGr\xfcnfeld\td4", "line 2: this is not UTF-8"},
      {"eco\tname\tpgn\nA\t\"a\te4\nB\t\"b\"\td4", "line 2: a cell opens a quote"},
      {"eco\tname\tpgn\nA\t\"a\nb\"\te4\nC20 a e4", "line 4: the name column is empty"},
      {"eco\tname\tpgn\nC20\ta", "line 2: the pgn column is empty"},
      {"eco\tname\tpgn\nC20\ta\te4\te5", "line 2: there are more cells"},
      {"eco\tname\tpgn\nC20\ta\te4 * 1. d4", "line 2: the pgn column must be one line"},
      {"eco\tname\tpgn\n\nC20\ta\t1. e4 e5 2. Ke3", "line 3, in the pgn column: “Ke3” cannot be"},
  };
  for (const auto& [text, start] : cases) EXPECT_EQ(Read(text).substr(0, start.size()), start);
}

}  // namespace
}  // namespace matas
