#ifndef TESTS_FUZZ_REQUEST_TEXT_H_
#define TESTS_FUZZ_REQUEST_TEXT_H_

#include <string_view>

#include "google/protobuf/message.h"

namespace matas {

// Fills any message from lines of a path and a value, such as "game.moves e4". Unlike protobuf's
// own formats, this one has no syntax for a mutation to break: an unknown name picks some field.
//
// A list grows by a line that ends at it; a path through it goes to its last message. Enums and
// booleans are numbers, and in text "|" stands for a line break.
void FillRequest(std::string_view lines, google::protobuf::Message& request);

}  // namespace matas

#endif  // TESTS_FUZZ_REQUEST_TEXT_H_
