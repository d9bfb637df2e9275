#include "service/text/language.h"

#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "service/text/catalogue.h"

namespace matas {

const Catalogue& CatalogueOf(Language language) {
  switch (language) {
    case Language::kEnglish:
      return kEnglishCatalogue;
    case Language::kLithuanian:
      return kLithuanianCatalogue;
  }
  __builtin_unreachable();
}

Language LanguageOf(std::string_view tag) {
  tag = absl::StripAsciiWhitespace(tag);
  const std::string_view primary = tag.substr(0, tag.find_first_of("-_.,;"));
  for (const Language language : kLanguages) {
    if (absl::EqualsIgnoreCase(primary, LanguageTag(language))) return language;
  }
  return Language::kEnglish;
}

std::string_view LanguageTag(Language language) { return CatalogueOf(language).tag; }

}  // namespace matas
