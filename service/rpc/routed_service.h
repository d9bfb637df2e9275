#ifndef SERVICE_RPC_ROUTED_SERVICE_H_
#define SERVICE_RPC_ROUTED_SERVICE_H_

#include <memory>
#include <string>
#include <vector>

#include "grpcpp/impl/service_type.h"
#include "service/rpc/route.h"

namespace matas {

// A gRPC service on the callback API, made of routes in place of generated code.
class RoutedService : public grpc::Service {
 public:
  // Call it before the server is built, with methods of one service.
  void Add(std::unique_ptr<Route> route);

 private:
  struct Entry {
    std::unique_ptr<Route> route;
    std::unique_ptr<const std::string> path;  // gRPC keeps a pointer to its characters.
  };

  std::vector<Entry> entries_;
};

}  // namespace matas

#endif  // SERVICE_RPC_ROUTED_SERVICE_H_
