// All that a caller sends on one HTTP connection, through the parser, the session, the JSON codec
// and the runtime. The input's size decides how it is split, and whether the caller reads.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>

#include "absl/base/no_destructor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "google/protobuf/json/json.h"
#include "google/protobuf/struct.pb.h"
#include "tests/fuzz/require.h"
#include "tests/service/http/fake_socket.h"

namespace matas::http {
namespace {

void CheckWholeResponse(std::string_view head, std::string_view body) {
  Require(head.starts_with("HTTP/1.1 ") && head.ends_with("\r\n\r\n"), "a head is whole", head);
  Require(absl::StrContains(head, absl::StrCat("content-length: ", body.size(), "\r\n")),
          "a body has its stated length", head);
  Require(!absl::StrContains(head, "HTTP/1.1 500"), "no request is the server's fault", body);
  if (!absl::StrContains(head, "content-type: application/json")) return;

  google::protobuf::Struct json;
  Require(IsUtf8(body) && google::protobuf::json::JsonStringToMessage(body, &json).ok(),
          "a JSON body is valid", body);
  if (absl::StrContains(head, "HTTP/1.1 200")) return;
  Require(json.fields().contains("code") && body.size() < 6000, "an error is short, with a code",
          body);
  const auto message = json.fields().find("message");
  Require(message == json.fields().end() || message->second.has_string_value(),
          "an error's message is text", body);
}

void Converse(std::string_view input) {
  static absl::NoDestructor<TestServer> server;
  const std::shared_ptr<FakeSocket> socket = FakeSocket::Connect(*server);
  socket->caller_reads = input.size() % 7 != 0;
  socket->Send(input, input.size() % 2 == 0 ? input.size() : 1 + input.size() % 13);
  if (input.size() % 5 == 0) socket->RingAlarm();
  socket->HangUp();

  for (const auto& [head, body] : socket->written) {
    if (body != nullptr) CheckWholeResponse(head, *body);
  }
  Require(server->runtime.memory().bytes() == 0, "every call has ended");
  Require(socket.use_count() == 1, "the session is gone");
}

}  // namespace
}  // namespace matas::http

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  matas::http::Converse({reinterpret_cast<const char*>(data), size});
  return 0;
}
