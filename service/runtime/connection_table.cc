#include "service/runtime/connection_table.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <tuple>
#include <utility>

namespace matas {

ConnectionTable::ConnectionTable(int limit, std::function<void()> on_dropped)
    : limit_(limit), on_dropped_(std::move(on_dropped)) {}

std::shared_ptr<Connection> ConnectionTable::Admit(const std::string& address, std::string peer,
                                                   std::function<void()> close) {
  auto newcomer = std::make_shared<Connection>();
  newcomer->peer = std::move(peer);
  newcomer->close = std::move(close);

  std::shared_ptr<Connection> dropped;
  {
    const MutexLock lock(mutex_);
    if (std::ssize(connections_) >= limit_) {
      dropped = LeastNeeded(address);
      if (dropped == nullptr) dropped = newcomer;
      Erase(dropped);
    }
    if (dropped != newcomer) {
      newcomer->host->address = address;
      newcomer->host = hosts_.try_emplace(address, newcomer->host).first->second;
      ++newcomer->host->connections;
      connections_.insert(newcomer);
    }
  }
  if (dropped == nullptr) return newcomer;

  on_dropped_();
  log_.Warn("connection dropped at --max_connections",
            {{"peer", dropped->peer}, {"limit", int64_t{limit_}}});
  if (dropped == newcomer) return nullptr;
  dropped->close();
  return newcomer;
}

void ConnectionTable::Remove(const std::shared_ptr<Connection>& connection) {
  const MutexLock lock(mutex_);
  Erase(connection);
}

int ConnectionTable::size() const {
  const MutexLock lock(mutex_);
  return static_cast<int>(connections_.size());
}

std::shared_ptr<Connection> ConnectionTable::LeastNeeded(const std::string& newcomer) const {
  const std::shared_ptr<Connection>& least =
      *std::ranges::min_element(connections_, {}, [](const auto& connection) {
        return std::tuple(-connection->host->connections, connection->open_calls > 0,
                          connection->last_used.load());
      });
  const auto own = hosts_.find(newcomer);
  const int newcomers = 1 + (own == hosts_.end() ? 0 : own->second->connections);
  return least->open_calls == 0 || least->host->connections > newcomers ? least : nullptr;
}

void ConnectionTable::Erase(const std::shared_ptr<Connection>& connection) {
  if (connections_.erase(connection) == 0) return;
  if (--connection->host->connections == 0) hosts_.erase(connection->host->address);
}

}  // namespace matas
