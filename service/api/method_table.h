#ifndef SERVICE_API_METHOD_TABLE_H_
#define SERVICE_API_METHOD_TABLE_H_

#include <functional>
#include <memory>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/status_macros.h"
#include "absl/status/statusor.h"
#include "service/api/common/context.h"
#include "service/api/common/producer.h"
#include "service/runtime/method.h"

namespace matas {

// Turns one service's typed handlers into the runtime's Methods. The handler's signature tells the
// kind of RPC. Each `estimate` takes the request, and the Resources if it needs them.
class MethodTable {
 public:
  MethodTable(std::string_view service, Pool pool, ListLimit list_limit, const Resources& resources)
      : service_(service), pool_(pool), list_limit_(list_limit), resources_(resources) {}

  template <typename Request, typename Response, typename Estimate>
  void Add(std::string_view name, absl::Status (*handler)(const Request&, Response&),
           Estimate estimate) {
    Append<Request, Response>(
        name, estimate,
        Method::Unary([handler](const Message& request, CallContext& /*call*/, Message& response) {
          return handler(static_cast<const Request&>(request), static_cast<Response&>(response));
        }));
  }

  template <typename Request, typename Response, typename Estimate>
    requires std::is_base_of_v<google::protobuf::Message, Response>
  void Add(std::string_view name,
           absl::Status (*handler)(const Request&, const Context&, Response&), Estimate estimate) {
    Append<Request, Response>(
        name, estimate,
        Method::Unary([handler, resources = resources_](const Message& request, CallContext& call,
                                                        Message& response) {
          return handler(static_cast<const Request&>(request), {resources, call},
                         static_cast<Response&>(response));
        }));
  }

  template <typename Request, typename Response, typename Estimate>
  void Add(std::string_view name,
           absl::StatusOr<std::unique_ptr<Producer<Response>>> (*open)(const Request&,
                                                                       const Context&),
           Estimate estimate) {
    Append<Request, Response>(
        name, estimate,
        Method::Stream([open, resources = resources_](const Message& request, CallContext& call)
                           -> absl::StatusOr<std::unique_ptr<ReplySource>> {
          ABSL_ASSIGN_OR_RETURN(auto producer,
                                open(static_cast<const Request&>(request), {resources, call}));
          return std::make_unique<Source<Response>>(std::move(producer), resources);
        }));
  }

  template <typename Request, typename Response, typename Estimate>
  void Add(std::string_view name,
           absl::Status (*handler)(const Request&, const Context&, const Publish<Response>&),
           Estimate estimate) {
    Append<Request, Response>(
        name, estimate,
        Method::Updates([handler, resources = resources_](const Message& request, CallContext& call,
                                                          const Publish<Message>& publish) {
          return handler(static_cast<const Request&>(request), {resources, call}, publish);
        }));
  }

  std::vector<Method> Take() { return std::move(methods_); }

 private:
  using Message = google::protobuf::Message;

  template <typename Response>
  class Source final : public ReplySource {
   public:
    Source(std::unique_ptr<Producer<Response>> producer, const Resources& resources)
        : producer_(std::move(producer)), resources_(resources) {}

    absl::StatusOr<bool> Next(CallContext& call, Message& reply) override {
      return producer_->Next({resources_, call}, static_cast<Response&>(reply));
    }

   private:
    const std::unique_ptr<Producer<Response>> producer_;
    const Resources resources_;
  };

  template <typename Request, typename Response, typename Estimate, typename Handler>
  void Append(std::string_view name, Estimate estimate, Handler handler) {
    methods_.push_back({
        .service = service_,
        .name = name,
        .request_prototype = &Request::default_instance(),
        .response_prototype = &Response::default_instance(),
        .pool = pool_,
        .list_limit = list_limit_,
        .estimate =
            [estimate, resources = resources_](const Message& request) {
              if constexpr (std::is_invocable_v<Estimate, const Request&>) {
                return estimate(static_cast<const Request&>(request));
              } else {
                return estimate(static_cast<const Request&>(request), resources);
              }
            },
        .handler = std::move(handler),
    });
  }

  const std::string_view service_;
  const Pool pool_;
  const ListLimit list_limit_;
  const Resources resources_;
  std::vector<Method> methods_;
};

}  // namespace matas

#endif  // SERVICE_API_METHOD_TABLE_H_
