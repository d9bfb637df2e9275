#include "core/policy/policy.h"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <utility>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/notation/fen.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas::policy {
namespace {

constexpr Situation kLevel = {.last_role = Role::kKnight,
                              .last_to = "f6"_sq,
                              .type = NodeType::kCut,
                              .depth = 5,
                              .deficit = 0};

struct Judged {
  explicit Judged(const Position& position, const Situation& situation = kLevel,
                  const Policy& policy = Policy::Embedded()) {
    AddQuietMoves(position, moves);
    priors.resize(moves.size());
    if (!moves.empty()) policy.Judge(position, situation, moves, priors);
  }

  int Of(Move move) const { return priors.at(std::ranges::find(moves, move) - moves.begin()); }
  Move Best() const {
    return *(moves.begin() + (std::ranges::max_element(priors) - priors.begin()));
  }

  MoveList moves;
  std::vector<int> priors;
};

Square Opposite(Square square) { return Square(63 - square.index()); }

// The board turned half round, with the colours exchanged.
Position Turned(const Position& position) {
  Setup setup{.turn = Opponent(position.turn())};
  for (const Square square : position.occupied()) {
    const Color owner = position.pieces(Color::kWhite).Has(square) ? Color::kBlack : Color::kWhite;
    setup.pieces[Opposite(square).index()] = Piece{owner, position.RoleAt(square)};
  }
  return *Position::FromSetup(setup);
}

TEST(Policy, FavoursAForkAnEscapeAndARunningPawn) {
  for (const auto& [fen, best] : {std::pair{"r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w", "Nc7"},
                                  {"6k1/5ppp/8/1P6/8/8/5PPP/6K1 w", "b6"}}) {
    EXPECT_EQ(Judged(Fen(fen)).Best(), MoveOf(Fen(fen), best)) << fen;
  }
  EXPECT_EQ(Judged(After("e4 d5 exd5 Qxd5 Nc3")).Best().from(), "d5"_sq);
}

TEST(Policy, FindsHangingTheQueenFarLessLikelyThanDeveloping) {
  const Position position = After("e4 Nf6");
  const Judged judged(position);
  EXPECT_LT(judged.Of(MoveOf(position, "Qh5")) + Policy::kOne, judged.Of(MoveOf(position, "Nc3")));
}

TEST(Policy, TreatsBothColoursAndBothWingsAlike) {
  Random random(3);
  int compared = 0;
  for (int round = 0; round < 300; ++round) {
    const Position position = RandomGame(random, Variant::kStandard, random.Below(200)).position();
    if (position.in_check() || position.castling_rooks()) continue;
    Situation turned_situation = kLevel;
    turned_situation.last_to = Opposite(kLevel.last_to);
    const Judged judged(position);
    const Judged turned(Turned(position), turned_situation);
    for (const Move move : judged.moves) {
      ASSERT_EQ(judged.Of(move), turned.Of(Move(Opposite(move.from()), Opposite(move.to()))))
          << WriteFen(position);
      ++compared;
    }
  }
  EXPECT_GT(compared, 1000);
}

TEST(Policy, MeasuresPriorsFromTheirAverage) {
  const Judged judged(After("d4 d5 c4 e6 Nc3 Nf6"));
  EXPECT_LT(std::abs(std::reduce(judged.priors.begin(), judged.priors.end())), judged.moves.size());
  EXPECT_GT(std::ranges::max(judged.priors), 0);
}

TEST(Policy, BoundsThePriorsOfAnyWeights) {
  const auto policy = std::make_unique<Policy>();
  for (int row = 0; row < Features::kRows; ++row) {
    policy->rows[row].fill(row % 3 == 0 ? -Policy::kMaxWeight : Policy::kMaxWeight);
  }
  const Judged judged(After("e4 e5"), kLevel, *policy);
  EXPECT_EQ(std::ranges::min(judged.priors), -Policy::kLargestPrior);
  EXPECT_EQ(std::ranges::max(judged.priors), Policy::kLargestPrior);
}

TEST(Features, StayInTheTableAtAnyDepthAndDeficit) {
  std::vector<Position> positions = {Fen("kn6/nn6/2qqqqqq/2qqqqqq/QQQQQQ2/QQQQQQ2/6NN/6NK w")};
  Random random(4);
  while (positions.size() < 300) {
    positions.push_back(RandomGame(random, Variant::kChess960, random.Below(150)).position());
  }
  for (const Position& position : positions) {
    const Features features(position, {.last_role = kRoles[random.Below(kRoles.size())],
                                       .last_to = Square(random.Below(64)),
                                       .type = NodeType::kPv,
                                       .depth = 1 + random.Below(128),
                                       .deficit = random.Below(104'000) - 52'000});
    ASSERT_LT(std::ranges::max(features.node_rows()), Features::kRows);
    for (const Move move : Judged(position).moves) {
      ASSERT_LT(std::ranges::max(features.Of(move)), Features::kRows);
      ASSERT_GT(std::ranges::min(features.Of(move)), std::ranges::max(features.node_rows()));
    }
  }
}

}  // namespace
}  // namespace matas::policy
