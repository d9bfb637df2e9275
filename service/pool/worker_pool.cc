#include "service/pool/worker_pool.h"

#include <pthread.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstddef>
#include <utility>

namespace matas {
namespace {

using Clock = WorkerPool::Clock;

// The mean run time follows about this many recent jobs.
constexpr int kMeanSpan = 4;

void SetUpThread(const std::string& name, int niceness) {
  pthread_setname_np(pthread_self(), name.c_str());
  // On Linux, "process 0" is the calling thread alone. Lowering a priority needs no privilege.
  setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + niceness);
}

}  // namespace

WorkerPool::WorkerPool(const Options& options)
    : workers_(options.workers),
      longest_counted_run_(options.longest_counted_run),
      running_(threads()) {
  for (int worker = 0; worker < threads(); ++worker) {
    threads_.emplace_back([this, worker, options] {
      SetUpThread(options.name, options.niceness);
      Work(worker);
    });
  }
  threads_.emplace_back([this] { ExpireOverdueJobs(); });
}

WorkerPool::~WorkerPool() {
  {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
  }
  work_for_workers_.notify_all();
  work_for_spare_.notify_all();
  earlier_expiry_.notify_all();
  for (std::thread& thread : threads_) thread.join();
  for (Queue& waiting : queues_) {
    for (const Waiting& left : std::exchange(waiting.jobs, {})) left.job->Expire();
  }
}

bool WorkerPool::Submit(std::shared_ptr<Job> job, Priority priority, Clock::time_point start_by) {
  const std::scoped_lock lock(mutex_);
  const Clock::time_point now = Clock::now();
  if (std::ssize(queue(priority).jobs) >= std::ptrdiff_t{kMaxQueuedPerWorker} * workers_) {
    return false;
  }
  // The estimate is rough. Leaving a quarter to spare refuses the excess now, not at its expiry.
  if (ExpectedWait(priority, now) > (start_by - now) / 4 * 3) return false;
  Enqueue({.job = std::move(job), .start_by = start_by}, priority);
  return true;
}

void WorkerPool::Resume(std::shared_ptr<Job> job, Priority priority, Clock::time_point start_by) {
  const std::scoped_lock lock(mutex_);
  Enqueue({.job = std::move(job), .start_by = start_by}, priority);
}

bool WorkerPool::Withdraw(const Job& job) {
  std::shared_ptr<Job> withdrawn;  // Outlives the lock, since this may be its last owner.
  const std::scoped_lock lock(mutex_);
  for (Queue& waiting : queues_) {
    const auto found = std::ranges::find(waiting.jobs, &job, [](auto& w) { return w.job.get(); });
    if (found == waiting.jobs.end()) continue;
    withdrawn = std::move(found->job);
    waiting.jobs.erase(found);
    return true;
  }
  return false;
}

WorkerPool::Load WorkerPool::load() const {
  const std::scoped_lock lock(mutex_);
  Load load;
  for (const std::optional<Running>& running : running_) load.busy += running ? 1 : 0;
  for (const Queue& waiting : queues_) load.queued += static_cast<int>(waiting.jobs.size());
  return load;
}

void WorkerPool::Work(int worker) {
  std::condition_variable& work = worker < workers_ ? work_for_workers_ : work_for_spare_;
  std::unique_lock lock(mutex_);
  while (!closing_) {
    const std::optional<Priority> priority = NextFor(worker);
    if (!priority) {
      // What ran before a lull says nothing about what comes after it.
      if (std::ranges::none_of(running_, [](const auto& job) { return job.has_value(); })) {
        for (Queue& waiting : queues_) waiting.mean_run_time = {};
      }
      work.wait(lock, [&] { return closing_ || NextFor(worker); });
      continue;
    }
    Queue& source = queue(*priority);
    Waiting next = std::move(source.jobs.front());
    source.jobs.pop_front();
    const Clock::time_point start = Clock::now();
    const bool in_time = start <= next.start_by;
    running_[worker] = Running{.priority = *priority, .since = start};

    lock.unlock();
    if (in_time) {
      next.job->Run(worker);
    } else {
      next.job->Expire();
    }
    next.job.reset();
    const Clock::duration took = std::min(Clock::now() - start, longest_counted_run_);
    lock.lock();

    running_[worker].reset();
    if (in_time) source.mean_run_time += (took - source.mean_run_time) / kMeanSpan;
  }
}

void WorkerPool::ExpireOverdueJobs() {
  std::unique_lock lock(mutex_);
  while (!closing_) {
    const Clock::time_point now = Clock::now();
    if (now < next_expiry_) {
      // Waiting until time_point::max() overflows in libstdc++, and returns at once.
      earlier_expiry_.wait_until(
          lock, now + std::min<Clock::duration>(next_expiry_ - now, std::chrono::hours(1)));
      continue;
    }
    std::vector<std::shared_ptr<Job>> overdue;
    next_expiry_ = Clock::time_point::max();
    for (Queue& waiting : queues_) {
      for (Waiting& entry : waiting.jobs) {
        if (entry.start_by <= now) {
          overdue.push_back(std::move(entry.job));
        } else {
          next_expiry_ = std::min(next_expiry_, entry.start_by);
        }
      }
      std::erase_if(waiting.jobs, [](const Waiting& entry) { return entry.job == nullptr; });
    }
    lock.unlock();
    for (const std::shared_ptr<Job>& job : overdue) job->Expire();
    overdue.clear();
    lock.lock();
  }
}

void WorkerPool::Enqueue(Waiting waiting, Priority priority) {
  if (waiting.start_by < next_expiry_) {
    next_expiry_ = waiting.start_by;
    earlier_expiry_.notify_one();
  }
  queue(priority).jobs.push_back(std::move(waiting));
  work_for_workers_.notify_one();
  if (NextFor(workers_)) work_for_spare_.notify_one();
}

int WorkerPool::WorkersOn(Priority priority) const {
  return static_cast<int>(std::count_if(
      running_.begin(), running_.begin() + workers_,
      [priority](const std::optional<Running>& job) { return job && job->priority == priority; }));
}

std::optional<Priority> WorkerPool::NextFor(int worker) {
  const bool spare = worker == workers_;
  if (spare && WorkersOn(Priority::kBackground) < workers_) return std::nullopt;
  if (!queue(Priority::kUrgent).jobs.empty()) return Priority::kUrgent;
  if (!spare && !queue(Priority::kBackground).jobs.empty()) return Priority::kBackground;
  return std::nullopt;
}

// The recent mean, unless every running job of this priority has already taken longer.
Clock::duration WorkerPool::ExpectedRunTime(Priority priority, Clock::time_point now) {
  std::optional<Clock::time_point> latest_start;
  for (const std::optional<Running>& job : running_) {
    if (job && job->priority == priority) {
      latest_start = std::max(latest_start.value_or(job->since), job->since);
    }
  }
  return std::max(queue(priority).mean_run_time, now - latest_start.value_or(now));
}

// Counts queued jobs only. Running ones may be about to end, as when their callers have just left.
Clock::duration WorkerPool::ExpectedWait(Priority priority, Clock::time_point now) {
  int ahead = 0;
  Clock::duration work{};
  for (const Priority other : {Priority::kUrgent, Priority::kBackground}) {
    if (other > priority) break;
    const int count = static_cast<int>(queue(other).jobs.size());
    ahead += count;
    work += count * ExpectedRunTime(other, now);
  }
  const int servers = priority == Priority::kUrgent
                          ? std::max(1, workers_ - WorkersOn(Priority::kBackground))
                          : workers_;
  return ahead < servers ? Clock::duration::zero() : work / servers;
}

}  // namespace matas
