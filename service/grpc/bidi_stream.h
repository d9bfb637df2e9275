#ifndef SERVICE_GRPC_BIDI_STREAM_H_
#define SERVICE_GRPC_BIDI_STREAM_H_

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "grpcpp/generic/callback_generic_service.h"
#include "service/base/mutex.h"
#include "service/grpc/peer.h"
#include "service/runtime/memory_ledger.h"

namespace matas {

// A stream of gRPC's own, such as reflection, that needs no worker and may last as long as its
// connection. Its memory is charged like any call's. Thread-safe.
class BidiStream final : public grpc::ServerGenericBidiReactor,
                         public MemoryHolder,
                         public std::enable_shared_from_this<BidiStream> {
 public:
  enum class Kind : uint8_t {
    kQuestions,  // Reads the next request when a reply has left, and ends when they do.
    kWatch,      // Reads one request, and stays open.
  };

  // Calls Say or End.
  using Listener = std::function<void(const std::string& request, BidiStream& stream)>;

  // The reactor frees itself when the call is done.
  static grpc::ServerGenericBidiReactor* Serve(Kind kind, Listener listener, MemoryLedger& memory,
                                               std::shared_ptr<Peer> peer,
                                               grpc::CallbackServerContext& context);

  BidiStream(Kind kind, Listener listener, std::shared_ptr<Peer> peer,
             grpc::CallbackServerContext& context);

  // Supersedes a reply that has not begun to leave.
  void Write(std::string reply) ABSL_LOCKS_EXCLUDED(mutex_);
  // After the replies so far.
  void End(grpc::Status status) ABSL_LOCKS_EXCLUDED(mutex_);

  void Evict(ShedCause cause) override ABSL_LOCKS_EXCLUDED(mutex_);

 private:
  void Listen() ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);
  void Flush() ABSL_EXCLUSIVE_LOCKS_REQUIRED(mutex_);

  void OnReadDone(bool ok) override ABSL_LOCKS_EXCLUDED(mutex_);
  void OnWriteDone(bool ok) override ABSL_LOCKS_EXCLUDED(mutex_);
  void OnCancel() override ABSL_LOCKS_EXCLUDED(mutex_);
  void OnDone() override ABSL_LOCKS_EXCLUDED(mutex_);

  const Kind kind_;
  const Listener listener_;
  const std::shared_ptr<Peer> peer_;
  const bool is_free_;
  grpc::CallbackServerContext& context_;
  grpc::ByteBuffer request_;
  grpc::ByteBuffer reply_;

  Mutex mutex_;
  std::shared_ptr<BidiStream> self_ ABSL_GUARDED_BY(mutex_);  // Until OnDone.
  std::optional<MemoryLedger::Charge> charge_ ABSL_GUARDED_BY(mutex_);
  std::optional<std::string> next_reply_ ABSL_GUARDED_BY(mutex_);
  std::optional<grpc::Status> status_ ABSL_GUARDED_BY(mutex_);
  bool writing_ ABSL_GUARDED_BY(mutex_) = false;
  bool finished_ ABSL_GUARDED_BY(mutex_) = false;
};

}  // namespace matas

#endif  // SERVICE_GRPC_BIDI_STREAM_H_
