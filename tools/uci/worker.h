#ifndef TOOLS_UCI_WORKER_H_
#define TOOLS_UCI_WORKER_H_

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <thread>

#include "service/base/mutex.h"

namespace matas {

// Runs jobs in turn on a thread of its own, so that whoever adds them never waits.
class Worker {
 public:
  // From the readiest to be stopped to the least.
  enum class Kind : uint8_t { kEndlessSearch, kSearch, kOther };
  // A job that was stopped before its turn still runs, since every `go` needs an answer.
  using Job = std::function<void(const std::atomic<bool>& stop)>;

  Worker() = default;
  // Stops the endless searches, and waits for the other jobs.
  ~Worker();

  void Add(Kind kind, Job job);
  // Tells the jobs added so far, of this kind or an earlier one, to stop.
  void Stop(Kind up_to);

 private:
  struct Entry {
    Kind kind;
    Job job;
    std::atomic<bool> stop = false;
  };

  const Entry& AwaitEntry();
  void Run();

  Mutex mutex_;
  std::condition_variable added_;
  // The first is running. An empty job ends the thread.
  std::deque<Entry> entries_ ABSL_GUARDED_BY(mutex_);
  std::thread thread_{&Worker::Run, this};
};

}  // namespace matas

#endif  // TOOLS_UCI_WORKER_H_
