#ifndef SERVICE_RUNTIME_SCHEDULER_H_
#define SERVICE_RUNTIME_SCHEDULER_H_

#include <array>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <list>
#include <memory>
#include <string>
#include <thread>
#include <vector>

#include "service/base/mutex.h"
#include "service/runtime/call_context.h"

namespace matas {

class Job {
 public:
  // Blocks while other jobs take their turns. False if the job has been displaced, and must end.
  using Checkpoint = std::function<bool()>;

  virtual ~Job() = default;

  // One of these is called for each submission, unless it is withdrawn. No lock is held.
  virtual void Run(const Checkpoint& checkpoint) = 0;
  virtual void Expire() = 0;
};

// Shares a number of workers among jobs by their expected cost. Thread-safe.
//
// A worker is the right to use a core. A job has a thread to itself from start to end, but gives up
// its worker at a checkpoint every 2 ms. Jobs of like cost share a lane. Lanes take turns, cheaper
// ones more often, so cheap work never waits for long work to end and long work never stands still.
// Within a lane, callers are served fairly and only a few jobs are in progress at once.
class Scheduler {
 public:
  using Duration = SteadyClock::duration;

  struct Options {
    std::string name;  // Of its threads.
    int workers = 1;
    int niceness = 0;  // Added to that of the thread that makes the scheduler.
  };

  struct Request {
    const void* caller = nullptr;  // Only compared.
    Duration cost{};
    bool is_stream = false;      // One step of many.
    bool is_background = false;  // No player in a game waits for it.
    // It expires if it has not started by then.
    SteadyClock::time_point start_by = SteadyClock::time_point::max();
    // If it is paused then, it gets a turn at once, so that it can end on time.
    SteadyClock::time_point wake_at = SteadyClock::time_point::max();
    bool may_refuse = true;
  };

  struct Load {
    int busy = 0;
    int queued = 0;
  };

  explicit Scheduler(Options options);
  // Waits for the jobs that have started, and drops the rest.
  ~Scheduler();

  // False, and nothing is done, if the job is unlikely to start in time.
  bool Submit(std::shared_ptr<Job> job, const Request& request) ABSL_LOCKS_EXCLUDED(mutex_);

  // True if the job was queued and now never starts. One that has started is not paused again.
  bool Withdraw(const Job& job) ABSL_LOCKS_EXCLUDED(mutex_);

  int workers() const { return options_.workers; }
  Load load() const ABSL_LOCKS_EXCLUDED(mutex_);

 private:
  struct Lane;

  struct Ticket {
    std::shared_ptr<Job> job;
    Request request;
    Lane* lane = nullptr;
    Duration fair_finish{};  // Its place in the queue, in the lane's virtual time.
    bool has_worker = false;
    bool withdrawn = false;
    bool displaced = false;
    std::condition_variable resumed;

    // Only for the thread that runs it.
    SteadyClock::time_point started;
    SteadyClock::time_point turn_started;
    Duration thread_time_at_start{};
  };

  struct Lane {
    Duration most_cost{};
    int stride = 1;          // What a moment of its work counts for. Its share is the inverse.
    int slots = 0;           // How many of its jobs may be in progress.
    int newcomer_slots = 0;  // More, for callers who have none in progress.

    Duration pass{};          // Its work so far, by stride. The lane with the least goes next.
    Duration virtual_time{};  // Of self-clocked fair queueing among its callers.
    // Running means, whose ratio corrects estimates for this machine and this load.
    Duration mean_cost = Duration(1);
    Duration mean_time = Duration(1);
    std::list<Ticket> queued;
    std::list<Ticket> started;
    std::deque<Ticket*> paused;
  };

  Lane& long_lane() ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  Lane& LaneFor(const Request& request) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  Ticket* ToDisplaceFor(const Request& request) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  bool CanStart(const Lane& lane) const ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  void Dispatch() ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  void StartNext(Lane& lane) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  void Resume(Ticket& ticket) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  void EndTurn(Ticket& ticket) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  void HandleOverrun(Ticket& ticket, Duration used) ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  bool Checkpoint(Ticket& ticket) ABSL_LOCKS_EXCLUDED(mutex_);
  void Work() ABSL_LOCKS_EXCLUDED(mutex_);
  void ExpireLateJobs() ABSL_LOCKS_EXCLUDED(mutex_);

  const Options options_;
  const int priority_;
  mutable Mutex mutex_;
  std::array<Lane, 6> lanes_ ABSL_GUARDED_BY(mutex_);
  Duration pass_ ABSL_GUARDED_BY(mutex_) = {};  // Of the last lane chosen; no lane lags behind it.
  int busy_ ABSL_GUARDED_BY(mutex_) = 0;
  bool stopping_ ABSL_GUARDED_BY(mutex_) = false;

  std::condition_variable work_ready_;
  std::deque<Ticket*> awaiting_thread_ ABSL_GUARDED_BY(mutex_);
  int idle_threads_ ABSL_GUARDED_BY(mutex_) = 0;
  std::vector<std::thread> threads_ ABSL_GUARDED_BY(mutex_);

  std::condition_variable expiry_changed_;
  SteadyClock::time_point next_expiry_ ABSL_GUARDED_BY(mutex_) = SteadyClock::time_point::max();
  std::thread expirer_;
};

}  // namespace matas

#endif  // SERVICE_RUNTIME_SCHEDULER_H_
