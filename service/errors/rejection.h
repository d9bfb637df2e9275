#ifndef SERVICE_ERRORS_REJECTION_H_
#define SERVICE_ERRORS_REJECTION_H_

#include "core/rules/rejection.h"
#include "matas/v1/rejection.pb.h"
#include "service/text/language.h"

namespace matas {

void WriteRejection(const Rejection& rejection, Language language, v1::MoveRejection& out);

}  // namespace matas

#endif  // SERVICE_ERRORS_REJECTION_H_
