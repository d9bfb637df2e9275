#ifndef SERVICE_HTTP_MESSAGE_H_
#define SERVICE_HTTP_MESSAGE_H_

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

// HTTP/1.1 messages, as far as the front reads and writes them.

namespace matas::http {

// A header that is absent is empty, and one that is repeated is joined by commas.
struct RequestHead {
  std::string method;
  std::string path;  // Without the query.
  bool is_http_1_0 = false;
  bool keeps_alive = false;
  uint64_t content_length = 0;  // As claimed; 0 for a chunked body.

  std::string content_type;
  std::string content_encoding;
  std::string transfer_encoding;
  std::string expect;
  std::string connect_content_encoding;
  std::string connect_protocol_version;
  std::string connect_timeout_ms;
  std::string traceparent;
};

// Shared, so that callers who ask for a page and do not read it hold one copy between them.
using Body = std::shared_ptr<const std::string>;

inline Body MakeBody(std::string bytes) { return std::make_shared<std::string>(std::move(bytes)); }

struct Response {
  int status = 200;
  std::string_view content_type;  // A constant.
  Body body{};                    // Null for a stream.
  std::string headers{};          // Any others, each with its line end.
};

// The status line and the headers. A stream is chunked unless its caller speaks HTTP/1.0.
std::string WriteHead(const Response& response, bool is_http_1_0, bool keeps_alive);

}  // namespace matas::http

#endif  // SERVICE_HTTP_MESSAGE_H_
