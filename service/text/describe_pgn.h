#ifndef SERVICE_TEXT_DESCRIBE_PGN_H_
#define SERVICE_TEXT_DESCRIBE_PGN_H_

#include <string>

#include "core/pgn/pgn_error.h"
#include "service/text/language.h"

namespace matas {

// Says where the fault is, and what.
std::string Describe(const PgnError& error, Language language);

// Says only what.
std::string DescribeCause(const PgnError& error, Language language);

}  // namespace matas

#endif  // SERVICE_TEXT_DESCRIBE_PGN_H_
