#include "service/runtime/memory_ledger.h"

#include <atomic>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <thread>
#include <vector>

#include "gtest/gtest.h"
#include "tests/service/runtime/eventually.h"

namespace matas {
namespace {

using std::chrono::hours;

constexpr int64_t kKiB = 1 << 10;
constexpr int64_t kMiB = 1 << 20;

struct Holder : MemoryHolder {
  void Evict(ShedCause why) override {
    cause = why;
    evicted = true;
  }

  std::optional<MemoryLedger::Charge> charge;
  bool granted = false;
  std::atomic<bool> evicted = false;
  std::atomic<ShedCause> cause = ShedCause::kQueueFull;
};

class MemoryLedgerTest : public testing::Test {
 protected:
  std::shared_ptr<Holder> Hold(const std::shared_ptr<Connection>& caller, int64_t bytes) {
    auto holder = std::make_shared<Holder>();
    holder->granted = holder->charge.emplace(ledger_, caller, holder).Resize(bytes);
    return holder;
  }

  // Fills the ledger with small holdings.
  std::vector<std::shared_ptr<Holder>> Fill(const std::shared_ptr<Connection>& caller) {
    std::vector<std::shared_ptr<Holder>> holders;
    while (ledger_.bytes() < 16 * kMiB) holders.push_back(Hold(caller, 128 * kKiB));
    return holders;
  }

  MemoryLedger ledger_{16 * kMiB, hours(1)};
  const std::shared_ptr<Connection> heavy_ = std::make_shared<Connection>();
  const std::shared_ptr<Connection> light_ = std::make_shared<Connection>();
};

TEST_F(MemoryLedgerTest, AtTheLimitTheHeaviestCallerIsRefusedAndEvicted) {
  const auto bystander = Hold(light_, 128 * kKiB);
  const auto holders = Fill(heavy_);
  EXPECT_FALSE(Hold(heavy_, 128 * kKiB)->granted);
  EXPECT_TRUE(Hold(light_, 128 * kKiB)->granted);
  EXPECT_TRUE(Eventually([&] { return holders.front()->evicted.load(); }));
  EXPECT_EQ(holders.front()->cause, ShedCause::kMemory);
  EXPECT_FALSE(bystander->evicted);
  EXPECT_FALSE(holders.back()->evicted);
}

TEST_F(MemoryLedgerTest, AHostGainsNothingByOpeningManyConnections) {
  const auto bystander = Hold(light_, 256 * kKiB);
  std::vector<std::shared_ptr<Holder>> holders;
  for (int i = 0; i < 200; ++i) {
    const auto connection = std::make_shared<Connection>();
    connection->host = heavy_->host;
    holders.push_back(Hold(connection, 128 * kKiB));
  }
  EXPECT_FALSE(holders.back()->granted);
  EXPECT_TRUE(Hold(light_, 256 * kKiB)->granted);
  EXPECT_FALSE(bystander->evicted);
}

TEST_F(MemoryLedgerTest, OfLightCallersThoseWhoKeepTheServerWaitingGoFirst) {
  std::vector<std::shared_ptr<Holder>> holders = {Hold(light_, 32 * kKiB), Hold(light_, 32 * kKiB)};
  while (ledger_.bytes() < 16 * kMiB) {
    const auto connection = std::make_shared<Connection>();
    connection->host = light_->host;
    holders.push_back(Hold(connection, 32 * kKiB));
    holders.back()->charge->MarkWaiting(SteadyClock::now() - hours(2),
                                        MemoryLedger::Patience::kUnlimited);
  }
  EXPECT_TRUE(Hold(light_, 32 * kKiB)->granted);
  EXPECT_TRUE(Eventually([&] { return holders[2]->evicted.load(); }));
  EXPECT_FALSE(holders[0]->evicted || holders[1]->evicted);
}

TEST_F(MemoryLedgerTest, RoomReturnsAsSoonAsThePressureEnds) {
  Fill(heavy_);
  EXPECT_TRUE(Eventually([&] { return ledger_.bytes() == 0; }));
  EXPECT_TRUE(Hold(heavy_, 12 * kMiB)->granted);
}

TEST_F(MemoryLedgerTest, ALargeHoldingLeavesAnHonestOneAloneButEvictsAStalledOne) {
  const auto first = Hold(heavy_, 8 * kMiB);
  EXPECT_FALSE(Hold(light_, 6 * kMiB)->granted);
  EXPECT_FALSE(first->evicted);

  first->charge->MarkWaiting(SteadyClock::now() - std::chrono::seconds(2));
  EXPECT_TRUE(Hold(light_, 6 * kMiB)->granted);
  EXPECT_TRUE(Eventually([&] { return first->evicted.load(); }));
}

TEST_F(MemoryLedgerTest, AStalledCallerIsEvictedUnlessItHasADeadlineAndMemoryIsPlenty) {
  const auto patient = Hold(light_, kKiB);
  const auto stalled = Hold(light_, kKiB);
  patient->charge->MarkWaiting(SteadyClock::now() - hours(2), MemoryLedger::Patience::kUntilShort);
  stalled->charge->MarkWaiting(SteadyClock::now() - hours(2));
  EXPECT_TRUE(Eventually([&] { return stalled->evicted.load(); }));
  EXPECT_EQ(stalled->cause, ShedCause::kStalledReader);
  EXPECT_FALSE(patient->evicted);

  const auto pressure = Hold(heavy_, 9 * kMiB);
  EXPECT_TRUE(Eventually([&] { return patient->evicted.load(); }));
}

TEST_F(MemoryLedgerTest, AConnectionIsClosedIfItsEvictedCallsCannotLeave) {
  std::atomic<bool> closed = false;
  heavy_->close = [&closed] { closed = true; };
  const auto stuck = Hold(heavy_, 4 * kMiB);
  stuck->charge->MarkWaiting(SteadyClock::now() - hours(2));
  EXPECT_TRUE(Eventually([&] { return closed.load(); }));
}

TEST_F(MemoryLedgerTest, BalancesUnderManyThreads) {
  std::vector<std::jthread> threads;
  for (const auto& caller : {heavy_, heavy_, light_, light_}) {
    threads.emplace_back([this, caller] {
      std::vector<std::shared_ptr<Holder>> held(40);
      for (int i = 0; i < 1000; ++i) held[i % held.size()] = Hold(caller, i % 7 * 100 * kKiB);
    });
  }
  threads.clear();
  EXPECT_TRUE(Eventually([&] { return ledger_.bytes() == 0; }));
  EXPECT_EQ(heavy_->held_bytes + light_->host->held_bytes, 0);
}

}  // namespace
}  // namespace matas
