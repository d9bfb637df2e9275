#ifndef SERVICE_HTTP_SITE_H_
#define SERVICE_HTTP_SITE_H_

#include <atomic>
#include <chrono>
#include <functional>
#include <map>
#include <string>

#include "service/http/json_codec.h"
#include "service/http/message.h"
#include "service/runtime/call_context.h"
#include "service/runtime/runtime.h"

namespace matas::http {

// What one port serves, and on what terms. Only `serving` changes once it has sessions.
struct Site {
  struct Endpoint {
    const ServedMethod& served;
    JsonCodec json;
  };

  void AddMethods(const Runtime::Methods& all) {
    for (const auto& [path, served] : all) {
      methods.try_emplace(path, Endpoint{served, JsonCodec(served.method)});
    }
  }

  // By path: methods for POST, and pages for GET.
  std::map<std::string, Endpoint, std::less<>> methods;
  std::map<std::string, std::function<Response()>, std::less<>> pages;

  SteadyClock::duration stall_timeout = std::chrono::seconds(30);
  SteadyClock::duration max_connection_age = std::chrono::minutes(5);
  SteadyClock::duration max_connection_age_grace = std::chrono::minutes(10);
  // Once false, each response closes its connection.
  std::atomic<bool> serving = true;
};

}  // namespace matas::http

#endif  // SERVICE_HTTP_SITE_H_
