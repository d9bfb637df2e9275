#include "service/runtime/connection_table.h"

#include <chrono>
#include <memory>
#include <string>
#include <thread>
#include <vector>

#include "gtest/gtest.h"

namespace matas {
namespace {

class ConnectionTableTest : public testing::Test {
 protected:
  std::shared_ptr<Connection> Connect(const std::string& host, const std::string& name) {
    return table_.Admit(host, name, [this, name] { closed_ += name; });
  }

  int dropped_ = 0;
  std::string closed_;
  ConnectionTable table_{3, [this] { ++dropped_; }};
};

TEST_F(ConnectionTableTest, AtTheLimitTheHeaviestHostLosesItsIdlestConnection) {
  Connect("light", "a")->last_used = SteadyClock::now() - std::chrono::hours(2);
  Connect("heavy", "b");
  Connect("heavy", "c")->last_used = SteadyClock::now() - std::chrono::hours(1);
  EXPECT_EQ(dropped_, 0);
  EXPECT_NE(Connect("new", "d"), nullptr);
  EXPECT_EQ(closed_, "c");
  EXPECT_EQ(dropped_, 1);
  EXPECT_EQ(table_.size(), 3);
}

TEST_F(ConnectionTableTest, CallsInProgressYieldOnlyToALighterHost) {
  for (const char* name : {"a", "b", "c"}) Connect("heavy", name)->open_calls = 1;
  EXPECT_EQ(Connect("heavy", "d"), nullptr);
  EXPECT_EQ(closed_, "");
  EXPECT_NE(Connect("light", "e"), nullptr);
  EXPECT_EQ(closed_.size(), 1);
  EXPECT_EQ(dropped_, 2);
}

TEST_F(ConnectionTableTest, AConnectionThatEndsFreesOnePlace) {
  const auto first = Connect("host", "a");
  Connect("host", "b");
  table_.Remove(first);
  table_.Remove(first);
  EXPECT_EQ(table_.size(), 1);
}

TEST(ConnectionTable, StaysWithinItsLimitUnderManyThreads) {
  ConnectionTable table(5);
  std::vector<std::jthread> threads;
  for (const char* host : {"a", "a", "b", "c"}) {
    threads.emplace_back([&table, host] {
      for (int i = 0; i < 500; ++i) {
        const auto connection = table.Admit(host, host, [] {});
        EXPECT_LE(table.size(), 5);
        if (i % 2 == 0) table.Remove(connection);
      }
    });
  }
}

}  // namespace
}  // namespace matas
