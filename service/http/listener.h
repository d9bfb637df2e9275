#ifndef SERVICE_HTTP_LISTENER_H_
#define SERVICE_HTTP_LISTENER_H_

#include <chrono>
#include <functional>
#include <memory>
#include <string>

#include "service/http/socket.h"
#include "service/runtime/connection.h"
#include "service/runtime/connection_table.h"
#include "service/runtime/tls_identity.h"

namespace matas::http {

// A TCP port, with or without TLS, and the threads that its sockets run on.
class Listener {
 public:
  struct Options {
    std::string address;  // HOST:PORT. [::] is every interface, of both IP versions.
    int threads = 1;
    std::shared_ptr<ConnectionTable> connections;
    TlsIdentitySource tls;  // Empty for plaintext.
    std::chrono::seconds keepalive_time;
    // Called on a new socket's thread. The socket owns the result until it is closed.
    std::function<std::shared_ptr<Socket::Observer>(std::shared_ptr<Socket>,
                                                    std::shared_ptr<Connection>)>
        serve;
  };

  // Null if it cannot listen on the address.
  static std::unique_ptr<Listener> Start(Options options);

  // Gives the sockets half a second to close, closes the rest, and waits until all are destroyed.
  virtual ~Listener() = default;

  virtual int port() const = 0;

  // Closes the port, and tells each socket's observer.
  virtual void StopAccepting() = 0;
};

}  // namespace matas::http

#endif  // SERVICE_HTTP_LISTENER_H_
