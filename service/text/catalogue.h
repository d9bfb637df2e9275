#ifndef SERVICE_TEXT_CATALOGUE_H_
#define SERVICE_TEXT_CATALOGUE_H_

#include <array>
#include <cstddef>
#include <string_view>

#include "core/board/piece.h"
#include "service/text/language.h"
#include "service/text/sentence.h"

namespace matas {

inline constexpr size_t kMaxNounForms = 6;

struct Noun {
  std::array<std::string_view, kMaxNounForms> forms;  // In the order of `form_names`.
  int gender = 0;
};

// Everything that one language says, defined in one file. A new language also needs its name in
// language.h and in CatalogueOf.
//
// A sentence is text with slots, which Say fills:
//
//   {to}                  the value, or a noun's first form
//   {piece.acc}           the form of a noun that the language calls "acc"
//   {piece?pats|pati}     the word that agrees with a noun's gender
struct Catalogue {
  std::string_view tag;
  std::array<std::string_view, kMaxNounForms> form_names;
  std::array<Noun, kRoles.size()> roles;
  std::array<Noun, kColors.size()> sides;

  // A switch without a default, so that a missing sentence does not compile. It gives empty text
  // for a number past the last sentence.
  std::string_view (*sentence)(Sentence);
};

extern const Catalogue kEnglishCatalogue;
extern const Catalogue kLithuanianCatalogue;

const Catalogue& CatalogueOf(Language language);

}  // namespace matas

#endif  // SERVICE_TEXT_CATALOGUE_H_
