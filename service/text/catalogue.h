#ifndef SERVICE_TEXT_CATALOGUE_H_
#define SERVICE_TEXT_CATALOGUE_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/board/piece.h"
#include "service/text/language.h"

namespace matas {

enum class Sentence : uint16_t;
enum class PgnSentence : uint16_t;
enum class CoachSentence : uint16_t;

inline constexpr size_t kMaxNounForms = 8;

struct Noun {
  std::array<std::string_view, kMaxNounForms> forms;  // In the order of `form_names`.
  int gender = 0;
};

// Everything that one language says, defined in one folder. A new language also needs its name in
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

  // Each is a switch without a default, so that a missing sentence does not compile. It gives empty
  // text for a number past the last sentence.
  std::string_view (*rules)(Sentence);
  std::string_view (*pgn)(PgnSentence);
  std::string_view (*coach)(CoachSentence);

  std::string_view Wording(Sentence sentence) const { return rules(sentence); }
  std::string_view Wording(PgnSentence sentence) const { return pgn(sentence); }
  std::string_view Wording(CoachSentence sentence) const { return coach(sentence); }
};

std::string_view InEnglish(Sentence sentence);
std::string_view InEnglish(PgnSentence sentence);
std::string_view InEnglish(CoachSentence sentence);
std::string_view InLithuanian(Sentence sentence);
std::string_view InLithuanian(PgnSentence sentence);
std::string_view InLithuanian(CoachSentence sentence);

extern const Catalogue kEnglishCatalogue;
extern const Catalogue kLithuanianCatalogue;

const Catalogue& CatalogueOf(Language language);

}  // namespace matas

#endif  // SERVICE_TEXT_CATALOGUE_H_
