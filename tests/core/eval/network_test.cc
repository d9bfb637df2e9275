#include <algorithm>
#include <cstdlib>
#include <deque>
#include <limits>
#include <string>
#include <vector>

#include "core/eval/bare_king.h"
#include "core/eval/network_bytes.h"
#include "core/eval/network_evaluator.h"
#include "core/eval/network_file.h"
#include "core/notation/fen.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

// The network as its header describes it, in wide integers and without kernels.
int PlainEvaluation(const Position& position) {
  const Network& network = EmbeddedNetwork();
  const int bucket = Network::Bucket(position.occupied().Count());
  int64_t output = 0;
  for (const Color color : kColors) {
    const Viewpoint view(color, position.king(color));
    std::array<int64_t, Network::kWidth> sums{};
    std::ranges::copy(network.hidden_bias, sums.begin());
    for (const Square square : position.occupied()) {
      const auto& row = network.feature_weights[view.Feature(*position.PieceAt(square), square)];
      for (int unit = 0; unit < Network::kWidth; ++unit) sums[unit] += row[unit];
    }
    for (int unit = 0; unit < Network::kWidth; ++unit) {
      const int64_t clipped = std::clamp<int64_t>(sums[unit], 0, Network::kHiddenOne);
      output += clipped * clipped *
                network.output_weights[bucket][color == position.turn() ? 0 : 1][unit];
    }
  }
  output = output / Network::kHiddenOne + network.output_bias[bucket];
  return static_cast<int>(output * Network::kCentipawnsPerOutput * kUnitsPerCentipawn /
                          Network::kHiddenOne / Network::kOutputOne);
}

int Centipawns(std::string_view fen) {
  const Position position = Fen(fen);
  NetworkEvaluator evaluator(1);
  evaluator.Begin(position);
  return evaluator.Evaluate(0) / kUnitsPerCentipawn;
}

TEST(NetworkFile, TheEmbeddedOneIsValidAndUnderEightMegabytes) {
  EXPECT_EQ(CheckNetworkFile(NetworkBytes()), absl::OkStatus());
  EXPECT_LT(NetworkBytes().size(), 8'000'000);
}

TEST(NetworkFile, WhatIsWrongWithOneIsNamed) {
  const auto fault = [](std::span<const std::byte> bytes) {
    return std::string(CheckNetworkFile(bytes).message());
  };
  const auto with_bit_flipped = [](size_t offset) {
    std::vector<std::byte> bytes(NetworkBytes().begin(), NetworkBytes().end());
    bytes.at(offset) ^= std::byte{1};
    return bytes;
  };
  EXPECT_EQ(fault({}), "not a network file");
  EXPECT_EQ(fault(NetworkBytes().subspan(sizeof(NetworkFile::Header))), "not a network file");
  EXPECT_EQ(fault(with_bit_flipped(offsetof(NetworkFile::Header, width))),
            "the network file's width is 513, not 512");
  EXPECT_TRUE(fault(NetworkBytes().first(999)).starts_with("the network file's size is 999, not"));
  EXPECT_TRUE(fault(with_bit_flipped(999)).starts_with("the network file's checksum is"));
}

TEST(Network, NoPositionCanOverflowTheKernels) {
  const Network& network = EmbeddedNetwork();
  int largest = 0;
  for (const auto& row : network.feature_weights) {
    for (const int weight : row) largest = std::max(largest, std::abs(weight));
  }
  for (const int bias : network.hidden_bias) {
    ASSERT_LE(std::abs(bias) + 32 * largest, std::numeric_limits<int16_t>::max());
  }
  for (const auto& rows : network.output_weights) {
    std::array<int64_t, 2> by_sign{};
    for (const auto& row : rows) {
      for (const int weight : row) {
        ASSERT_LE(std::abs(weight), Network::kMaxOutputWeight);
        by_sign[weight < 0 ? 1 : 0] += std::abs(weight);
      }
    }
    EXPECT_LE(std::max(by_sign[0], by_sign[1]) * Network::kHiddenOne * Network::kHiddenOne,
              std::numeric_limits<int32_t>::max());
  }
}

TEST(Network, EveryKernelMatchesThePlainEvaluationWhicheverPliesAreAskedFor) {
  constexpr int kPlies = 200;
  for (const Kernels& kernels : SupportedKernels()) {
    NetworkEvaluator evaluator(kPlies + 2, EmbeddedNetwork(), kernels);
    Random random(2);
    for (int games = 0; games < 12; ++games) {
      const Game game =
          RandomGame(random, games % 2 == 0 ? Variant::kStandard : Variant::kChess960, kPlies);
      std::deque<Position> line = {game.start()};
      evaluator.Begin(line.back());
      for (const Move move : game.moves()) {
        const int ply = static_cast<int>(line.size());
        if (!line.back().in_check() && random.Percent(10)) {
          const Position passed = line.back().Pass();
          evaluator.Reach(passed, Move::None(), ply);
          ASSERT_EQ(evaluator.Evaluate(ply), PlainEvaluation(passed)) << WriteFen(passed);
        }
        evaluator.Reach(line.emplace_back(line.back().Play(move)), move, ply);
        if (random.Percent(50)) continue;
        ASSERT_EQ(evaluator.Evaluate(ply), PlainEvaluation(line.back())) << WriteFen(line.back());
      }
    }
  }
}

TEST(Network, NeitherColourNorWingMatters) {
  const int value = Centipawns("6k1/5ppp/8/3n4/8/1P6/P4PPP/3R2K1 w");
  EXPECT_EQ(Centipawns("3r2k1/p4ppp/1p6/8/3N4/8/5PPP/6K1 b"), value);
  EXPECT_EQ(Centipawns("1k6/ppp5/8/4n3/8/6P1/PPP4P/1K2R3 w"), value);
}

TEST(Network, KnowsTheWorthOfMaterial) {
  EXPECT_NEAR(Centipawns("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"), 25, 40);
  EXPECT_GT(Centipawns("r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"), 250);
  EXPECT_LT(Centipawns("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w"), -450);
}

TEST(BareKing, IsDrivenToWhereItCanBeMated) {
  EXPECT_GT(EvaluateBareKing(Fen("k7/8/2K5/8/8/8/8/7R w")),
            EvaluateBareKing(Fen("8/8/8/3k4/8/5K2/8/7R w")));
  EXPECT_GT(EvaluateBareKing(Fen("k7/8/2K5/8/8/8/8/5BN1 w")),
            EvaluateBareKing(Fen("7k/8/5K2/8/8/8/8/5BN1 w")));
}

TEST(BareKing, TwoKnightsDrawAndPawnsAreLeftToTheNetwork) {
  EXPECT_EQ(EvaluateBareKing(Fen("k7/8/2K5/8/8/8/8/5NN1 w")), 0);
  EXPECT_EQ(EvaluateBareKing(Fen("k7/8/2K5/8/8/8/P7/8 w")), std::nullopt);
}

}  // namespace
}  // namespace matas
