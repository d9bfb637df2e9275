#include "service/text/catalogue.h"

namespace matas {

constinit const Catalogue kLithuanianCatalogue = {
    .tag = "lt",
    // Nominative, genitive, dative, accusative and instrumental; with a capital, to begin a
    // sentence.
    .form_names = {"nom", "gen", "dat", "acc", "ins", "Nom", "Gen"},
    .roles = {{
        {{"pėstininkas", "pėstininko", "pėstininkui", "pėstininką", "pėstininku", "Pėstininkas",
          "Pėstininko"}},
        {{"žirgas", "žirgo", "žirgui", "žirgą", "žirgu", "Žirgas", "Žirgo"}},
        {{"rikis", "rikio", "rikiui", "rikį", "rikiu", "Rikis", "Rikio"}},
        {{"bokštas", "bokšto", "bokštui", "bokštą", "bokštu", "Bokštas", "Bokšto"}},
        {{"valdovė", "valdovės", "valdovei", "valdovę", "valdove", "Valdovė", "Valdovės"},
         /*gender=*/1},
        {{"karalius", "karaliaus", "karaliui", "karalių", "karaliumi", "Karalius", "Karaliaus"}},
    }},
    .sides = {{
        {{"baltieji", "baltųjų", "baltiesiems", "baltuosius", "baltaisiais", "Baltieji",
          "Baltųjų"}},
        {{"juodieji", "juodųjų", "juodiesiems", "juoduosius", "juodaisiais", "Juodieji",
          "Juodųjų"}},
    }},
    .rules = InLithuanian,
    .pgn = InLithuanian,
    .coach = InLithuanian,
};

}  // namespace matas
