#include "service/text/say.h"

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "core/base/invariant.h"
#include "core/notation/square_name.h"

namespace matas {
namespace {

// `request` is what follows the slot's name: nothing, ".form" or "?word|word".
std::string_view Inflect(const Catalogue& catalogue, const Noun& noun, std::string_view request) {
  if (request.empty()) return noun.forms[0];
  if (request.front() == '?') {
    const std::vector<std::string_view> words = absl::StrSplit(request.substr(1), '|');
    return words.at(noun.gender);
  }
  const auto* const form = std::ranges::find(catalogue.form_names, request.substr(1));
  return noun.forms.at(form - catalogue.form_names.begin());
}

std::string Fill(const Catalogue& catalogue, const Slot& slot, std::string_view request) {
  if (const auto* role = std::get_if<Role>(&slot.value)) {
    return std::string(Inflect(catalogue, catalogue.roles[Index(*role)], request));
  }
  if (const auto* color = std::get_if<Color>(&slot.value)) {
    return std::string(Inflect(catalogue, catalogue.sides[Index(*color)], request));
  }
  if (const auto* square = std::get_if<Square>(&slot.value))
    return std::string(SquareName(*square));
  if (const auto* number = std::get_if<int>(&slot.value)) return std::to_string(*number);
  return std::string(std::get<std::string_view>(slot.value));
}

}  // namespace

std::string FillSlots(const Catalogue& catalogue, std::string_view wording,
                      std::initializer_list<Slot> slots) {
  std::string_view rest = wording;
  std::string said;
  for (size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
    const size_t close = rest.find('}', open);
    const std::string_view inside = rest.substr(open + 1, close - open - 1);
    const std::string_view name = inside.substr(0, inside.find_first_of(".?"));
    const Slot* const slot = std::ranges::find(slots, name, &Slot::name);
    MATAS_INVARIANT(slot != slots.end());
    said += rest.substr(0, open);
    said += slot != slots.end() ? Fill(catalogue, *slot, inside.substr(name.size()))
                                : rest.substr(open, close + 1 - open);
    rest.remove_prefix(close + 1);
  }
  return said += rest;
}

std::string JoinAsList(std::span<const std::string> items, Language language) {
  if (items.size() < 2) return absl::StrJoin(items, "");
  const std::string rest = absl::StrJoin(items.first(items.size() - 1), ", ");
  return Say(language, Sentence::kListEnd, {{"rest", rest}, {"last", items.back()}});
}

std::string JoinAsList(Bitboard squares, Language language) {
  std::vector<std::string> names;
  for (const Square square : squares) names.emplace_back(SquareName(square));
  return JoinAsList(names, language);
}

}  // namespace matas
