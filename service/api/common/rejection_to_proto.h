#ifndef SERVICE_API_COMMON_REJECTION_TO_PROTO_H_
#define SERVICE_API_COMMON_REJECTION_TO_PROTO_H_

#include "core/rules/rejection.h"
#include "matas/v1/rejection.pb.h"
#include "service/text/language.h"

namespace matas {

void WriteRejection(const Rejection& rejection, Language language, v1::MoveRejection& out);

}  // namespace matas

#endif  // SERVICE_API_COMMON_REJECTION_TO_PROTO_H_
