#ifndef TESTS_FUZZ_REPLY_PROPERTIES_H_
#define TESTS_FUZZ_REPLY_PROPERTIES_H_

#include "google/protobuf/message.h"

namespace matas {

// Holds a unary method's reply against what the other methods say.
void RequireConsistent(const google::protobuf::Message& request,
                       const google::protobuf::Message& reply);

}  // namespace matas

#endif  // TESTS_FUZZ_REPLY_PROPERTIES_H_
