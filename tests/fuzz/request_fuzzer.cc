// Calls any method's handler in this process. The input is the method's name on a line, and then
// its request as request_text.h has it; or else a byte that picks the method, and a serialized
// request.

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "absl/log/globals.h"
#include "absl/status/status.h"
#include "absl/status/status_macros.h"
#include "absl/strings/strip.h"
#include "core/openings/opening_book.h"
#include "service/api/engine/engine.h"
#include "service/api/methods.h"
#include "service/runtime/errors.h"
#include "service/runtime/request_screen.h"
#include "tests/fuzz/reply_properties.h"
#include "tests/fuzz/request_text.h"
#include "tests/fuzz/require.h"

namespace matas {
namespace {

using google::protobuf::Message;

constexpr int kMaxStreamedReplies = 8;

std::unique_ptr<Message> Deliver(const Message& reply) {
  std::unique_ptr<Message> received(reply.New());
  Require(received->ParseFromString(reply.SerializeAsString()), "a client can parse a reply");
  return received;
}

void RequireExplained(const absl::Status& error) {
  const std::string text = error.ToString(absl::StatusToStringMode::kWithNoExtraData);
  Require(!absl::IsInternal(error) && !absl::IsUnknown(error), "no request breaks the server",
          text);
  Require(!ReasonOf(error).empty(), "an error has a reason", text);
  Require(IsUtf8(error.message()) && SerializeError(error).size() < 4096,
          "an error fits in gRPC's trailers", text);
}

absl::Status Call(const Method& method, const Message& request) {
  Require(method.estimate(request).cpu.count() >= 0, "no request costs less than nothing");
  CallContext context = {.arrival = SteadyClock::now()};
  const std::unique_ptr<Message> reply(method.response_prototype->New());

  if (const auto* answer = std::get_if<Method::Unary>(&method.handler)) {
    ABSL_RETURN_IF_ERROR((*answer)(request, context, *reply));
    RequireConsistent(request, *Deliver(*reply));
    return absl::OkStatus();
  }
  if (const auto* update = std::get_if<Method::Updates>(&method.handler)) {
    return (*update)(request, context, Deliver);
  }
  ABSL_ASSIGN_OR_RETURN(const auto producer,
                        std::get<Method::Stream>(method.handler)(request, context));
  for (int count = 0; count < kMaxStreamedReplies; ++count) {
    reply->Clear();
    ABSL_ASSIGN_OR_RETURN(const bool more, producer->Next(context, *reply));
    if (!more) break;
    Deliver(*reply);
  }
  return absl::OkStatus();
}

absl::Status Serve(const Method& method, std::string_view bytes) {
  const std::unique_ptr<Message> request(method.request_prototype->New());
  ABSL_RETURN_IF_ERROR(ScreenRequest(bytes, *request->GetDescriptor(), method.list_limit).status());
  return request->ParseFromString(bytes) ? Call(method, *request) : absl::OkStatus();
}

std::vector<Method> AllMethods() {
  static Engine& engine =
      *new Engine({.max_search_time = std::chrono::milliseconds(50), .default_nodes = 100});
  std::vector<Method> methods = RulesMethods({engine, OpeningBook::BuiltIn()});
  for (const Method& method : EngineMethods({engine, OpeningBook::BuiltIn()}))
    methods.push_back(method);
  return methods;
}

absl::Status Fuzz(std::string_view input) {
  static const std::vector<Method>& methods = *new std::vector(AllMethods());
  for (const Method& method : methods) {
    if (!absl::ConsumePrefix(&input, method.name)) continue;
    const std::unique_ptr<Message> request(method.request_prototype->New());
    FillRequest(input, *request);
    return Serve(method, request->SerializeAsString());
  }
  return Serve(methods[static_cast<uint8_t>(input.front()) % methods.size()], input.substr(1));
}

}  // namespace
}  // namespace matas

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  // Protocol Buffers logs each string that is not UTF-8.
  absl::SetMinLogLevel(absl::LogSeverityAtLeast::kFatal);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  if (size == 0) return 0;
  const absl::Status status = matas::Fuzz({reinterpret_cast<const char*>(data), size});
  if (!status.ok()) matas::RequireExplained(status);
  return 0;
}
