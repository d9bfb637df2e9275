#ifndef SERVICE_HTTP_OPENAPI_H_
#define SERVICE_HTTP_OPENAPI_H_

#include <string>
#include <string_view>

#include "service/runtime/runtime.h"

namespace matas::http {

// An OpenAPI 3.1 document for these methods of the API, with the protos' comments.
std::string DescribeAsOpenApi(const Runtime::Methods& methods, std::string_view version);

}  // namespace matas::http

#endif  // SERVICE_HTTP_OPENAPI_H_
