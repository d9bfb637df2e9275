#ifndef TESTS_SERVICE_API_SUPPORT_H_
#define TESTS_SERVICE_API_SUPPORT_H_

#include <string>
#include <string_view>
#include <type_traits>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "core/openings/opening_book.h"
#include "gmock/gmock.h"
#include "google/protobuf/text_format.h"
#include "gtest/gtest.h"
#include "service/api/common/context.h"
#include "service/api/engine/engine.h"
#include "service/runtime/errors.h"

// Calls handlers directly, with requests in protobuf's text format.

namespace matas {

template <typename Message>
Message Parsed(std::string_view text) {
  Message message;
  EXPECT_TRUE(google::protobuf::TextFormat::ParseFromString(text, &message)) << text;
  return message;
}

MATCHER_P(IsMessage, text, "") {
  *result_listener << arg.ShortDebugString();
  return arg.SerializeAsString() == Parsed<std::decay_t<arg_type>>(text).SerializeAsString();
}

// A call that has just arrived, has no deadline, and may search.
struct TestCall {
  explicit TestCall(Engine::Options options) : engine(options) {}
  TestCall() : TestCall(Engine::Options()) {}

  Interruption interruption = Interruption::kNone;
  Engine engine;
  CallContext call = {.arrival = SteadyClock::now(), .checkpoint = [this] { return interruption; }};
  Context context = {{engine, OpeningBook::BuiltIn()}, call};
};

// Runs a unary handler of either signature.
template <typename Request, typename Response>
absl::StatusOr<Response> RunHandler(absl::Status (*handler)(const Request&, Response&),
                                    std::string_view request, const TestCall& /*call*/) {
  Response response;
  const absl::Status status = handler(Parsed<Request>(request), response);
  return status.ok() ? absl::StatusOr<Response>(response) : status;
}

template <typename Request, typename Response>
absl::StatusOr<Response> RunHandler(absl::Status (*handler)(const Request&, const Context&,
                                                            Response&),
                                    std::string_view request, const TestCall& call) {
  Response response;
  const absl::Status status = handler(Parsed<Request>(request), call.context, response);
  return status.ok() ? absl::StatusOr<Response>(response) : status;
}

// The response to a request that must succeed.
template <typename Handler>
auto Reply(Handler handler, std::string_view request, const TestCall& call = {}) {
  const auto response = RunHandler(handler, request, call);
  EXPECT_TRUE(response.ok()) << response.status();
  return response.ok() ? *response : typename decltype(response)::value_type();
}

// An error's reason and the field that its message names: "INVALID_FIELD limits.depth".
template <typename Handler>
std::string Refusal(Handler handler, std::string_view request) {
  const absl::Status status = RunHandler(handler, request, TestCall()).status();
  return absl::StrCat(ReasonOf(status), " ",
                      status.message().substr(0, status.message().find(':')));
}

}  // namespace matas

#endif  // TESTS_SERVICE_API_SUPPORT_H_
