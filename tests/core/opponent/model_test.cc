#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/notation/write_move.h"
#include "core/opponent/candidates.h"
#include "core/opponent/chances.h"
#include "core/opponent/features.h"
#include "core/opponent/move_model.h"
#include "core/opponent/move_model_bytes.h"
#include "core/opponent/player_view.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas::opponent {
namespace {

std::string Likeliest(const Game& game, int rating = 1500) {
  return WriteSan(game.position(), CandidatesOf(game, {}, rating).front().move).str();
}

TEST(Threats, AManIsEnPriseIfLooseOrAttackedByALesserOne) {
  const Position position = Fen("3rk3/8/2p5/1R3p2/3N2N1/7P/P7/4K3 w - - 0 1");
  const Threats outlook(position, Color::kWhite);
  EXPECT_EQ(Names(outlook.ours_en_prise.men), "d4 g4 b5");
  EXPECT_EQ(outlook.ours_en_prise.worst_loss, 400);
  EXPECT_EQ(Names(outlook.theirs_en_prise.men), "f5 c6");
}

TEST(Threats, SeeAMateInOneForEitherSide) {
  const Position position = After("e4 e5 Bc4 Nc6 Qh5");
  EXPECT_TRUE(Threats(position, Color::kBlack).their_checks.mate);
  EXPECT_TRUE(Threats(position, Color::kWhite).our_checks.mate);
  EXPECT_FALSE(Threats(After("g6", position), Color::kBlack).their_checks.mate);
}

TEST(Threats, SeePinsToTheKingAndTheQueen) {
  EXPECT_EQ(Names(PinnedMen(After("e4 e6 d4 d5 Nc3 Nf6 Bg5 Bb4"), Color::kWhite)), "c3");
  EXPECT_EQ(Names(PinnedMen(After("e4 e6 d4 d5 Nc3 Nf6 Bg5 Bb4"), Color::kBlack)), "f6");
}

TEST(MoveValues, PlayOutTheCapturesThatFollow) {
  const Position position = After("e4 e5 Qh5 Nc6");
  const MoveValues values = ValueMoves(position);
  const MoveValue& grab =
      *std::ranges::find(values.moves, MoveOf(position, "Qxe5"), &MoveValue::move);
  EXPECT_EQ(WriteSan(position.Play(grab.move), grab.reply).str(), "Nxe5");
  EXPECT_LT(grab.settled, values.best - 300);
}

TEST(Features, FillTheirInputsExactlyInAnyPosition) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const Variant variant = round % 2 == 0 ? Variant::kStandard : Variant::kChess960;
    const Game game = RandomGame(random, variant, round % 150);
    if (CountLegalMoves(game.position()) == 0) continue;
    const Features features = FeaturesOf(game, random.Below(3000));
    ASSERT_EQ(features.position.inputs(), kPositionInputs);
    ASSERT_LT(std::ranges::max(features.position.active()), kPositionInputs);
    ASSERT_EQ(features.moves.size(), CountLegalMoves(game.position()));
    for (const MoveFeatures& move : features.moves) {
      ASSERT_EQ(move.inputs(), kMoveInputs);
      ASSERT_TRUE(std::ranges::is_sorted(move.active()));
      ASSERT_LT(move.active().back(), kMoveInputs);
      ASSERT_LT(move.active()[kSquareFeatures - 1], kSquareInputs);
    }
  }
}

TEST(MoveModel, RefusesAFileOfAnotherSizeOrHeader) {
  const std::vector<std::byte> file(MoveModelBytes().begin(), MoveModelBytes().end());
  EXPECT_LT(file.size(), 4'000'000);
  EXPECT_NE(MoveModel::FromBytes(file), nullptr);
  EXPECT_EQ(MoveModel::FromBytes(std::span(file).first(file.size() - 2)), nullptr);
  std::vector<std::byte> damaged = file;
  for (size_t at = 0; at < sizeof(MoveModel::Header); ++at) {
    damaged[at] ^= std::byte{1};
    EXPECT_EQ(MoveModel::FromBytes(damaged), nullptr) << at;
    damaged[at] = file[at];
  }
}

TEST(MoveModel, KeepsToTheBoundThatRulesOutOverflow) {
  int greatest = 0;
  for (const MoveModel::Row& row : EmbeddedMoveModel().rows) {
    for (const int weight : row) greatest = std::max(greatest, std::abs(weight));
  }
  EXPECT_LE(greatest, MoveModel::kMaxWeight * MoveModel::kOne);
}

TEST(MoveModel, ExpectsWhatPeoplePlay) {
  EXPECT_EQ(Likeliest(Game()), "e4");
  EXPECT_EQ(Likeliest(GameOf("e4 e5")), "Nf3");
  EXPECT_EQ(Likeliest(GameOf("e4 e5 Nf3")), "Nc6");
  EXPECT_EQ(Likeliest(GameOf("e4 d5 exd5")), "Qxd5");
  EXPECT_EQ(Likeliest(GameOf("e4 e5 Bc4 Nc6 Qh5 Nf6")), "Qxf7#");
}

TEST(Chances, AreTheSoftmaxOfLogitsLessLosses) {
  const Move a("a2"_sq, "a3"_sq);
  const Move b("b2"_sq, "b3"_sq);
  const Move c("c2"_sq, "c3"_sq);
  const std::vector<CandidateMove> candidates = {
      {a, 0, 0}, {b, 4 * MoveModel::kOne, 1000}, {c, -500'000, 0}};
  // Half of 4, less 10 times 0.1.
  const std::vector<MoveChance> chances = ChancesOf(candidates, {.focus = 50, .caution = 100});
  EXPECT_EQ(chances[0].move, b);
  EXPECT_NEAR(chances[0].percent(), 100 / (1 + std::exp(-1)), 0.01);
  EXPECT_EQ(chances[0].chance + chances[1].chance, MoveChance::kCertain);
  EXPECT_EQ(chances[2].chance, 0);

  Random random(1);
  int count = 0;
  for (int i = 0; i < 10'000; ++i) count += Sample(chances, random) == b ? 1 : 0;
  EXPECT_NEAR(count, 7310, 150);
}

TEST(Chances, LossFollowsTheWinPercent) {
  const double percent =
      Score(200 * kUnitsPerCentipawn).WinPercent() - Score(-100 * kUnitsPerCentipawn).WinPercent();
  EXPECT_NEAR(Loss(200, -100), 100 * percent + 300, 10);
  EXPECT_EQ(Loss(-100, 200), 0);
}

}  // namespace
}  // namespace matas::opponent
