#ifndef SERVICE_API_COMMON_CONTEXT_H_
#define SERVICE_API_COMMON_CONTEXT_H_

#include "service/runtime/call_context.h"
#include "service/runtime/cost.h"

namespace matas {

class Engine;
class OpeningBook;

// What all the calls of one server share.
struct Resources {
  Engine& engine;
  const OpeningBook& openings;
};

// What a handler may use besides its request.
struct Context : Resources {
  CallContext& call;
};

}  // namespace matas

#endif  // SERVICE_API_COMMON_CONTEXT_H_
