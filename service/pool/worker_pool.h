#ifndef SERVICE_POOL_WORKER_POOL_H_
#define SERVICE_POOL_WORKER_POOL_H_

#include <array>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

namespace matas {

// Urgent jobs start before background jobs; within a priority, jobs start in order of arrival.
enum class Priority : uint8_t { kUrgent, kBackground };

// Work for a WorkerPool. For each time that the pool accepts a job, it calls one of these methods
// once, holding no lock, unless the job is withdrawn first.
class Job {
 public:
  virtual ~Job() = default;
  // Does the work. No other job runs with the same `worker` meanwhile, so it can index state.
  virtual void Run(int worker) = 0;
  // The job could not start in time, or the pool is being destroyed. Must be quick.
  virtual void Expire() = 0;
};

// Threads with a queue that is bounded by waiting time. Thread-safe. It uses the standard library's
// locks alone, so that ThreadSanitizer can check it.
//
// Running jobs are never interrupted. So that long background jobs cannot shut urgent ones out, one
// spare thread takes urgent jobs while every worker is on a background job.
class WorkerPool {
 public:
  using Clock = std::chrono::steady_clock;

  struct Options {
    std::string name;  // Of the threads, as `top -H` shows them.
    int workers = 1;
    int niceness = 0;  // How far below the process the OS ranks the threads.
    // A longer job counts as this long in estimates, so that one outlier does not close the queue.
    Clock::duration longest_counted_run = Clock::duration::max();
  };

  struct Load {
    int busy = 0;  // The spare thread included.
    int queued = 0;
  };

  // Bounds the queue's memory when jobs are so short that waiting time would not.
  static constexpr int kMaxQueuedPerWorker = 512;

  explicit WorkerPool(const Options& options);
  // Waits for running jobs and expires the rest.
  ~WorkerPool();

  // Queues the job, or returns false if it is unlikely to start by `start_by`, judging by how long
  // recent jobs took. A job that is still queued at `start_by` expires.
  [[nodiscard]] bool Submit(std::shared_ptr<Job> job, Priority priority,
                            Clock::time_point start_by);
  // Queues the next part of work that was accepted before, however long the queue is.
  void Resume(std::shared_ptr<Job> job, Priority priority, Clock::time_point start_by);
  // Takes the job out of the queue. Returns false if it is not there: it runs or expires instead.
  bool Withdraw(const Job& job);

  Load load() const;
  int workers() const { return workers_; }
  // `worker` in Job::Run is below this.
  int threads() const { return workers_ + 1; }

 private:
  struct Waiting {
    std::shared_ptr<Job> job;
    Clock::time_point start_by;
  };
  struct Running {
    Priority priority;
    Clock::time_point since;
  };
  struct Queue {
    std::deque<Waiting> jobs;
    Clock::duration mean_run_time{};
  };

  void Work(int worker);
  void ExpireOverdueJobs();

  // These need `mutex_`.
  Queue& queue(Priority priority) { return queues_[static_cast<int>(priority)]; }
  void Enqueue(Waiting waiting, Priority priority);
  int WorkersOn(Priority priority) const;
  std::optional<Priority> NextFor(int worker);
  Clock::duration ExpectedRunTime(Priority priority, Clock::time_point now);
  Clock::duration ExpectedWait(Priority priority, Clock::time_point now);

  const int workers_;
  const Clock::duration longest_counted_run_;
  mutable std::mutex mutex_;
  std::condition_variable work_for_workers_;
  std::condition_variable work_for_spare_;
  std::condition_variable earlier_expiry_;
  std::array<Queue, 2> queues_;
  std::vector<std::optional<Running>> running_;  // By worker; the last is the spare.
  Clock::time_point next_expiry_ = Clock::time_point::max();
  bool closing_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace matas

#endif  // SERVICE_POOL_WORKER_POOL_H_
