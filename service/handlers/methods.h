#ifndef SERVICE_HANDLERS_METHODS_H_
#define SERVICE_HANDLERS_METHODS_H_

#include <vector>

#include "service/rpc/method.h"

namespace matas {

// Every RPC of the API, with its handler and where that runs.
std::vector<Method> AllMethods();

}  // namespace matas

#endif  // SERVICE_HANDLERS_METHODS_H_
