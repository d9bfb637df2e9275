#ifndef SERVICE_TEXT_LANGUAGE_H_
#define SERVICE_TEXT_LANGUAGE_H_

#include <array>
#include <cstdint>
#include <string_view>

namespace matas {

enum class Language : uint8_t { kEnglish, kLithuanian };

inline constexpr std::array kLanguages = {Language::kEnglish, Language::kLithuanian};

// Reads a tag such as "lt", "lt-LT" or "lt_LT.UTF-8". A language that we lack is English.
Language LanguageOf(std::string_view tag);

// "en" or "lt".
std::string_view LanguageTag(Language language);

}  // namespace matas

#endif  // SERVICE_TEXT_LANGUAGE_H_
