#include <cstdint>
#include <string_view>

#include "gtest/gtest.h"
#include "tests/tools/build/embedded.h"

namespace matas {
namespace {

using std::string_view_literals::operator""sv;

TEST(EmbedTest, KeepsEveryByte) {
  const auto bytes = EmbeddedBytes();
  EXPECT_EQ(std::string_view(reinterpret_cast<const char*>(bytes.data()), bytes.size()),
            "e2e4\0e7e5"sv);
}

TEST(EmbedTest, AlignsForVectorLoads) {
  // Volatile, or the compiler would answer from the declaration.
  const volatile auto address = reinterpret_cast<std::uintptr_t>(EmbeddedBytes().data());
  EXPECT_EQ(address % 64, 0U);
}

}  // namespace
}  // namespace matas
