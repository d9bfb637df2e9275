#ifndef SERVICE_TEXT_DESCRIBE_PGN_H_
#define SERVICE_TEXT_DESCRIBE_PGN_H_

#include <cstdint>
#include <string>
#include <string_view>

#include "core/pgn/pgn_error.h"
#include "service/text/language.h"

namespace matas {

// Says where the fault is, and what.
std::string Describe(const PgnError& error, Language language);

// Says only what.
std::string DescribeCause(const PgnError& error, Language language);

// Why a file whose encoding nobody named was not read as UTF-8.
struct FallbackEncoding {
  std::string_view encoding;
  uint8_t byte;  // The first that is not UTF-8.
  TextLocation location;
};
std::string Describe(const FallbackEncoding& fallback, Language language);

std::string DescribeFensLeftOut(TextLocation game, int reply_limit, Language language);

}  // namespace matas

#endif  // SERVICE_TEXT_DESCRIBE_PGN_H_
