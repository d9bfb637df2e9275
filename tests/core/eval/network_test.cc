#include <algorithm>
#include <cstdlib>
#include <deque>
#include <limits>
#include <ranges>
#include <set>
#include <string>
#include <vector>

#include "core/board/legal_moves.h"
#include "core/eval/bare_king.h"
#include "core/eval/network_bytes.h"
#include "core/eval/network_evaluator.h"
#include "core/eval/network_file.h"
#include "core/notation/fen.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

// The network as its header describes it, in wide integers. Only the marks come from a kernel.
std::array<int64_t, Network::kWidth> PlainSums(const Position& position, Color color) {
  const Network& network = EmbeddedNetwork();
  const Viewpoint view(color, position.king(color));
  std::array<int64_t, Network::kWidth> sums{};
  std::ranges::copy(network.bias, sums.begin());
  for (const Square square : position.occupied()) {
    const int feature = view.Feature(*position.PieceAt(square), square);
    const Network::Row& row = network.feature_weights[view.bucket()][feature];
    for (int unit = 0; unit < Network::kWidth; ++unit) sums[unit] += row[unit];
  }
  Marks marks;
  SupportedKernels().front().find_marks(position, marks);
  for (int mark = 0; mark < std::ssize(marks); ++mark) {
    for (const Square square : marks[mark]) {
      const int feature = Network::MarkFeature(mark, *position.PieceAt(square), square);
      const Network::MarkRow& row = network.mark_weights[view.MarkFeature(feature)];
      for (int unit = 0; unit < Network::kMarkWidth; ++unit) {
        sums[unit] += row[unit] * Network::kSumOne / Network::kMarkOne;
      }
    }
  }
  return sums;
}

std::array<int64_t, Network::kWidth> PlainSquares(const Position& position, Color color) {
  auto sums = PlainSums(position, color);
  for (int64_t& sum : sums) {
    sum = sum < 0 ? 0 : std::min<int64_t>((sum * sum + (1 << 14)) >> 15, 127);
  }
  return sums;
}

int PlainEvaluation(const Position& position) {
  const Network::Head& head =
      EmbeddedNetwork().heads[Network::HeadIndex(position.occupied().Count())];
  const auto ours = PlainSquares(position, position.turn());
  const auto theirs = PlainSquares(position, Opponent(position.turn()));
  std::array<int64_t, Network::kFirstWidth> first{};
  for (size_t i = 0; i < first.size(); ++i) {
    first[i] = head.first_bias[i];
    for (int unit = 0; unit < Network::kWidth; ++unit) {
      first[i] += ours[unit] * head.first_weights[i][Network::InputIndex(0, unit)] +
                  theirs[unit] * head.first_weights[i][Network::InputIndex(1, unit)];
    }
  }

  constexpr int64_t kOne = Network::kUnitOne;
  int64_t total = 0;
  for (size_t unit = 0; unit < Network::kSecondWidth; ++unit) {
    int64_t sum = head.second_bias[unit];
    for (size_t i = 0; i < first.size(); ++i) {
      sum += std::clamp<int64_t>(first[i], 0, kOne) * head.second_weights[i][2 * unit] +
             std::min(first[i] * first[i] / kOne, kOne) * head.second_weights[i][2 * unit + 1];
    }
    total += std::max<int64_t>(sum, 0) / kOne * head.output_weights[unit];
  }
  const int64_t output = first[0] + total * kOne / Network::kWeightOne / Network::kWeightOne;
  return static_cast<int>(output * Network::kCentipawnsPerOutput * kUnitsPerCentipawn / kOne);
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

TEST(Network, SixteenBitsHaveRoomToSpareEvenInLopsidedGames) {
  constexpr int64_t kMostUsed = 32767 * 3 / 4;
  Random random(3);
  for (int games = 0; games < 600; ++games) {
    const Position position =
        games == 0 ? Fen("6k1/5ppp/8/8/2Q5/1Q2Q3/Q4PPP/R2Q1RK1 w")
                   : RandomGame(random, Variant::kStandard, random.Below(200)).position();
    const Network::Head& head =
        EmbeddedNetwork().heads[Network::HeadIndex(position.occupied().Count())];
    std::array<std::array<int64_t, 8>, Network::kFirstWidth> lanes{};
    for (int side = 0; side < 2; ++side) {
      const Color color = side == 0 ? position.turn() : Opponent(position.turn());
      const auto sums = PlainSums(position, color);
      const auto squares = PlainSquares(position, color);
      for (int unit = 0; unit < Network::kWidth; ++unit) {
        ASSERT_LT(std::abs(sums[unit]), kMostUsed) << WriteFen(position);
        const int input = Network::InputIndex(side, unit);
        for (int i = 0; i < Network::kFirstWidth; ++i) {
          lanes[i][input / 2 % 8] += squares[unit] * head.first_weights[i][input];
        }
      }
    }
    for (const int64_t lane : std::views::join(lanes)) {
      ASSERT_LT(std::abs(lane), kMostUsed) << WriteFen(position);
    }
  }
}

TEST(Network, TheKernelsAgreeEvenWhereSixteenBitsWrapRound) {
  for (const std::string_view fen :
       {"qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ w", "7k/6pp/8/8/8/QQQQQQQ1/QQQQQQ2/QQ2K3 w",
        "nnnnknnn/nnnnnnnn/8/8/8/8/RRRRRRRR/RRRRKRRR b", "8/PPPPPPPP/8/k7/7K/8/pppppppp/8 w"}) {
    const Position position = Fen(fen);
    std::set<int> outputs;
    for (const Kernels& kernels : SupportedKernels()) {
      NetworkEvaluator evaluator(1, EmbeddedNetwork(), kernels);
      evaluator.Begin(position);
      outputs.insert(evaluator.Output(0));
    }
    EXPECT_EQ(outputs.size(), 1) << fen;
  }
}

TEST(Network, NoPositionCanOverflowTheLaterLayers) {
  for (const Network::Head& head : EmbeddedNetwork().heads) {
    int64_t total = 0;
    for (size_t unit = 0; unit < Network::kSecondWidth; ++unit) {
      int64_t sum = std::abs(head.second_bias[unit]);
      for (const auto& weights : head.second_weights) {
        sum += int64_t{Network::kUnitOne} *
               (std::abs(weights[2 * unit]) + std::abs(weights[2 * unit + 1]));
      }
      ASSERT_LE(sum, std::numeric_limits<int32_t>::max());
      total += sum / Network::kUnitOne * std::abs(head.output_weights[unit]);
    }
    EXPECT_LE(total, std::numeric_limits<int32_t>::max());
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
          ASSERT_EQ(evaluator.Output(ply), PlainEvaluation(passed)) << WriteFen(passed);
          for (const Move reply : LegalMoves(passed) | std::views::take(2)) {
            const Position after = passed.Play(reply);
            evaluator.Reach(after, reply, ply + 1);
            ASSERT_EQ(evaluator.Output(ply + 1), PlainEvaluation(after)) << WriteFen(after);
          }
        }
        evaluator.Reach(line.emplace_back(line.back().Play(move)), move, ply);
        if (random.Percent(50)) continue;
        ASSERT_EQ(evaluator.Output(ply), PlainEvaluation(line.back())) << WriteFen(line.back());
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

TEST(Network, ALargerLeadIsWorthMoreThoughAllOfThemWin) {
  const int one = Centipawns("r2q1rk1/ppp2ppp/3bpn2/3p4/3P4/2NBPN2/PPP2PPP/R2Q1RK1 w");
  const int two = Centipawns("r2q1rk1/ppp2ppp/4pn2/3p4/3P4/2NBPN2/PPP2PPP/R2Q1RK1 w");
  const int three = Centipawns("r2q1rk1/ppp2ppp/4p3/3p4/3P4/2NBPN2/PPP2PPP/R2Q1RK1 w");
  EXPECT_GT(two, one + 200);
  EXPECT_GT(three, two + 200);
}

TEST(Network, AQueenAheadAKnightIsStillWorthMoreThanAPawn) {
  const int kept = Centipawns("rnbqkb1r/pppppppp/8/8/4P1n1/8/PPPPBPPP/RNB1K1NR b KQkq");
  const int given = Centipawns("rnbqkb1r/pppppppp/8/8/4P3/8/PPPPBKPP/RNB3NR b kq");
  EXPECT_GT(kept, given + 100);
}

TEST(Network, AnAbsurdLeadIsStillALead) {
  for (const std::string board : {"4k3/p7/8/8/8/8/QQQQ1QQQ/RNBQKBNR", "7k/6pp/8/8/8/8/QQQQQQQQ/4K3",
                                  "7k/6pp/8/8/8/8/QQQ5/4K3"}) {
    EXPECT_GT(Centipawns(board + " w"), 2000) << board;
    EXPECT_LT(Centipawns(board + " b"), -2000) << board;
  }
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
