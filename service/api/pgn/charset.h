#ifndef SERVICE_API_PGN_CHARSET_H_
#define SERVICE_API_PGN_CHARSET_H_

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/pgn/text_source.h"
#include "service/text/describe_pgn.h"
#include "service/text/language.h"

namespace matas {

struct DecodedText {
  std::string encoding;  // In lower case.
  std::unique_ptr<TextSource> source;
  std::optional<FallbackEncoding>
      fallback{};  // If nothing named the encoding, and it is not UTF-8.
};

// Decodes `bytes`, which must outlive the result, a piece at a time. The encoding is that of a byte
// order mark, else `encoding`, else UTF-8 if that is valid, else the language's Windows code page.
// Nothing, if `encoding` is unknown.
std::optional<DecodedText> Decode(std::string_view bytes, std::string_view encoding,
                                  Language language);

}  // namespace matas

#endif  // SERVICE_API_PGN_CHARSET_H_
