#include "service/rpc/routed_service.h"

#include <atomic>
#include <string>
#include <utility>
#include <variant>

#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "grpcpp/impl/rpc_service_method.h"
#include "grpcpp/impl/server_callback_handlers.h"
#include "grpcpp/support/server_callback.h"
#include "service/rpc/pooled_call.h"
#include "service/rpc/wire.h"

namespace matas {
namespace {

using grpc::ByteBuffer;
using grpc::CallbackServerContext;

class UnaryCall : public PooledCall, public grpc::ServerUnaryReactor {
 public:
  UnaryCall(Route& route, CallbackServerContext& context, ByteBuffer& request, ByteBuffer& response)
      : PooledCall(route, context, request), response_(response) {}

 private:
  void SendStatus(ByteBuffer& reply, grpc::Status status) override {
    response_.Swap(&reply);
    Finish(std::move(status));
  }
  void OnCancel() override { Cancelled(); }
  void OnDone() override { Done(); }

  ByteBuffer& response_;
};

class StreamCall : public PooledCall, public grpc::ServerWriteReactor<ByteBuffer> {
 public:
  StreamCall(Route& route, CallbackServerContext& context, ByteBuffer& request)
      : PooledCall(route, context, request) {}

 private:
  void Write(const ByteBuffer& reply, bool more) override {
    // A buffered first write holds back the headers too, and then is never reported as done.
    const bool buffer = std::exchange(has_written_, true) && more;
    StartWrite(&reply, buffer ? grpc::WriteOptions().set_buffer_hint() : grpc::WriteOptions());
  }
  void SendStatus(ByteBuffer& /*reply*/, grpc::Status status) override {
    Finish(std::move(status));
  }
  void OnWriteDone(bool ok) override { Written(ok); }
  void OnCancel() override { Cancelled(); }
  void OnDone() override { Done(); }

  bool has_written_ = false;
};

template <typename Call, typename... Arguments>
Call* StartCall(Arguments&... arguments) {
  const auto call = std::make_shared<Call>(arguments...);
  call->Start();
  return call.get();
}

absl::Status AnswerNow(const Method& method, CallContext::Clock::time_point arrival,
                       ByteBuffer& request_bytes, ByteBuffer& response_bytes) {
  ScratchArena arena;
  google::protobuf::Message& request = arena.New(*method.request_prototype);
  ABSL_RETURN_IF_ERROR(ParseRequest(request_bytes, request));
  google::protobuf::Message& response = arena.New(*method.response_prototype);
  const std::atomic<Interruption> never = Interruption::kNone;
  ABSL_RETURN_IF_ERROR(std::get<Method::Answer>(method.handler)(
      request, {.arrival = arrival, .interruption = never}, response));
  return SerializeReply(response, response_bytes);
}

grpc::ServerUnaryReactor* ServeUnary(Route& route, CallbackServerContext& context,
                                     ByteBuffer& request, ByteBuffer& response) {
  if (route.method.lane != Lane::kQuickRules || request.Length() > kSmallRequestBytes) {
    return StartCall<UnaryCall>(route, context, request, response);
  }
  const CallContext::Clock::time_point arrival = CallContext::Clock::now();
  const absl::Status status = AnswerNow(route.method, arrival, request, response);
  grpc::ServerUnaryReactor* reactor = context.DefaultReactor();
  reactor->Finish(route.Conclude(context, status, arrival));
  return reactor;
}

// The buffer belongs to the call alone. Taking its contents frees them as soon as they are parsed.
ByteBuffer& Own(const ByteBuffer* request) {
  return *const_cast<ByteBuffer*>(request);  // NOLINT(cppcoreguidelines-pro-type-const-cast)
}

}  // namespace

// This is what protoc generates for a "raw callback" method.
void RoutedService::Add(std::unique_ptr<Route> route) {
  namespace internal = grpc::internal;
  Route& added = *route;
  const google::protobuf::MethodDescriptor& descriptor = *added.method.descriptor();
  auto path = std::make_unique<const std::string>(
      absl::StrCat("/", descriptor.service()->full_name(), "/", descriptor.name()));
  const int index = static_cast<int>(entries_.size());
  if (!std::holds_alternative<Method::Answer>(added.method.handler)) {
    AddMethod(new internal::RpcServiceMethod(path->c_str(), internal::RpcMethod::SERVER_STREAMING,
                                             nullptr));
    MarkMethodRawCallback(index,
                          new internal::CallbackServerStreamingHandler<ByteBuffer, ByteBuffer>(
                              [&added](CallbackServerContext* context, const ByteBuffer* request) {
                                return StartCall<StreamCall>(added, *context, Own(request));
                              }));
  } else {
    AddMethod(
        new internal::RpcServiceMethod(path->c_str(), internal::RpcMethod::NORMAL_RPC, nullptr));
    MarkMethodRawCallback(index, new internal::CallbackUnaryHandler<ByteBuffer, ByteBuffer>(
                                     [&added](CallbackServerContext* context,
                                              const ByteBuffer* request, ByteBuffer* response) {
                                       return ServeUnary(added, *context, Own(request), *response);
                                     }));
  }
  entries_.push_back({.route = std::move(route), .path = std::move(path)});
}

}  // namespace matas
