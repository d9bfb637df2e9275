#ifndef TESTS_FUZZ_REQUIRE_H_
#define TESTS_FUZZ_REQUIRE_H_

#include <cstdlib>
#include <iostream>
#include <string_view>

#include "service/text/language.h"
#include "utf8_validity.h"

namespace matas {

// A property that fails ends the process, and libFuzzer saves the input.
inline void Require(bool holds, std::string_view property, std::string_view evidence = "") {
  if (holds) return;
  std::cerr << "It is not so that " << property << "\n" << evidence << "\n";
  std::abort();
}

inline bool IsUtf8(std::string_view text) { return utf8_range::IsStructurallyValid(text); }

// Whatever input caused `error`, each language has a short, printable sentence for it.
template <typename Error>
void RequireDescribable(const Error& error) {
  for (const Language language : kLanguages) {
    const auto message = Describe(error, language);
    Require(!message.empty() && message.size() < 2000, "a message is short", message);
    Require(IsUtf8(message) && message.find('\n') == std::string_view::npos,
            "a message is one line of UTF-8", message);
  }
}

}  // namespace matas

#endif  // TESTS_FUZZ_REQUIRE_H_
