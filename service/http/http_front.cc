#include "service/http/http_front.h"

#include <chrono>
#include <string>
#include <utility>

#include "service/http/listener.h"
#include "service/http/message.h"
#include "service/http/metrics_page.h"
#include "service/http/openapi.h"
#include "service/http/session.h"
#include "service/http/site.h"

namespace matas {
namespace {

using http::MakeBody;
using http::Response;

class ListeningFront final : public HttpFront {
 public:
  explicit ListeningFront(const Options& options) {
    site_.stall_timeout = absl::ToChronoNanoseconds(options.stall_timeout);
    site_.max_connection_age = absl::ToChronoNanoseconds(options.max_connection_age);
    site_.max_connection_age_grace = absl::ToChronoNanoseconds(options.max_connection_age_grace);
    if (options.runtime != nullptr) site_.AddMethods(options.runtime->methods());
    AddPages(options);
    const auto serve = [this](std::shared_ptr<http::Socket> socket,
                              std::shared_ptr<Connection> connection) {
      auto session =
          std::make_shared<http::Session>(site_, std::move(socket), std::move(connection));
      session->Start();
      return session;
    };
    listener_ =
        http::Listener::Start({.address = options.address,
                               .threads = options.threads,
                               .connections = options.connections,
                               .tls = options.tls,
                               .keepalive_time = absl::ToChronoSeconds(options.keepalive_time),
                               .serve = serve});
  }

  bool started() const { return listener_ != nullptr; }
  int port() const override { return listener_->port(); }
  void AnnounceShutdown() override { site_.serving = false; }

  void StopAccepting() override {
    AnnounceShutdown();
    listener_->StopAccepting();
  }

 private:
  void AddPages(const Options& options) {
    site_.pages["/healthz"] = [this] {
      const bool serving = site_.serving;
      return Response{.status = serving ? 200 : 503,
                      .content_type = "text/plain",
                      .body = MakeBody(serving ? "SERVING\n" : "NOT_SERVING\n")};
    };
    if (options.runtime != nullptr) {
      const http::Body document =
          MakeBody(http::DescribeAsOpenApi(options.runtime->methods(), options.version));
      site_.pages["/openapi.json"] = [document] {
        return Response{.content_type = "application/json", .body = document};
      };
    }
    if (options.metrics != nullptr) {
      site_.pages["/metrics"] = [this, metrics = options.metrics] {
        return Response{.content_type = "text/plain; version=0.0.4; charset=utf-8",
                        .body = MakeBody(metrics_page_.Write(*metrics))};
      };
    }
  }

  MetricsPage metrics_page_;
  http::Site site_;
  std::unique_ptr<http::Listener> listener_;
};

}  // namespace

std::unique_ptr<HttpFront> HttpFront::Start(const Options& options) {
  auto front = std::make_unique<ListeningFront>(options);
  return front->started() ? std::move(front) : nullptr;
}

}  // namespace matas
