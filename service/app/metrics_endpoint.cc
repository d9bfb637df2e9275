#include "service/app/metrics_endpoint.h"

#include <exception>
#include <string_view>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"

namespace matas {

absl::StatusOr<std::unique_ptr<prometheus::Exposer>> ListenForMetrics(const std::string& address) {
  std::vector<std::string> spellings = {address};
  if (std::string_view port = address; absl::ConsumePrefix(&port, "[::]:")) {
    // CivetWeb's way to say IPv6 and IPv4, then IPv4 alone.
    spellings = {absl::StrCat("+", port), absl::StrCat("0.0.0.0:", port)};
  }
  for (const std::string& spelling : spellings) {
    try {
      return std::make_unique<prometheus::Exposer>(std::vector<std::string>{
          "listening_ports", spelling, "num_threads", "2", "request_timeout_ms", "5000"});
    } catch (const std::exception&) {
      continue;  // It does not say why.
    }
  }
  return absl::UnavailableError(
      absl::StrCat("--metrics_listen: cannot listen on ", address,
                   ": the port is taken or not allowed, or the address is not this host's"));
}

}  // namespace matas
