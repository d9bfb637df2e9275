// Compiled with MATAS_TUNING, which no other target is.

#include "core/search/tunable.h"

#include <algorithm>
#include <string_view>

#include "core/search/margins.h"
#include "gtest/gtest.h"

namespace matas {
namespace {

TEST(Tunable, AMarginIsFoundByItsNameAndTakesANewValue) {
  const auto found =
      std::ranges::find(Tunables(), std::string_view("kFutilityBase"), &Tunable::name);
  ASSERT_NE(found, Tunables().end());
  const int before = FutilityMargin(1, false, false, 0, 0);
  *found->value += 7;
  EXPECT_EQ(FutilityMargin(1, false, false, 0, 0), before + 7);
}

}  // namespace
}  // namespace matas
