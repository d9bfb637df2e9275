#include "service/pool/worker_pool.h"

#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <latch>
#include <memory>
#include <thread>
#include <utility>
#include <vector>

#include "gtest/gtest.h"

namespace matas {
namespace {

using Clock = WorkerPool::Clock;
using std::chrono::hours;
using std::chrono::milliseconds;

Clock::time_point Patient() { return Clock::now() + hours(1); }

class TestJob : public Job {
 public:
  explicit TestJob(std::function<void(int)> work = [](int) {}) : work_(std::move(work)) {}

  void Run(int worker) override {
    work_(worker);
    ran_.set_value(true);
  }
  void Expire() override { ran_.set_value(false); }

  // Waits until the job has run or expired.
  bool Ran() { return ran_.get_future().get(); }

 private:
  std::function<void(int)> work_;
  std::promise<bool> ran_;
};

// Occupies a worker for as long as it lives.
class Blocker {
 public:
  Blocker(WorkerPool& pool, Priority priority) {
    EXPECT_TRUE(pool.Submit(job_, priority, Patient()));
    started_.wait();
  }
  ~Blocker() {
    released_.count_down();
    job_->Ran();
  }

 private:
  std::latch started_{1};
  std::latch released_{1};
  std::shared_ptr<TestJob> job_ = std::make_shared<TestJob>([this](int) {
    started_.count_down();
    released_.wait();
  });
};

std::shared_ptr<TestJob> Queue(
    WorkerPool& pool, Priority priority, std::function<void(int)> work = [](int) {}) {
  auto job = std::make_shared<TestJob>(std::move(work));
  EXPECT_TRUE(pool.Submit(job, priority, Patient()));
  return job;
}

TEST(WorkerPool, RunsUrgentJobsFirstAndEachPriorityInOrder) {
  WorkerPool pool({.name = "test", .workers = 1});
  std::vector<int> order;
  const auto note = [&order](int id) { return [&order, id](int) { order.push_back(id); }; };
  std::shared_ptr<TestJob> last;
  {
    const Blocker blocker(pool, Priority::kUrgent);
    Queue(pool, Priority::kBackground, note(3));
    Queue(pool, Priority::kUrgent, note(1));
    last = Queue(pool, Priority::kBackground, note(4));
    Queue(pool, Priority::kUrgent, note(2));
    EXPECT_EQ(pool.load().busy, 1);
    EXPECT_EQ(pool.load().queued, 4);
  }
  ASSERT_TRUE(last->Ran());
  EXPECT_EQ(order, std::vector({1, 2, 3, 4}));
}

TEST(WorkerPool, RunsUrgentJobsOnTheSpareWhileBackgroundJobsHoldEveryWorker) {
  WorkerPool pool({.name = "test", .workers = 2});
  const Blocker first(pool, Priority::kBackground);
  const Blocker second(pool, Priority::kBackground);
  Queue(pool, Priority::kBackground);
  EXPECT_TRUE(Queue(pool, Priority::kUrgent, [](int worker) { EXPECT_EQ(worker, 2); })->Ran());
  EXPECT_EQ(pool.load().queued, 1);
}

TEST(WorkerPool, ExpiresAJobWhileEveryWorkerIsBusy) {
  WorkerPool pool({.name = "test", .workers = 1});
  const Blocker blocker(pool, Priority::kUrgent);
  Queue(pool, Priority::kUrgent);
  const auto job = std::make_shared<TestJob>();
  pool.Resume(job, Priority::kUrgent, Clock::now() + milliseconds(5));
  EXPECT_FALSE(job->Ran());
  EXPECT_EQ(pool.load().queued, 1);
}

TEST(WorkerPool, RefusesAtOnceWhatCouldNotStartInTime) {
  WorkerPool pool({.name = "test", .workers = 1});
  const Blocker blocker(pool, Priority::kUrgent);
  std::this_thread::sleep_for(milliseconds(20));
  for (int i = 0; i < 10; ++i) Queue(pool, Priority::kUrgent);
  for (const Priority priority : {Priority::kUrgent, Priority::kBackground}) {
    EXPECT_FALSE(
        pool.Submit(std::make_shared<TestJob>(), priority, Clock::now() + milliseconds(200)));
  }
}

void RunALongBackgroundJob(WorkerPool& pool) {
  Queue(pool, Priority::kBackground, [](int) {
    std::this_thread::sleep_for(milliseconds(200));
  })->Ran();
}

// These would not fit if the long job had its full weight in the estimate.
void ExpectRoomForManyBackgroundJobs(WorkerPool& pool) {
  const Blocker blocker(pool, Priority::kUrgent);
  for (int i = 0; i < WorkerPool::kMaxQueuedPerWorker * pool.workers(); ++i) {
    ASSERT_TRUE(pool.Submit(std::make_shared<TestJob>(), Priority::kBackground,
                            Clock::now() + std::chrono::seconds(30)));
  }
}

TEST(WorkerPool, OneLongJobDoesNotCloseTheQueue) {
  WorkerPool pool({.name = "test", .workers = 2, .longest_counted_run = milliseconds(1)});
  const Blocker never_idle(pool, Priority::kUrgent);
  RunALongBackgroundJob(pool);
  ExpectRoomForManyBackgroundJobs(pool);
}

TEST(WorkerPool, ForgetsRunTimesOnceIdle) {
  WorkerPool pool({.name = "test", .workers = 1});
  RunALongBackgroundJob(pool);
  while (pool.load().busy > 0) std::this_thread::yield();
  ExpectRoomForManyBackgroundJobs(pool);
}

TEST(WorkerPool, DoesNotCountBackgroundJobsAgainstAnUrgentOne) {
  WorkerPool pool({.name = "test", .workers = 1});
  const Blocker blocker(pool, Priority::kBackground);
  for (int i = 0; i < WorkerPool::kMaxQueuedPerWorker; ++i) {
    pool.Resume(std::make_shared<TestJob>(), Priority::kBackground, Patient());
  }
  EXPECT_FALSE(pool.Submit(std::make_shared<TestJob>(), Priority::kBackground, Patient()));
  EXPECT_TRUE(Queue(pool, Priority::kUrgent)->Ran());
}

TEST(WorkerPool, NeverStartsAWithdrawnJob) {
  WorkerPool pool({.name = "test", .workers = 1});
  {
    const Blocker blocker(pool, Priority::kUrgent);
    const auto job = Queue(pool, Priority::kUrgent, [](int) { ADD_FAILURE(); });
    EXPECT_TRUE(pool.Withdraw(*job));
    EXPECT_FALSE(pool.Withdraw(*job));
  }
  EXPECT_TRUE(Queue(pool, Priority::kUrgent)->Ran());
}

TEST(WorkerPool, LowersThePriorityOfItsOwnThreadsOnly) {
  const int before = getpriority(PRIO_PROCESS, 0);
  WorkerPool pool({.name = "test", .workers = 1, .niceness = 3});
  int inside = 0;
  Queue(pool, Priority::kUrgent, [&](int) { inside = getpriority(PRIO_PROCESS, 0); })->Ran();
  EXPECT_EQ(inside, std::min(before + 3, 19));
  EXPECT_EQ(getpriority(PRIO_PROCESS, 0), before);
}

class CountedJob : public Job {
 public:
  CountedJob(std::atomic<int>& settled, std::vector<int>& runs_by_worker)
      : settled_(settled), runs_by_worker_(runs_by_worker) {}
  void Run(int worker) override {
    ++runs_by_worker_.at(worker);  // A race here would mean that two jobs shared a worker.
    ++settled_;
  }
  void Expire() override { ++settled_; }

 private:
  std::atomic<int>& settled_;
  std::vector<int>& runs_by_worker_;
};

TEST(WorkerPool, SettlesEveryJobExactlyOnceUnderContention) {
  constexpr int kCallers = 4;
  constexpr int kJobsEach = 1000;
  std::atomic<int> settled = 0;
  std::vector<int> runs_by_worker(4);
  {
    WorkerPool pool({.name = "test", .workers = 3});
    const auto call = [&] {
      for (int i = 0; i < kJobsEach; ++i) {
        const auto job = std::make_shared<CountedJob>(settled, runs_by_worker);
        const Priority priority = i % 2 == 0 ? Priority::kUrgent : Priority::kBackground;
        const Clock::time_point start_by = Clock::now() + std::chrono::microseconds(i * 3);
        if (!pool.Submit(job, priority, start_by) || (i % 5 == 0 && pool.Withdraw(*job))) ++settled;
      }
    };
    std::vector<std::jthread> callers;
    callers.reserve(kCallers);
    for (int i = 0; i < kCallers; ++i) callers.emplace_back(call);
  }
  EXPECT_EQ(settled, kCallers * kJobsEach);
}

}  // namespace
}  // namespace matas
