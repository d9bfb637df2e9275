#include "core/search/bench.h"

#include <array>
#include <string_view>

#include "core/notation/fen.h"

namespace matas {
namespace {

constexpr int kDepth = 12;

constexpr auto kPositions = std::to_array<std::string_view>({
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - - 0 9",
    "r2q1rk1/1p1nbppp/p2pbn2/4p3/4P1P1/1NN1BP2/PPPQ3P/2KR1B1R b - - 0 11",
    "r1bq1rk1/pppnn1bp/3p2p1/3Ppp2/2P1P3/2N1BP2/PP2B1PP/R2QNRK1 b - - 1 11",
    "2r2rk1/pp2qppp/2n1p3/3n4/3P4/1B3N2/PP1Q1PPP/3RR1K1 w - - 4 17",
    "bnrqkbrn/pppp1ppp/8/4p3/2P5/8/PP1PPPPP/BNRQKBRN w KQkq - 0 2",
    "3r2k1/p4pp1/1p2b2p/4P3/2p2P2/2P1N3/PP4PP/3R2K1 b - - 1 27",
    "8/5pk1/6p1/R6p/P6P/r5P1/5PK1/8 w - - 6 44",
    "8/2k2p2/1p2p1p1/pP2P1Pp/P2K1P1P/8/8/8 w - - 0 40",
    "6k1/5p2/6pQ/3q4/7P/6P1/5P1K/8 w - - 88 96",
    "8/8/3k4/8/8/2BNK3/8/8 w - - 0 60",
});

}  // namespace

int64_t RunBench(Searcher& searcher) {
  int64_t nodes = 0;
  for (const std::string_view fen : kPositions) {
    const Game game(*ReadFen(fen, Variant::kChess960));
    nodes += searcher.Search(game, {.limits = {.depth = kDepth}}).nodes;
  }
  return nodes;
}

}  // namespace matas
