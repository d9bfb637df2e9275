#include "service/text/catalogue.h"

namespace matas {

constinit const Catalogue kLithuanianCatalogue = {
    .tag = "lt",
    // Nominative, genitive, dative, accusative and instrumental; with a capital, to begin a
    // sentence; and the nominative plural.
    .form_names = {"nom", "gen", "dat", "acc", "ins", "Nom", "Gen", "plural"},
    .roles = {{
        {{"pėstininkas", "pėstininko", "pėstininkui", "pėstininką", "pėstininku", "Pėstininkas",
          "Pėstininko", "pėstininkai"}},
        {{"žirgas", "žirgo", "žirgui", "žirgą", "žirgu", "Žirgas", "Žirgo", "žirgai"}},
        {{"rikis", "rikio", "rikiui", "rikį", "rikiu", "Rikis", "Rikio", "rikiai"}},
        {{"bokštas", "bokšto", "bokštui", "bokštą", "bokštu", "Bokštas", "Bokšto", "bokštai"}},
        {{"valdovė", "valdovės", "valdovei", "valdovę", "valdove", "Valdovė", "Valdovės",
          "valdovės"},
         /*gender=*/1},
        {{"karalius", "karaliaus", "karaliui", "karalių", "karaliumi", "Karalius", "Karaliaus",
          "karaliai"}},
    }},
    .sides = {{
        {{"baltieji", "baltųjų", "baltiesiems", "baltuosius", "baltaisiais", "Baltieji", "Baltųjų",
          "baltieji"}},
        {{"juodieji", "juodųjų", "juodiesiems", "juoduosius", "juodaisiais", "Juodieji", "Juodųjų",
          "juodieji"}},
    }},
    .rules = InLithuanian,
    .pgn = InLithuanian,
    .coach = InLithuanian,
};

}  // namespace matas
