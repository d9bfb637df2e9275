#ifndef SERVICE_TEXT_DESCRIBE_H_
#define SERVICE_TEXT_DESCRIBE_H_

#include <string>

#include "core/board/setup.h"
#include "core/notation/fen.h"
#include "core/rules/outcome.h"
#include "core/rules/rejection.h"
#include "service/text/language.h"

// What the core's typed values mean, in whole sentences for a player.
namespace matas {

std::string Describe(const Outcome& outcome, Language language);
std::string Describe(const Rejection& rejection, Language language);
std::string Describe(const FenError& error, Language language);
std::string Describe(const PositionError& error, Language language);
std::string Describe(const FenFailure& failure, Language language);

}  // namespace matas

#endif  // SERVICE_TEXT_DESCRIBE_H_
