#include "service/text/catalogue.h"

namespace matas {

constinit const Catalogue kEnglishCatalogue = {
    .tag = "en",
    // "Name" has a capital, to begin a sentence.
    .form_names = {"name", "Name", "plural"},
    .roles = {{{{"pawn", "Pawn", "pawns"}},
               {{"knight", "Knight", "knights"}},
               {{"bishop", "Bishop", "bishops"}},
               {{"rook", "Rook", "rooks"}},
               {{"queen", "Queen", "queens"}},
               {{"king", "King", "kings"}}}},
    .sides = {{{{"White", "White", "White"}}, {{"Black", "Black", "Black"}}}},
    .rules = InEnglish,
    .pgn = InEnglish,
    .coach = InEnglish,
};

}  // namespace matas
