#ifndef SERVICE_TEXT_DESCRIBE_REFUSAL_H_
#define SERVICE_TEXT_DESCRIBE_REFUSAL_H_

#include <string>

#include "core/arbiter/adjudication.h"
#include "service/text/language.h"

namespace matas {

std::string Describe(const DrawRefusal& refusal, Language language);

}  // namespace matas

#endif  // SERVICE_TEXT_DESCRIBE_REFUSAL_H_
