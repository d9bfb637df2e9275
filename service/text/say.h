#ifndef SERVICE_TEXT_SAY_H_
#define SERVICE_TEXT_SAY_H_

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "core/board/bitboard.h"
#include "core/board/piece.h"
#include "core/board/square.h"
#include "service/text/catalogue.h"
#include "service/text/language.h"
#include "service/text/sentence.h"

namespace matas {

// What fills a slot of a sentence. Roles and colours are nouns, which the language inflects. Text
// is put in as it is, so a user's must go through Excerpt.
struct Slot {
  std::string_view name;
  std::variant<Role, Color, Square, int, std::string_view> value;
};

std::string FillSlots(const Catalogue& catalogue, std::string_view wording,
                      std::initializer_list<Slot> slots);

// `slots` must hold every slot that the sentence has, and may hold more.
template <typename AnySentence>
std::string Say(Language language, AnySentence sentence, std::initializer_list<Slot> slots = {}) {
  const Catalogue& catalogue = CatalogueOf(language);
  return FillSlots(catalogue, catalogue.Wording(sentence), slots);
}

// "a, b and c".
std::string JoinAsList(std::span<const std::string> items, Language language);
// "a8, c8 and e8".
std::string JoinAsList(Bitboard squares, Language language);

}  // namespace matas

#endif  // SERVICE_TEXT_SAY_H_
