#include "core/reach/static_proof.h"

#include <string_view>

#include "core/base/random.h"
#include "core/board/legal_moves.h"
#include "core/notation/fen.h"
#include "gtest/gtest.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

bool WhiteLacksMaterial(std::string_view fen) {
  return LacksMatingMaterial(Fen(fen), Color::kWhite);
}

bool WhiteLacksReach(std::string_view fen) {
  return LacksMatingReach(Reach(Fen(fen)), Color::kWhite);
}

TEST(MatingMaterialTest, ABareKingLacksIt) {
  EXPECT_TRUE(WhiteLacksMaterial("r3k3/p7/8/8/8/8/8/4K3 w"));
  EXPECT_FALSE(WhiteLacksMaterial("4k3/8/8/8/8/8/P7/4K3 w"));
}

TEST(MatingMaterialTest, AKnightNeedsABlockerThatIsNoQueen) {
  EXPECT_TRUE(WhiteLacksMaterial("qq2k3/8/8/8/8/8/8/4K1N1 w"));
  EXPECT_FALSE(WhiteLacksMaterial("qr2k3/8/8/8/8/8/8/4K1N1 w"));
  EXPECT_FALSE(WhiteLacksMaterial("4k3/p7/8/8/8/8/8/4K1N1 w"));
  EXPECT_FALSE(WhiteLacksMaterial("4k3/8/8/8/8/8/8/1N2K1N1 w"));
}

TEST(MatingMaterialTest, BishopsOfOneColorNeedABlockerThatCannotStepInTheWay) {
  EXPECT_TRUE(WhiteLacksMaterial("rqb1k3/8/8/8/8/8/8/3BKB2 w"));
  EXPECT_FALSE(WhiteLacksMaterial("4kb2/8/8/8/8/8/8/4KB2 w"));
  EXPECT_FALSE(WhiteLacksMaterial("4kn2/8/8/8/8/8/8/4KB2 w"));
  EXPECT_FALSE(WhiteLacksMaterial("4k3/8/8/8/8/8/8/2B1KB2 w"));
}

// Every mate with a minor piece needs men crowded round the king, so crowds are what is tried.
TEST(MatingMaterialTest, NoCrowdedMateIsByMaterialCalledLacking) {
  Random random(2);
  int mates = 0;
  for (int attempt = 0; attempt < 300'000; ++attempt) {
    matas::Setup setup{.turn = Color::kBlack};
    const auto put = [&](Color color, Role role, int width) {
      setup.pieces[Square(random.Below(width), random.Below(width)).index()] = Piece{color, role};
    };
    for (int i = 0; i < 3; ++i) put(Color::kBlack, kRoles[1 + random.Below(4)], 3);
    put(Color::kWhite, kRoles[1 + random.Below(2)], 4);
    put(Color::kWhite, Role::kKing, 4);
    put(Color::kBlack, Role::kKing, 2);
    const auto position = Position::FromSetup(setup);
    if (!position.ok() || !IsCheckmate(*position)) continue;
    ++mates;
    ASSERT_FALSE(LacksMatingMaterial(*position, Color::kWhite)) << WriteFen(*position);
    ASSERT_FALSE(LacksMatingReach(Reach(*position), Color::kWhite)) << WriteFen(*position);
  }
  EXPECT_GT(mates, 50);
}

TEST(MatingReachTest, MenBehindAWallGiveNoCheck) {
  EXPECT_TRUE(WhiteLacksReach("4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w"));
  EXPECT_FALSE(WhiteLacksReach("4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/3BK3 w"));
}

TEST(MatingReachTest, ACheckIsNotEnough) {
  EXPECT_TRUE(WhiteLacksReach("4k3/B7/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w"));
}

TEST(MatingReachTest, TheLosersOwnMenMayCloseTheNet) {
  EXPECT_FALSE(WhiteLacksReach("1bb1k3/Bb1b4/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w"));
}

TEST(MatingReachTest, APawnThatMayPromoteMayMate) {
  EXPECT_FALSE(WhiteLacksReach("4k3/8/P7/1p1p1p1p/1P1P1P1P/8/8/4K3 w"));
}

}  // namespace
}  // namespace matas
