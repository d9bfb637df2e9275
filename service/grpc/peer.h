#ifndef SERVICE_GRPC_PEER_H_
#define SERVICE_GRPC_PEER_H_

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "absl/container/flat_hash_map.h"
#include "service/base/mutex.h"
#include "service/runtime/connection.h"
#include "service/runtime/memory_ledger.h"

namespace matas {

// One gRPC connection, and the charge for its requests that are still arriving. Thread-safe.
//
// gRPC shows a request only once it is whole. Until then, its size is known only as the bytes read
// from the connection and not yet delivered, so all the connection's uploads share one charge.
class Peer final : public MemoryHolder, public std::enable_shared_from_this<Peer> {
 public:
  Peer(MemoryLedger& memory, std::shared_ptr<Connection> connection);

  const std::shared_ptr<Connection>& connection() const { return connection_; }

  void CountRead(size_t bytes) ABSL_LOCKS_EXCLUDED(mutex_);

  // Between these two, `reader` may be evicted if the connection's uploads are.
  void ExpectRequest(const std::shared_ptr<MemoryHolder>& reader) ABSL_LOCKS_EXCLUDED(mutex_);
  void CountDelivered(const MemoryHolder& reader, size_t bytes) ABSL_LOCKS_EXCLUDED(mutex_);

  void Evict(ShedCause cause) override ABSL_LOCKS_EXCLUDED(mutex_);

  // A client that checks health keeps one watch on each connection, so the first is counted as part
  // of the connection. Returns whether this one is that; then call ReleaseFreeWatch at its end.
  bool ClaimFreeWatch() { return !has_free_watch_.exchange(true); }
  void ReleaseFreeWatch() { has_free_watch_ = false; }

 private:
  void Recharge() ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);

  MemoryLedger& memory_;
  const std::shared_ptr<Connection> connection_;
  std::atomic<bool> has_free_watch_ = false;
  Mutex mutex_;
  absl::flat_hash_map<const MemoryHolder*, std::weak_ptr<MemoryHolder>> readers_
      ABSL_GUARDED_BY(mutex_);
  int64_t arriving_ ABSL_GUARDED_BY(mutex_) = 0;
  std::optional<MemoryLedger::Charge> charge_ ABSL_GUARDED_BY(mutex_);
};

// One port's connections, by the name that gRPC gives a call's peer. Thread-safe.
class Peers {
 public:
  explicit Peers(MemoryLedger& memory);

  std::shared_ptr<Peer> Add(std::shared_ptr<Connection> connection) ABSL_LOCKS_EXCLUDED(mutex_);
  void Remove(const Peer& peer) ABSL_LOCKS_EXCLUDED(mutex_);

  // Never null: a call may outlive its connection.
  std::shared_ptr<Peer> Find(const std::string& name) ABSL_LOCKS_EXCLUDED(mutex_);

 private:
  MemoryLedger& memory_;
  Mutex mutex_;
  absl::flat_hash_map<std::string, std::shared_ptr<Peer>> by_name_ ABSL_GUARDED_BY(mutex_);
};

}  // namespace matas

#endif  // SERVICE_GRPC_PEER_H_
