#include "service/runtime/scheduler.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <memory>
#include <thread>
#include <vector>

#include "gtest/gtest.h"
#include "tests/service/runtime/eventually.h"

namespace matas {
namespace {

using std::chrono::hours;
using std::chrono::milliseconds;

constexpr int kAlice = 1;
constexpr int kBob = 2;
constexpr int kLongSlots = 5;  // With one worker.

// Runs until it is told to finish, or is displaced.
struct TestJob : Job {
  enum Style { kInstant, kSleeps, kSpins, kNeverYields };

  void Run(const Checkpoint& checkpoint) override {
    static std::atomic<int> starts = 0;
    start_order = ++starts;
    while (style != kInstant && !finish && !displaced) {
      if (style != kSpins) std::this_thread::sleep_for(milliseconds(1));
      if (style != kNeverYields) displaced = !checkpoint();
      ++progress;
    }
    done = true;
  }
  void Expire() override { expired = true; }

  std::atomic<Style> style = kInstant;
  std::atomic<bool> finish = false;
  std::atomic<int> start_order = 0;
  std::atomic<int> progress = 0;
  std::atomic<bool> displaced = false;
  std::atomic<bool> done = false;
  std::atomic<bool> expired = false;
};

class SchedulerTest : public testing::Test {
 protected:
  ~SchedulerTest() override {
    for (const auto& job : jobs_) job->finish = true;
  }

  // Null if it is refused.
  TestJob* Submit(TestJob::Style style, const Scheduler::Request& request) {
    const auto& job = jobs_.emplace_back(std::make_shared<TestJob>());
    job->style = style;
    return scheduler_.Submit(job, request) ? job.get() : nullptr;
  }

  TestJob* Running(TestJob::Style style, const Scheduler::Request& request) {
    TestJob* const job = Submit(style, request);
    EXPECT_TRUE(Eventually([&] { return job->progress > 0; }));
    return job;
  }

  static bool Advances(const TestJob* job) {
    return Eventually([job, before = job->progress.load()] { return job->progress > before + 3; });
  }
  static bool Ends(const TestJob* job) {
    return Eventually([job] { return job->done.load(); });
  }

  std::vector<std::shared_ptr<TestJob>> jobs_;
  Scheduler scheduler_{{.name = "test", .workers = 1}};
};

TEST_F(SchedulerTest, EndlessJobsShareAWorkerAndLetEveryCheaperKindThrough) {
  const TestJob* const first = Running(TestJob::kSleeps, {.cost = hours(1)});
  const TestJob* const second = Running(TestJob::kSleeps, {.cost = hours(1)});
  for (const int cost : {1, 20, 200, 2000}) {
    EXPECT_TRUE(Ends(Submit(TestJob::kInstant, {.cost = milliseconds(cost)})));
  }
  EXPECT_TRUE(Ends(Submit(TestJob::kInstant, {.cost = milliseconds(60), .is_stream = true})));
  EXPECT_TRUE(Advances(first));
  EXPECT_TRUE(Advances(second));
  EXPECT_LE(scheduler_.load().busy, 1);
}

TEST_F(SchedulerTest, NoMoreJobsRunAtOnceThanThereAreWorkers) {
  TestJob* const hog = Running(TestJob::kNeverYields, {.cost = hours(1)});
  const TestJob* const cheap = Submit(TestJob::kInstant, {});
  EXPECT_TRUE(Advances(hog));
  EXPECT_EQ(cheap->start_order, 0);
  hog->finish = true;
  EXPECT_TRUE(Ends(cheap));
}

TEST_F(SchedulerTest, ACallersBacklogDelaysOnlyThatCaller) {
  TestJob* const gate =
      Running(TestJob::kNeverYields, {.caller = &kAlice, .cost = milliseconds(1)});
  std::vector<const TestJob*> backlog(10);
  for (const TestJob*& job : backlog) {
    job = Submit(TestJob::kInstant, {.caller = &kAlice, .cost = milliseconds(1)});
  }
  const TestJob* const other =
      Submit(TestJob::kInstant, {.caller = &kBob, .cost = milliseconds(1)});
  gate->finish = true;
  ASSERT_TRUE(Ends(backlog.back()));
  EXPECT_LT(other->start_order, backlog.front()->start_order);
  EXPECT_TRUE(
      std::ranges::is_sorted(backlog, {}, [](auto* job) { return job->start_order.load(); }));
}

TEST_F(SchedulerTest, OnlyTheCallerWhoseBacklogIsTooLongIsRefused) {
  Running(TestJob::kNeverYields, {.caller = &kAlice, .cost = milliseconds(2000)});
  Scheduler::Request request = {.caller = &kAlice,
                                .cost = milliseconds(2000),
                                .start_by = SteadyClock::now() + std::chrono::minutes(10)};
  int admitted = 0;
  while (Submit(TestJob::kInstant, request) != nullptr) ++admitted;
  EXPECT_GT(admitted, 150);
  EXPECT_LT(admitted, 300);
  request.caller = &kBob;
  EXPECT_NE(Submit(TestJob::kInstant, request), nullptr);
}

TEST_F(SchedulerTest, ABurstOfLongJobsIsNotRefusedWhileSlotsAreFree) {
  Running(TestJob::kNeverYields, {});
  const Scheduler::Request request = {.cost = hours(9), .start_by = SteadyClock::now() + hours(1)};
  for (int i = 0; i < kLongSlots; ++i) EXPECT_NE(Submit(TestJob::kInstant, request), nullptr);
}

TEST_F(SchedulerTest, AJobThatCannotStartInTimeExpiresAndAWithdrawnOneNeverStarts) {
  TestJob* const gate = Running(TestJob::kNeverYields, {});
  const TestJob* const late =
      Submit(TestJob::kInstant, {.start_by = SteadyClock::now() + milliseconds(5)});
  const TestJob* const withdrawn = Submit(TestJob::kInstant, {});
  EXPECT_TRUE(Eventually([&] { return late->expired.load(); }));
  EXPECT_TRUE(scheduler_.Withdraw(*withdrawn));
  EXPECT_FALSE(scheduler_.Withdraw(*gate));
  gate->finish = true;
  EXPECT_TRUE(Ends(Submit(TestJob::kInstant, {})));
  EXPECT_EQ(late->start_order + withdrawn->start_order, 0);
}

TEST_F(SchedulerTest, APausedJobWakesWhenItIsWithdrawnOrItsTimeIsUp) {
  const SteadyClock::time_point soon = SteadyClock::now() + milliseconds(300);
  TestJob* const timed = Running(TestJob::kSleeps, {.cost = hours(1), .wake_at = soon});
  TestJob* const withdrawn = Running(TestJob::kSleeps, {.cost = hours(1)});
  Running(TestJob::kNeverYields, {});
  const bool still_ahead = SteadyClock::now() < soon;
  timed->finish = withdrawn->finish = true;
  scheduler_.Withdraw(*withdrawn);
  EXPECT_TRUE(Ends(withdrawn));
  EXPECT_TRUE(!still_ahead || Ends(timed));
}

TEST_F(SchedulerTest, ACallerWithEveryLongSlotGivesOneUpToAnotherButNotToItself) {
  std::vector<const TestJob*> held(kLongSlots);
  for (const TestJob*& job : held) {
    job = Running(TestJob::kSleeps, {.caller = &kAlice, .cost = hours(1)});
  }
  const TestJob* const more = Submit(TestJob::kSleeps, {.caller = &kAlice, .cost = hours(1)});
  EXPECT_TRUE(Advances(held.front()));
  EXPECT_TRUE(Advances(Submit(TestJob::kSleeps, {.caller = &kBob, .cost = hours(1)})));
  EXPECT_EQ(std::ranges::count_if(held, [](auto* job) { return job->displaced.load(); }), 1);
  EXPECT_EQ(more->start_order, 0);
}

TEST_F(SchedulerTest, AnalysesDoNotShutOutAGameEvenOfTheirOwnCaller) {
  const Scheduler::Request analysis = {.caller = &kAlice, .cost = hours(1), .is_background = true};
  for (int i = 0; i < kLongSlots; ++i) Running(TestJob::kSleeps, analysis);
  const TestJob* const queued = Submit(TestJob::kSleeps, analysis);
  EXPECT_TRUE(Advances(Submit(TestJob::kSleeps, {.caller = &kAlice, .cost = hours(1)})));
  EXPECT_EQ(queued->start_order, 0);
}

TEST_F(SchedulerTest, OneCallersSlowJobsLeaveASlotForAnother) {
  const Scheduler::Request slow = {.caller = &kAlice, .cost = milliseconds(2000)};
  Running(TestJob::kSleeps, slow);
  const TestJob* const second = Submit(TestJob::kSleeps, slow);
  EXPECT_TRUE(Advances(Submit(TestJob::kSleeps, {.caller = &kBob, .cost = slow.cost})));
  EXPECT_EQ(second->start_order, 0);
}

TEST_F(SchedulerTest, AJobThatWasThoughtCheapDoesNotBlockTheCheapOnes) {
  const TestJob* const moved = Running(TestJob::kSpins, {.cost = milliseconds(1)});
  EXPECT_TRUE(Ends(Submit(TestJob::kInstant, {.cost = milliseconds(1)})));
  EXPECT_FALSE(moved->displaced);

  for (int i = 1; i < kLongSlots; ++i) Running(TestJob::kSleeps, {.cost = hours(1)});
  jobs_.front()->style = TestJob::kSleeps;
  const TestJob* const displaced = Running(TestJob::kSpins, {.cost = milliseconds(1)});
  EXPECT_TRUE(Ends(Submit(TestJob::kInstant, {.cost = milliseconds(1)})));
  EXPECT_TRUE(displaced->displaced);
}

}  // namespace
}  // namespace matas
