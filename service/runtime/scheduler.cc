#include "service/runtime/scheduler.h"

#include <pthread.h>
#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <iterator>
#include <utility>

namespace matas {
namespace {

using Duration = Scheduler::Duration;
using std::chrono_literals::operator""ms;

constexpr Duration kTurn = 2ms;

struct LaneKind {
  Duration most_cost;
  int stride;
  int extra_slots = 0;  // Beyond one for each worker.
  int newcomer_slots = 0;
};

constexpr std::array<LaneKind, 6> kLanes = {{
    {.most_cost = 5ms, .stride = 1},
    {.most_cost = 50ms, .stride = 2},
    {.most_cost = 300ms, .stride = 4},
    // These last longer than another caller may wait, so a newcomer starts beside them.
    {.most_cost = 2500ms, .stride = 8, .newcomer_slots = 2},
    // These may never end by themselves, so more are in progress than there are workers.
    {.most_cost = Duration::max(), .stride = 16, .extra_slots = 4},
    {.most_cost = 300ms, .stride = 16},
}};
constexpr int kLongLane = 4;
constexpr int kStreamLane = 5;

// Unlike the wall clock, it does not blame a job for a busy machine.
Duration ThreadTime() {
  timespec time = {};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

template <typename Tickets, typename Ticket>
auto Find(Tickets& tickets, const Ticket& wanted) {
  return std::ranges::find_if(tickets, [&](const Ticket& ticket) { return &ticket == &wanted; });
}

}  // namespace

Scheduler::Scheduler(Options options)
    : options_(std::move(options)), priority_(getpriority(PRIO_PROCESS, 0) + options_.niceness) {
  for (size_t i = 0; i < kLanes.size(); ++i) {
    lanes_[i].most_cost = kLanes[i].most_cost;
    lanes_[i].stride = kLanes[i].stride;
    lanes_[i].slots = options_.workers + kLanes[i].extra_slots;
    lanes_[i].newcomer_slots = kLanes[i].newcomer_slots;
  }
  expirer_ = std::thread([this] { ExpireLateJobs(); });
}

Scheduler::~Scheduler() {
  std::vector<std::thread> threads;
  {
    const MutexLock lock(mutex_);
    stopping_ = true;
    threads.swap(threads_);
  }
  work_ready_.notify_all();
  expiry_changed_.notify_all();
  for (std::thread& thread : threads) thread.join();
  expirer_.join();
}

bool Scheduler::Submit(std::shared_ptr<Job> job, const Request& request) {
  const MutexLock lock(mutex_);
  Lane& lane = LaneFor(request);

  // A caller's job comes after that caller's others, however many there are, and after no more of
  // anyone else's.
  Duration fair_finish = lane.virtual_time;
  int free_slots = lane.slots;
  for (const Ticket& other : lane.started) {
    if (other.job == job) continue;  // Its last step, which is about to end.
    --free_slots;
    if (other.request.caller == request.caller) fair_finish += other.request.cost;
  }
  for (const Ticket& other : lane.queued) {
    if (other.request.caller == request.caller) {
      fair_finish = std::max(fair_finish, other.fair_finish);
    }
  }
  fair_finish += request.cost;

  // Those for which a slot is free wait only for a turn.
  auto place = lane.queued.begin();
  Duration ahead{};
  for (; place != lane.queued.end() && place->fair_finish <= fair_finish; ++place) {
    if (--free_slots < 0) ahead += place->request.cost;
  }
  Ticket* const displaced =
      &lane == &long_lane() && free_slots <= 0 ? ToDisplaceFor(request) : nullptr;
  if (displaced != nullptr) {
    displaced->displaced = true;
    if (!displaced->has_worker) Resume(*displaced);
    place = lane.queued.begin();
    fair_finish = lane.virtual_time;
  } else if (request.may_refuse && ahead > Duration::zero()) {
    const double pace = std::chrono::duration<double>(lane.mean_time) / lane.mean_cost;
    // The estimate is rough. Leaving a quarter to spare refuses the excess now, not at its expiry.
    if (ahead * pace / lane.slots > (request.start_by - SteadyClock::now()) * 0.75) return false;
  }

  Ticket& ticket = *lane.queued.emplace(place);
  ticket.job = std::move(job);
  ticket.request = request;
  ticket.lane = &lane;
  ticket.fair_finish = fair_finish;
  Dispatch();
  if (!ticket.has_worker && request.start_by < next_expiry_) {
    next_expiry_ = request.start_by;
    expiry_changed_.notify_one();
  }
  return true;
}

bool Scheduler::Withdraw(const Job& job) {
  const auto is_its = [&job](const Ticket& ticket) { return ticket.job.get() == &job; };
  std::list<Ticket> withdrawn;  // A job is destroyed without the lock.
  const MutexLock lock(mutex_);
  for (Lane& lane : lanes_) {
    if (const auto ticket = std::ranges::find_if(lane.queued, is_its);
        ticket != lane.queued.end()) {
      withdrawn.splice(withdrawn.end(), lane.queued, ticket);
    }
    for (Ticket& ticket : lane.started) {
      if (!is_its(ticket)) continue;
      ticket.withdrawn = true;
      if (!ticket.has_worker) Resume(ticket);
    }
  }
  return !withdrawn.empty();
}

Scheduler::Load Scheduler::load() const {
  const MutexLock lock(mutex_);
  Load load = {.busy = busy_};
  for (const Lane& lane : lanes_) load.queued += static_cast<int>(lane.queued.size());
  return load;
}

Scheduler::Lane& Scheduler::long_lane() { return lanes_[kLongLane]; }

Scheduler::Lane& Scheduler::LaneFor(const Request& request) {
  const auto fits = [&](const Lane& lane) { return request.cost <= lane.most_cost; };
  if (!request.is_stream) return *std::ranges::find_if(lanes_, fits);
  return fits(lanes_[kStreamLane]) ? lanes_[kStreamLane] : long_lane();
}

// Otherwise one caller's endless jobs could keep every slot, or analyses could shut out games.
Scheduler::Ticket* Scheduler::ToDisplaceFor(const Request& request) {
  Lane& lane = long_lane();
  const auto count = [&lane](auto matches) {
    return std::ranges::count_if(lane.started, [&](const Ticket& ticket) {
      return !ticket.displaced && matches(ticket.request);
    });
  };
  const auto slots_of = [&](const void* caller) {
    return count([caller](const Request& other) { return other.caller == caller; });
  };
  const auto own = slots_of(request.caller) +
                   std::ranges::count(lane.queued, request.caller,
                                      [](const Ticket& ticket) { return ticket.request.caller; });
  const bool background_yields = !request.is_background && 2 * count([](const Request& other) {
                                                             return other.is_background;
                                                           }) > lane.slots;

  Ticket* oldest_of_heaviest = nullptr;
  auto most = background_yields ? 0 : own + 1;
  for (Ticket& ticket : lane.started) {
    if (ticket.displaced || (background_yields && !ticket.request.is_background)) continue;
    if (const auto slots = slots_of(ticket.request.caller); slots > most) {
      most = slots;
      oldest_of_heaviest = &ticket;
    }
  }
  return oldest_of_heaviest;
}

bool Scheduler::CanStart(const Lane& lane) const {
  if (stopping_ || lane.queued.empty()) return false;
  if (std::ssize(lane.started) < lane.slots) return true;
  const void* const caller = lane.queued.front().request.caller;
  return std::ssize(lane.started) < lane.slots + lane.newcomer_slots &&
         std::ranges::none_of(
             lane.started,
             [caller](const Ticket& ticket) { return ticket.request.caller == caller; });
}

void Scheduler::Dispatch() {
  while (busy_ < options_.workers) {
    Lane* next = nullptr;
    for (Lane& lane : lanes_) {
      if (lane.paused.empty() && !CanStart(lane)) continue;
      lane.pass = std::max(lane.pass, pass_);  // An idle lane saves nothing up.
      if (next == nullptr || lane.pass < next->pass) next = &lane;
    }
    if (next == nullptr) return;
    pass_ = next->pass;
    // Short jobs are finished first. The others share from the start.
    const bool shares = next == &long_lane() || next->newcomer_slots > 0;
    if (next->paused.empty() || (shares && CanStart(*next))) {
      StartNext(*next);
    } else {
      Resume(*next->paused.front());
    }
  }
}

void Scheduler::StartNext(Lane& lane) {
  lane.started.splice(lane.started.end(), lane.queued, lane.queued.begin());
  Ticket& ticket = lane.started.back();
  lane.virtual_time = std::max(lane.virtual_time, ticket.fair_finish);
  ticket.has_worker = true;
  ++busy_;
  awaiting_thread_.push_back(&ticket);
  if (std::ssize(awaiting_thread_) > idle_threads_) {
    ++idle_threads_;
    threads_.emplace_back([this] { Work(); });
  } else {
    work_ready_.notify_one();
  }
}

// Out of turn, this puts one more worker to use until the next checkpoint.
void Scheduler::Resume(Ticket& ticket) {
  std::erase(ticket.lane->paused, &ticket);
  ticket.has_worker = true;
  ++busy_;
  ticket.resumed.notify_one();
}

void Scheduler::EndTurn(Ticket& ticket) {
  ticket.lane->pass += (SteadyClock::now() - ticket.turn_started) * ticket.lane->stride;
  ticket.has_worker = false;
  --busy_;
}

// A job that costs far more than it was expected to must not block its lane.
void Scheduler::HandleOverrun(Ticket& ticket, Duration used) {
  Lane& lane = *ticket.lane;
  Lane& longs = long_lane();
  if (&lane == &longs || used < std::max<Duration>(100ms, 4 * lane.most_cost)) return;
  if (std::ssize(longs.started) < longs.slots) {
    longs.started.splice(longs.started.end(), lane.started, Find(lane.started, ticket));
    ticket.lane = &longs;
  } else if (used > 20 * ticket.request.cost) {
    ticket.displaced = true;
  }
}

bool Scheduler::Checkpoint(Ticket& ticket) {
  if (SteadyClock::now() - ticket.turn_started < kTurn) return true;
  const Duration used = ThreadTime() - ticket.thread_time_at_start;

  const MutexLock lock(mutex_);
  if (!ticket.withdrawn && !ticket.displaced) {
    EndTurn(ticket);
    HandleOverrun(ticket, used);
    ticket.lane->paused.push_back(&ticket);
    Dispatch();
    while (!ticket.has_worker) {
      if (SteadyClock::now() < ticket.request.wake_at) {
        mutex_.Wait(ticket.resumed, ticket.request.wake_at);
      } else {
        ticket.request.wake_at = SteadyClock::time_point::max();
        Resume(ticket);
      }
    }
  }
  ticket.turn_started = SteadyClock::now();
  return !ticket.displaced;
}

void Scheduler::Work() {
  pthread_setname_np(pthread_self(), options_.name.c_str());
  // On Linux, "process 0" is the calling thread alone. Lowering a priority needs no privilege.
  setpriority(PRIO_PROCESS, 0, priority_);
  for (;;) {
    Ticket* ticket = nullptr;
    std::shared_ptr<Job> job;  // Destroyed without the lock.
    {
      const MutexLock lock(mutex_);
      while (awaiting_thread_.empty() && !stopping_) mutex_.Wait(work_ready_);
      if (awaiting_thread_.empty()) return;
      ticket = awaiting_thread_.front();
      awaiting_thread_.pop_front();
      --idle_threads_;
      job = ticket->job;
    }
    ticket->started = ticket->turn_started = SteadyClock::now();
    ticket->thread_time_at_start = ThreadTime();
    bool may_go_on = true;
    job->Run([&] { return may_go_on = may_go_on && Checkpoint(*ticket); });

    const MutexLock lock(mutex_);
    EndTurn(*ticket);
    Lane& lane = *ticket->lane;
    if (&lane != &long_lane()) {
      lane.mean_cost += (ticket->request.cost - lane.mean_cost) / 8;
      lane.mean_time += (SteadyClock::now() - ticket->started - lane.mean_time) / 8;
    }
    lane.started.erase(Find(lane.started, *ticket));
    ++idle_threads_;
    Dispatch();
  }
}

void Scheduler::ExpireLateJobs() {
  for (;;) {
    std::list<Ticket> late;
    {
      const MutexLock lock(mutex_);
      while (!stopping_ && SteadyClock::now() < next_expiry_) {
        mutex_.Wait(expiry_changed_, next_expiry_);
      }
      if (stopping_) return;
      const SteadyClock::time_point now = SteadyClock::now();
      next_expiry_ = SteadyClock::time_point::max();
      for (Lane& lane : lanes_) {
        for (auto ticket = lane.queued.begin(); ticket != lane.queued.end();) {
          if (ticket->request.start_by <= now) {
            late.splice(late.end(), lane.queued, ticket++);
          } else {
            next_expiry_ = std::min(next_expiry_, (ticket++)->request.start_by);
          }
        }
      }
    }
    for (const Ticket& ticket : late) ticket.job->Expire();
  }
}

}  // namespace matas
