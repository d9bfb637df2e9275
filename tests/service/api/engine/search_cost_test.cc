#include "service/api/engine/search_cost.h"

#include <chrono>

#include "gtest/gtest.h"

namespace matas {
namespace {

TEST(CostOfSearch, AMoveOnAClockMayEndAfterTheLatestStart) {
  v1::SearchLimits limits;
  limits.mutable_clock()->mutable_remaining()->set_seconds(4);
  const Cost cost = CostOfSearch(v1::Game(), limits, 1, Engine::Options());
  EXPECT_LT(cost.cpu, std::chrono::seconds(1));
  EXPECT_GT(cost.ends_within.value(), cost.start_within.value() + cost.cpu);
}

}  // namespace
}  // namespace matas
