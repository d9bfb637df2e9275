#include "service/text/coach/describe_tactic.h"

#include <string>
#include <vector>

#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

std::string MixedPrize(const std::vector<Role>& won, const std::vector<Role>& given) {
  return NamePrize({.value = 100, .won = won, .given = given}, {.language = Language::kEnglish});
}

TEST(NamePrize, AQueenIsCheapOnlyIfSheAloneOutweighsHerPrice) {
  using enum Role;
  EXPECT_EQ(MixedPrize({kQueen}, {kRook, kKnight}), "a queen for less than it is worth");
  EXPECT_EQ(MixedPrize({kQueen, kKnight}, {kRook, kRook}), "material");
  EXPECT_EQ(MixedPrize({kQueen}, {kRook, kRook}), "material");
  EXPECT_EQ(MixedPrize({kQueen}, {}), "material");
}

TEST(ExplainTactic, SkipsTheMovesThatOnlyPutACaptureOff) {
  const Game game(Fen("r1b1kb1r/ppp2ppp/2n2n2/4p3/P1Pq4/R2P3N/1P3PPP/1NBQKB1R b Kkq -"));
  const Game line = GameOf("Bg4 Qb3 Qd7 Be3 Bxa3 Nxa3 O-O Nc2 b6 f3", game.position());
  const Tactic tactic = FindWin(game, line.moves()).value();
  EXPECT_EQ(ExplainTactic(tactic, Winner::kOpponent, {}),
            "the bishop on f8 attacks your rook on a3, and will soon take it");
  EXPECT_EQ(ExplainTactic(tactic, Winner::kOpponent, {.language = Language::kLithuanian}),
            "varžovo rikis iš f8 puola jūsų bokštą langelyje a3 ir netrukus jį nukirs");
}

}  // namespace
}  // namespace matas
