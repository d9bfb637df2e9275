#include "service/text/catalogue.h"

#include <algorithm>
#include <cstddef>
#include <set>
#include <string_view>

#include "gtest/gtest.h"
#include "service/text/excerpt.h"
#include "service/text/say.h"

namespace matas {
namespace {

// The names of a sentence's slots. Each must ask for a form or genders that the language has.
std::set<std::string_view> CheckedSlots(const Catalogue& catalogue, std::string_view text) {
  const int last_gender = std::ranges::max(catalogue.roles, {}, &Noun::gender).gender;
  EXPECT_EQ(std::ranges::count(text, '{'), std::ranges::count(text, '}')) << text;
  std::set<std::string_view> names;
  for (size_t open = text.find('{'); open != std::string_view::npos;
       open = text.find('{', open + 1)) {
    const std::string_view slot = text.substr(open + 1, text.find('}', open) - open - 1);
    const std::string_view name = slot.substr(0, slot.find_first_of(".?"));
    const std::string_view request = slot.substr(name.size());
    if (request.starts_with('.')) {
      EXPECT_EQ(std::ranges::count(catalogue.form_names, request.substr(1)), 1) << text;
    } else if (request.starts_with('?')) {
      EXPECT_EQ(std::ranges::count(request, '|'), last_gender) << text;
    }
    names.insert(name);
  }
  return names;
}

template <typename AnySentence>
void ExpectEveryLanguageToSayAll() {
  int count = 0;
  for (; !InEnglish(static_cast<AnySentence>(count)).empty(); ++count) {
    const auto sentence = static_cast<AnySentence>(count);
    const std::string_view english = InEnglish(sentence);
    for (const Language language : kLanguages) {
      const Catalogue& catalogue = CatalogueOf(language);
      const std::string_view text = catalogue.Wording(sentence);
      EXPECT_FALSE(text.empty()) << english;
      EXPECT_EQ(text == english, language == Language::kEnglish) << english;
      EXPECT_EQ(CheckedSlots(catalogue, text), CheckedSlots(kEnglishCatalogue, english)) << text;
    }
  }
  EXPECT_GT(count, 15);
}

TEST(Catalogue, EveryLanguageHasItsOwnWordsForEverySentenceWithTheSameSlots) {
  ExpectEveryLanguageToSayAll<Sentence>();
  ExpectEveryLanguageToSayAll<PgnSentence>();
  ExpectEveryLanguageToSayAll<CoachSentence>();
}

TEST(Catalogue, EveryNounHasEveryForm) {
  for (const Language language : kLanguages) {
    const Catalogue& catalogue = CatalogueOf(language);
    for (size_t form = 0; form < kMaxNounForms; ++form) {
      const bool unused = catalogue.form_names[form].empty();
      for (const Noun& noun : catalogue.roles) EXPECT_EQ(noun.forms[form].empty(), unused);
      for (const Noun& noun : catalogue.sides) EXPECT_EQ(noun.forms[form].empty(), unused);
    }
  }
}

TEST(Language, IsChosenByItsPrimaryTag) {
  for (const std::string_view tag : {"lt", "LT", "lt-LT", " lt_LT.UTF-8", "lt,en;q=0.5"}) {
    EXPECT_EQ(LanguageOf(tag), Language::kLithuanian) << tag;
  }
  for (const std::string_view tag : {"", "en-LT", "ltz", "de"}) {
    EXPECT_EQ(LanguageOf(tag), Language::kEnglish) << tag;
  }
}

TEST(Say, AUsersTextIsNoSlot) {
  EXPECT_EQ(Say(Language::kEnglish, Sentence::kFenSideToMove, {{"text", "{text}"}}),
            "The side to move in a FEN is “w” or “b”, not “{text}”.");
}

TEST(Excerpt, IsShortValidAndOnOneLine) {
  EXPECT_EQ(Excerpt("Ž\n\xff\x1b\xed\xa0\x80"), "Ž \ufffd\ufffd\ufffd\ufffd\ufffd");
  EXPECT_EQ(Excerpt(std::string(39, 'a') + "ŽŽ"), std::string(39, 'a') + "Ž…");
}

}  // namespace
}  // namespace matas
