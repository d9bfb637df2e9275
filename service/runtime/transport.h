#ifndef SERVICE_RUNTIME_TRANSPORT_H_
#define SERVICE_RUNTIME_TRANSPORT_H_

#include <optional>
#include <string>

#include "absl/status/status.h"

namespace matas {

// What a front does for one call. Any thread may call these, and none may call back into the Call
// before it returns. A Write or Finish comes only when no other is in progress.
class Transport {
 public:
  virtual ~Transport() = default;

  // Sends one of a stream's replies, and then calls Call::OnWritten. `more` says that another is
  // ready, so that they may share a packet.
  virtual void Write(std::string reply, bool more) = 0;

  // Sends a unary method's reply, if it has one, and the status, and then calls Call::OnDone. Comes
  // exactly once, even for a call that was cancelled.
  virtual void Finish(std::optional<std::string> reply, const absl::Status& status) = 0;

  // Gives up on a caller who does not read, so that a Write or Finish in progress ends. It may come
  // at any time, even after Call::OnDone.
  virtual void Abort() = 0;
};

}  // namespace matas

#endif  // SERVICE_RUNTIME_TRANSPORT_H_
