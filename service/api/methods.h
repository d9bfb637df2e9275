#ifndef SERVICE_API_METHODS_H_
#define SERVICE_API_METHODS_H_

#include <vector>

#include "service/api/common/context.h"
#include "service/runtime/method.h"

namespace matas {

// Every RPC of each service, with its handler and its cost. What `resources` refers to must outlive
// them.
std::vector<Method> RulesMethods(const Resources& resources);
std::vector<Method> EngineMethods(const Resources& resources);

}  // namespace matas

#endif  // SERVICE_API_METHODS_H_
