#include "service/grpc/health.h"

#include <utility>

#include "service/grpc/health.pb.h"

namespace matas {
namespace {

using Request = grpc::health::v1::HealthCheckRequest;
using Response = grpc::health::v1::HealthCheckResponse;

std::string Serialized(Response::ServingStatus status) {
  Response response;
  response.set_status(status);
  return response.SerializeAsString();
}

}  // namespace

Health::Health(std::set<std::string> services) : services_(std::move(services)) {}

Method Health::CheckMethod() const {
  const auto check = [this](const Method::Message& request, CallContext& /*context*/,
                            Method::Message& response) {
    if (!Knows(static_cast<const Request&>(request).service())) {
      return absl::NotFoundError("service: not served here");
    }
    static_cast<Response&>(response).set_status(serving_ ? Response::SERVING
                                                         : Response::NOT_SERVING);
    return absl::OkStatus();
  };
  return {.service = "grpc.health.v1.Health",
          .name = "Check",
          .request_prototype = &Request::default_instance(),
          .response_prototype = &Response::default_instance(),
          .estimate = [](const Method::Message& /*request*/) { return Cost(); },
          .handler = Method::Unary(check)};
}

BidiStream::Listener Health::WatchListener() {
  return [this](const std::string& request, BidiStream& watcher) { Watch(request, watcher); };
}

void Health::StopServing() {
  const MutexLock lock(mutex_);
  serving_ = false;
  for (const std::weak_ptr<BidiStream>& weak : std::exchange(watchers_, {})) {
    if (const auto watcher = weak.lock()) watcher->Write(Serialized(Response::NOT_SERVING));
  }
}

bool Health::Knows(const std::string& service) const {
  return service.empty() || services_.contains(service);
}

void Health::Watch(const std::string& request, BidiStream& watcher) {
  Request parsed;
  if (!parsed.ParseFromString(request)) {
    return watcher.End({grpc::StatusCode::INVALID_ARGUMENT, "request: not valid protobuf"});
  }
  if (!Knows(parsed.service())) return watcher.Write(Serialized(Response::SERVICE_UNKNOWN));

  const MutexLock lock(mutex_);
  watcher.Write(Serialized(serving_ ? Response::SERVING : Response::NOT_SERVING));
  if (watchers_.size() == watchers_.capacity()) {
    std::erase_if(watchers_, [](const auto& weak) { return weak.expired(); });
    watchers_.reserve(2 * watchers_.size());
  }
  watchers_.push_back(watcher.weak_from_this());
}

}  // namespace matas
