#include <set>
#include <variant>

#include "core/notation/fen.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

using Problem = PositionError::Problem;

void ExpectProblem(std::string_view fen, Problem problem, Color color) {
  const auto position = ReadFen(fen);
  ASSERT_FALSE(position.ok()) << fen;
  EXPECT_EQ(std::get<PositionError>(position.error()).problem, problem) << fen;
  EXPECT_EQ(std::get<PositionError>(position.error()).color, color) << fen;
}

TEST(Validation, NamesWhatIsWrong) {
  ExpectProblem("8/8/8/8/8/8/8/4K3", Problem::kNoKing, Color::kBlack);
  ExpectProblem("4k3/8/8/8/8/8/8/K3K3", Problem::kTooManyKings, Color::kWhite);
  ExpectProblem("4k3/8/8/8/8/8/8/p3K3", Problem::kPawnOnBackRank, Color::kBlack);
  ExpectProblem("4k3/8/8/8/8/P7/PPPPPPPP/4K3", Problem::kTooManyPawns, Color::kWhite);
  ExpectProblem("4k3/8/8/8/8/8/NNNNNNNN/NNNNNNNN", Problem::kNoKing, Color::kWhite);
  ExpectProblem("4k3/8/8/8/8/K7/NNNNNNNN/NNNNNNNN", Problem::kTooManyMen, Color::kWhite);
  ExpectProblem("R3k3/8/8/8/8/8/8/4K3 w", Problem::kWaitingSideInCheck, Color::kBlack);
  ExpectProblem("8/8/8/8/8/8/4k3/4K3 w", Problem::kWaitingSideInCheck, Color::kBlack);
  ExpectProblem("4r1k1/8/8/8/1b6/5n2/8/4K3 w", Problem::kTooManyCheckers, Color::kWhite);
}

TEST(Validation, DropsRightsThatTheBoardRulesOut) {
  EXPECT_EQ(WriteFen(Fen("r6k/8/8/4P3/8/8/8/R3K1R1 w KQkq d6")),
            "r6k/8/8/4P3/8/8/8/R3K1R1 w Q - 0 1");
}

TEST(Validation, CountersStopWhereAFenCanStillBeRead) {
  const Position position = After("Kd8", Fen("4k3/8/8/8/8/8/8/R3K3 b - - 1000000000 1000000000"));
  EXPECT_EQ(WriteFen(position), "3k4/8/8/8/8/8/8/R3K3 w - - 1000000000 1000000000");
}

TEST(StartingPositions, AreNumberedAsScharnaglDid) {
  EXPECT_EQ(WriteFen(Position::Chess960Start(0)).substr(0, 8), "bbqnnrkr");
  EXPECT_EQ(WriteFen(Position::Chess960Start(518)), WriteFen(Position::Start()));
  EXPECT_EQ(WriteFen(Position::Chess960Start(959)).substr(0, 8), "rkrnnqbb");
  std::set<uint64_t> hashes;
  for (int index = 0; index < Position::kChess960Count; ++index) {
    hashes.insert(Position::Chess960Start(index).hash());
  }
  EXPECT_EQ(hashes.size(), 960);
}

}  // namespace
}  // namespace matas
