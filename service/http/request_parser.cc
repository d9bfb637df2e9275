#include "service/http/request_parser.h"

#include <array>
#include <boost/beast/http/basic_parser.hpp>
#include <cstdint>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "service/http/printable.h"
#include "service/runtime/errors.h"

namespace matas::http {
namespace {

namespace beast = boost::beast;
using beast::error_code;

constexpr auto kHeaders = std::to_array<std::pair<std::string_view, std::string RequestHead::*>>({
    {"content-type", &RequestHead::content_type},
    {"content-encoding", &RequestHead::content_encoding},
    {"transfer-encoding", &RequestHead::transfer_encoding},
    {"expect", &RequestHead::expect},
    {"connect-content-encoding", &RequestHead::connect_content_encoding},
    {"connect-protocol-version", &RequestHead::connect_protocol_version},
    {"connect-timeout-ms", &RequestHead::connect_timeout_ms},
    {"traceparent", &RequestHead::traceparent},
});

// A target may also be a whole URL (RFC 9112, 3.2.2).
std::string_view PathOf(std::string_view target) {
  target = target.substr(0, target.find('?'));
  const size_t scheme_end = target.find("://");
  if (target.starts_with('/') || scheme_end == std::string_view::npos) return target;
  const size_t path = target.find('/', scheme_end + 3);
  return path == std::string_view::npos ? "/" : target.substr(path);
}

RequestParser::Fault FaultOf(const error_code& error) {
  if (error == beast::http::error::header_limit) {
    return {431, LimitExceeded("headers", kMaxHeadBytes, "bytes")};
  }
  if (error == beast::http::error::bad_version) {
    return {505, absl::UnimplementedError("this port speaks HTTP/1.1; gRPC has its own")};
  }
  return {400, InvalidField("request", absl::StrCat("not valid HTTP: ", error.message()))};
}

}  // namespace

class RequestParser::Beast final : public beast::http::basic_parser<true> {
 public:
  RequestHead head;
  std::string* body = nullptr;

 private:
  using Text = beast::string_view;

  void on_request_impl(beast::http::verb /*verb*/, Text method, Text target, int version,
                       error_code& /*error*/) override {
    head.method = std::string_view(method);
    head.path = PathOf(target);
    head.is_http_1_0 = version == 10;
  }

  void on_field_impl(beast::http::field /*field*/, Text name, Text value,
                     error_code& /*error*/) override {
    for (const auto& [known, member] : kHeaders) {
      if (!absl::EqualsIgnoreCase(name, known)) continue;
      std::string& values = head.*member;
      absl::StrAppend(&values, values.empty() ? "" : ", ", std::string_view(value));
    }
  }

  void on_header_impl(error_code& /*error*/) override {
    head.keeps_alive = keep_alive() && !head.is_http_1_0;
    head.content_length = content_length().value_or(0);
  }

  size_t on_body_impl(Text bytes, error_code& /*error*/) override {
    body->append(bytes.data(), bytes.size());
    return bytes.size();
  }

  size_t on_chunk_body_impl(uint64_t /*left*/, Text bytes, error_code& error) override {
    return on_body_impl(bytes, error);
  }

  void on_response_impl(int, Text, int, error_code&) override {}
  void on_body_init_impl(const boost::optional<uint64_t>&, error_code&) override {}
  void on_chunk_header_impl(uint64_t, Text, error_code&) override {}
  void on_trailer_field_impl(beast::http::field, Text, Text, error_code&) override {}
  void on_finish_impl(error_code&) override {}
};

RequestParser::RequestParser() : beast_(std::make_unique<Beast>()) {
  beast_->eager(true);
  beast_->header_limit(kMaxHeadBytes);
  beast_->body_limit(boost::none);  // It is refused as a call, in the caller's format.
}

RequestParser::~RequestParser() = default;

std::optional<RequestParser::Fault> RequestParser::Read(std::string_view& input,
                                                        std::string& body) {
  beast_->body = &body;
  error_code error;
  input.remove_prefix(beast_->put(boost::asio::const_buffer(input.data(), input.size()), error));
  if (error && error != beast::http::error::need_more) return FaultOf(error);
  if (error && input.size() > kMaxHeadBytes) return FaultOf(beast::http::error::bad_chunk);

  // Beast takes another coding for no body at all, which would make the body the next request.
  const std::string& coding = head().transfer_encoding;
  if (has_head() && !coding.empty() && !absl::EqualsIgnoreCase(coding, "chunked")) {
    beast_->head.keeps_alive = false;
    return Fault{501, absl::UnimplementedError(absl::StrCat(
                          "transfer-encoding: must be chunked, not '", Printable(coding), "'"))};
  }
  return std::nullopt;
}

bool RequestParser::has_head() const { return beast_->is_header_done(); }
bool RequestParser::is_done() const { return beast_->is_done(); }
const RequestHead& RequestParser::head() const { return beast_->head; }

}  // namespace matas::http
