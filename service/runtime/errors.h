#ifndef SERVICE_RUNTIME_ERRORS_H_
#define SERVICE_RUNTIME_ERRORS_H_

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/time/time.h"

namespace google::protobuf {
class Message;
}  // namespace google::protobuf

// The API's errors. Each is an absl::Status whose payloads are its google.rpc details.
//
// `field` is a path in the request, such as "game.moves[3]". `cause` continues the message after
// "field: ", in English and for developers; a caller's text gets there through Excerpt().

namespace matas {

// INVALID_ARGUMENT, INVALID_FIELD.
absl::Status InvalidField(std::string_view field, std::string_view cause);

// INVALID_ARGUMENT, LIMIT_EXCEEDED: "field: more than the limit of `limit` `unit`".
absl::Status LimitExceeded(std::string_view field, int64_t limit, std::string_view unit);

// UNAVAILABLE, with a jittered delay before the retry.
absl::Status Overloaded(std::string_view cause);
absl::Status ShuttingDown();

// The parts that errors are made of.

using ErrorMetadata = std::initializer_list<std::pair<std::string_view, std::string_view>>;

// An error with its ErrorInfo.
absl::Status MakeError(absl::StatusCode code, std::string_view reason, std::string_view message,
                       ErrorMetadata metadata = {});
// INVALID_ARGUMENT with its ErrorInfo and BadRequest.
absl::Status FieldError(std::string_view reason, std::string_view field, std::string_view cause,
                        ErrorMetadata metadata = {});
void AddDetail(const google::protobuf::Message& detail, absl::Status& error);
// Adds a sentence for the player.
void AddLocalizedMessage(std::string_view locale, std::string_view message, absl::Status& error);

// Reading errors back.

// Fills `detail` from the detail of its type, if the error has one.
bool FindDetail(const absl::Status& error, google::protobuf::Message& detail);
// The reason in its ErrorInfo; empty if there is none.
std::string ReasonOf(const absl::Status& error);
std::optional<absl::Duration> RetryDelayOf(const absl::Status& error);
// The error as a serialized google.rpc.Status, ErrorInfo first.
std::string SerializeError(const absl::Status& error);

}  // namespace matas

#endif  // SERVICE_RUNTIME_ERRORS_H_
