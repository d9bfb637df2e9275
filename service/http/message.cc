#include "service/http/message.h"

#include <boost/beast/http/status.hpp>

#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"

namespace matas::http {

std::string WriteHead(const Response& response, bool is_http_1_0, bool keeps_alive) {
  const std::string_view reason =
      obsolete_reason(static_cast<boost::beast::http::status>(response.status));
  std::string head = absl::StrCat(
      "HTTP/1.1 ", response.status, " ", reason,
      "\r\ndate: ", absl::FormatTime("%a, %d %b %Y %H:%M:%S GMT", absl::Now(), absl::UTCTimeZone()),
      "\r\ncontent-type: ", response.content_type, "\r\n", response.headers);
  if (response.body != nullptr) {
    absl::StrAppend(&head, "content-length: ", response.body->size(), "\r\n");
  } else if (!is_http_1_0) {
    head += "transfer-encoding: chunked\r\n";
  }
  head += keeps_alive ? "\r\n" : "connection: close\r\n\r\n";
  return head;
}

}  // namespace matas::http
