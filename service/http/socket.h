#ifndef SERVICE_HTTP_SOCKET_H_
#define SERVICE_HTTP_SOCKET_H_

#include <functional>
#include <string>
#include <string_view>

#include "service/http/message.h"
#include "service/runtime/call_context.h"

namespace matas::http {

// One connection's bytes and its timer. It belongs to one thread, on which it also reports to its
// observer, and never from inside one of these calls.
class Socket {
 public:
  class Observer {
   public:
    virtual ~Observer() = default;

    virtual void OnRead(std::string_view bytes) = 0;
    virtual void OnWritten() = 0;
    virtual void OnAlarm() = 0;
    // The caller has gone, or the server drops the connection. Nothing is reported afterwards.
    virtual void OnClosed() = 0;
    // The server takes no more calls.
    virtual void OnStopping() = 0;
  };

  // Runs a task on the socket's thread, later. Any thread may call it, even once the socket is
  // gone.
  using Executor = std::function<void(std::function<void()>)>;

  virtual ~Socket() = default;

  // At most one of each is in progress. `body` may be null.
  virtual void Read() = 0;
  virtual void Write(std::string head, Body body) = 0;
  // Replaces the last alarm.
  virtual void SetAlarm(SteadyClock::time_point time) = 0;

  // Says that nothing more will be written, and drops what arrives until the caller closes. Closing
  // with input unread would reset the connection, and the caller might lose the last response.
  virtual void Linger() = 0;
  // Nothing is reported afterwards.
  virtual void Close() = 0;

  virtual Executor executor() const = 0;
  // As RFC 2253 writes it; empty without a client certificate.
  virtual const std::string& client_subject() const = 0;
};

}  // namespace matas::http

#endif  // SERVICE_HTTP_SOCKET_H_
