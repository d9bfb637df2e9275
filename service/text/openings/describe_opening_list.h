#ifndef SERVICE_TEXT_OPENINGS_DESCRIBE_OPENING_LIST_H_
#define SERVICE_TEXT_OPENINGS_DESCRIBE_OPENING_LIST_H_

#include <string>

#include "core/openings/opening_list.h"

namespace matas {

// "line 7: ...", for whoever starts the server, and so only in English.
std::string Describe(const OpeningListError& error);

}  // namespace matas

#endif  // SERVICE_TEXT_OPENINGS_DESCRIBE_OPENING_LIST_H_
