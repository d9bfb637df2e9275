#include "service/text/coach/describe_tactic.h"

#include <string>
#include <vector>

#include "gtest/gtest.h"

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

}  // namespace
}  // namespace matas
