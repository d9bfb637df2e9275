#include "service/grpc/peer.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "service/runtime/message_limits.h"

namespace matas {
namespace {

// So much is part of any call's overhead.
constexpr int64_t kUnchargedBytes = 4096;
// What HTTP/2 adds to a request, once a connection's headers have been compressed.
constexpr int64_t kFramingBytes = 64;

}  // namespace

Peer::Peer(MemoryLedger& memory, std::shared_ptr<Connection> connection)
    : memory_(memory), connection_(std::move(connection)) {}

void Peer::CountRead(size_t bytes) {
  const MutexLock lock(mutex_);
  if (readers_.empty()) return;
  // TLS, pings and headers count too. They are forgotten whenever no request is expected, and the
  // cap is for a connection on which one always is.
  const auto most = static_cast<int64_t>(readers_.size()) * kMaxRequestBytes;
  arriving_ = std::min(arriving_ + static_cast<int64_t>(bytes), most);
  Recharge();
  if (charge_) charge_->MarkWaiting(SteadyClock::now());
}

void Peer::ExpectRequest(const std::shared_ptr<MemoryHolder>& reader) {
  const MutexLock lock(mutex_);
  readers_[reader.get()] = reader;
}

void Peer::CountDelivered(const MemoryHolder& reader, size_t bytes) {
  const MutexLock lock(mutex_);
  if (readers_.erase(&reader) == 0) return;
  const auto most = static_cast<int64_t>(readers_.size()) * kMaxRequestBytes;
  arriving_ = std::clamp<int64_t>(arriving_ - static_cast<int64_t>(bytes) - kFramingBytes, 0, most);
  Recharge();
}

void Peer::Evict(ShedCause cause) {
  if (cause == ShedCause::kShutdown) return;  // Each reader is told for itself.
  absl::flat_hash_map<const MemoryHolder*, std::weak_ptr<MemoryHolder>> readers;
  {
    const MutexLock lock(mutex_);
    if (!charge_) return;
    // Of many uploads at once a few may finish: as many as can at worst hold half as much.
    const int64_t spared = cause == ShedCause::kMemory ? arriving_ / 2 / kMaxRequestBytes : 0;
    while (std::ssize(readers_) > spared) readers.insert(readers_.extract(readers_.begin()));
    arriving_ = std::ssize(readers_) * kMaxRequestBytes;
    charge_.reset();
    Recharge();
  }
  for (const auto& [key, weak] : readers) {
    if (const std::shared_ptr<MemoryHolder> reader = weak.lock()) reader->Evict(cause);
  }
}

void Peer::Recharge() {
  if (arriving_ <= kUnchargedBytes) return charge_.reset();
  if (!charge_) charge_.emplace(memory_, connection_, weak_from_this());
  charge_->Resize(arriving_);  // If there is no room, Evict follows.
}

Peers::Peers(MemoryLedger& memory) : memory_(memory) {}

std::shared_ptr<Peer> Peers::Add(std::shared_ptr<Connection> connection) {
  auto peer = std::make_shared<Peer>(memory_, std::move(connection));
  const MutexLock lock(mutex_);
  by_name_[peer->connection()->peer] = peer;
  return peer;
}

void Peers::Remove(const Peer& peer) {
  const MutexLock lock(mutex_);
  const auto found = by_name_.find(peer.connection()->peer);
  if (found != by_name_.end() && found->second.get() == &peer) by_name_.erase(found);
}

std::shared_ptr<Peer> Peers::Find(const std::string& name) {
  {
    const MutexLock lock(mutex_);
    if (const auto found = by_name_.find(name); found != by_name_.end()) return found->second;
  }
  auto gone = std::make_shared<Connection>();
  gone->peer = name;
  return std::make_shared<Peer>(memory_, std::move(gone));
}

}  // namespace matas
