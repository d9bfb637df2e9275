#ifndef SERVICE_HTTP_REQUEST_PARSER_H_
#define SERVICE_HTTP_REQUEST_PARSER_H_

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "service/http/message.h"

namespace matas::http {

inline constexpr size_t kMaxHeadBytes = 16 << 10;

// Reads one HTTP/1.x request from its bytes, as they arrive.
class RequestParser {
 public:
  // After one, nothing more on the connection can be understood.
  struct Fault {
    int http_status;
    absl::Status error;
  };

  RequestParser();
  ~RequestParser();

  // Removes what it can read from `input`, and appends what is body to `body`. Until the request
  // is done, it leaves at most kMaxHeadBytes.
  std::optional<Fault> Read(std::string_view& input, std::string& body);

  bool has_head() const;
  bool is_done() const;
  const RequestHead& head() const;

 private:
  class Beast;

  const std::unique_ptr<Beast> beast_;
};

}  // namespace matas::http

#endif  // SERVICE_HTTP_REQUEST_PARSER_H_
