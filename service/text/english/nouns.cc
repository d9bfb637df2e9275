#include "service/text/catalogue.h"

namespace matas {

constinit const Catalogue kEnglishCatalogue = {
    .tag = "en",
    // With a capital, to begin a sentence.
    .form_names = {"name", "Name"},
    .roles = {{{{"pawn", "Pawn"}},
               {{"knight", "Knight"}},
               {{"bishop", "Bishop"}},
               {{"rook", "Rook"}},
               {{"queen", "Queen"}},
               {{"king", "King"}}}},
    .sides = {{{{"White", "White"}}, {{"Black", "Black"}}}},
    .rules = InEnglish,
    .pgn = InEnglish,
    .coach = InEnglish,
};

}  // namespace matas
