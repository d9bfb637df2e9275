#ifndef SERVICE_HTTP_CONNECT_H_
#define SERVICE_HTTP_CONNECT_H_

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "service/http/message.h"

// The Connect protocol (https://connectrpc.com/docs/protocol), and streams as JSON lines.

namespace matas::http {

// How a call's messages lie in the bodies of its request and response.
struct Format {
  enum class Framing : uint8_t { kBare, kEnvelopes, kLines };

  Framing framing = Framing::kBare;
  bool is_json = true;
  std::string_view response_type{};
};

// Absent if a method of this kind does not take the content type.
std::optional<Format> FindFormat(std::string_view content_type, bool is_unary);
Response UnsupportedType(std::string_view content_type, bool is_unary);

// Checks a call's other headers, and returns its timeout if it has one.
absl::StatusOr<std::optional<std::chrono::milliseconds>> ReadCallHeaders(const RequestHead& head,
                                                                         const Format& format);
absl::Status CheckBodySize(uint64_t bytes, const Format& format);
// Leaves only the request message in `body`.
absl::Status Unframe(const Format& format, std::string& body);

// The parts of a stream's body.
std::string FrameReply(const Format& format, std::string_view reply);
std::string FrameEnd(const Format& format, const absl::Status& status);

// The response to a call that has streamed no reply.
Response WholeResponse(const Format& format, std::optional<std::string> reply,
                       const absl::Status& status);

// With the HTTP status that Connect gives the error's code, unless another is named.
Response ErrorResponse(const absl::Status& error, std::optional<int> http_status = std::nullopt);

}  // namespace matas::http

#endif  // SERVICE_HTTP_CONNECT_H_
