#ifndef SERVICE_RPC_METHOD_H_
#define SERVICE_RPC_METHOD_H_

#include <cstdint>
#include <functional>
#include <memory>
#include <utility>
#include <variant>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "google/protobuf/descriptor.h"
#include "google/protobuf/message.h"
#include "service/rpc/call_context.h"
#include "service/rpc/producer.h"

namespace matas {

// Where a handler runs.
enum class Lane : uint8_t {
  // On gRPC's own thread if the request is small, else as kHeavyRules. Only for unary methods that
  // answer a small request in microseconds, with a small reply.
  kQuickRules,
  kHeavyRules,  // On the rules pool.
  kBulkRules,   // On the rules pool, behind kHeavyRules.
  kMove,        // On the search pool: a player in a game is waiting.
  kAnalysis,    // On the search pool, behind kMove.
};

// One RPC and its handler. Make it with Unary(), Stream() or Updates().
struct Method {
  using Message = google::protobuf::Message;
  using Answer = std::function<absl::Status(const Message&, const CallContext&, Message&)>;
  using Open = std::function<absl::StatusOr<std::unique_ptr<AnyProducer>>(const Message&,
                                                                          const CallContext&)>;
  using Update =
      std::function<absl::Status(const Message&, const CallContext&, const Publish<Message>&)>;

  // The RPC that takes this type of request, or null if no service has one.
  const google::protobuf::MethodDescriptor* descriptor() const;

  const Message* request_prototype;
  const Message* response_prototype;
  Lane lane;
  std::variant<Answer, Open, Update> handler;
};

// A method with one reply, which is dropped if the handler fails.
template <typename Request, typename Response>
Method Unary(Lane lane, absl::Status (*handler)(const Request&, const CallContext&, Response&)) {
  return {&Request::default_instance(), &Response::default_instance(), lane,
          Method::Answer([handler](const auto& request, const auto& context, auto& response) {
            return handler(static_cast<const Request&>(request), context,
                           static_cast<Response&>(response));
          })};
}

template <typename Request, typename Response>
Method Unary(Lane lane, absl::Status (*handler)(const Request&, Response&)) {
  return {&Request::default_instance(), &Response::default_instance(), lane,
          Method::Answer([handler](const auto& request, const auto& /*context*/, auto& response) {
            return handler(static_cast<const Request&>(request), static_cast<Response&>(response));
          })};
}

// A stream of which every reply is delivered. `open` checks the request and makes the producer.
template <typename Request, typename Response>
Method Stream(Lane lane,
              absl::StatusOr<std::unique_ptr<Producer<Response>>> (*open)(const Request&,
                                                                          const CallContext&)) {
  return {&Request::default_instance(), &Response::default_instance(), lane,
          Method::Open([open](const auto& request, const auto& context) {
            return open(static_cast<const Request&>(request), context);
          })};
}

// A stream in which each reply supersedes the one before. The handler keeps its worker throughout.
template <typename Request, typename Response>
Method Updates(Lane lane, absl::Status (*handler)(const Request&, const CallContext&,
                                                  const Publish<Response>&)) {
  return {&Request::default_instance(), &Response::default_instance(), lane,
          Method::Update([handler](const auto& request, const auto& context, const auto& publish) {
            return handler(static_cast<const Request&>(request), context, publish);
          })};
}

}  // namespace matas

#endif  // SERVICE_RPC_METHOD_H_
