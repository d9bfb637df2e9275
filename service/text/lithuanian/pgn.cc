#include <string_view>

#include "service/text/catalogue.h"
#include "service/text/pgn_sentence.h"

namespace matas {

std::string_view InLithuanian(PgnSentence sentence) {
  using enum PgnSentence;
  switch (sentence) {
    case kErrorAt:
      return "{line} eilutė, {column} stulpelis: {cause}";
    case kIllegalMove:
      return "Ėjimas „{text}“ negalimas. {why}";
    case kEncoding:
      return "Šios vietos nepavyko perskaityti naudota koduote. Nurodykite failo koduotę arba "
             "įrašykite jį UTF-8 koduote.";
    case kTag:
      return "„{text}“ nėra žymė. Žymė rašoma taip: [White \"Vardas\"].";
    case kConflictingTags:
      return "„{text}“ prieštarauja ankstesnei šios partijos žymei.";
    case kVariant:
      return "Šachmatų atmaina „{text}“ nepalaikoma. Galima skaityti tik įprastų šachmatų ir "
             "Chess960 partijas.";
    case kUnclosedComment:
      return "Čia prasidedantis komentaras neuždarytas riestiniu skliaustu.";
    case kUnclosedVariation:
      return "Partija čia baigiasi, bet variantas neuždarytas skliaustu „)“.";
    case kUnopenedVariation:
      return "Prieš šį skliaustą „)“ nėra skliausto „(“.";
    case kVariationWithoutMove:
      return "Variantas turi būti rašomas po ėjimo, kurį jis pakeičia.";
    case kAnnotation:
      return "Ties „{text}“ nepavyko perskaityti vertinimo ženklo. Jis rašomas po ėjimo, "
             "pavyzdžiui, „!?“, „+-“ arba skaičius nuo $0 iki ${limit}.";
    case kMoveNumber:
      return "Ėjimo numeris {text} čia netinka. Galbūt praleistas ėjimas arba ankstesnės partijos "
             "rezultatas.";
    case kCutOff:
      return "Partija nutrūksta po ėjimo numerio: nėra nei ėjimo, nei rezultato. Galbūt trūksta "
             "jos pabaigos.";
    case kNullMove:
      return "Praleisti ėjimą („{text}“) galima tik variante arba partijoje su žyme [Ruleset "
             "\"Analysis\"], ir tik tada, kai karaliui nėra šacho.";
    case kResult:
      return "Partija baigiasi rezultatu „{text}“, bet žymėje „Result“ nurodytas kitas.";
    case kTooLong:
      return "Šios partijos tekstas per ilgas. Didžiausias baitų skaičius – {limit}.";
    case kTooManyMoves:
      return "Ši partija per ilga. Didžiausias pusėjimių skaičius – {limit}.";
    case kTooManyNodes:
      return "Šioje partijoje su variantais per daug pusėjimių. Didžiausias jų skaičius – {limit}.";
    case kTooDeep:
      return "Per daug vienas į kitą įterptų variantų. Didžiausias lygių skaičius – {limit}.";
    case kInVariation:
      return "{cause} Likusi šio varianto dalis praleista.";
    case kBrokenTag:
      return "Žymėje „{text}“ trūksta kabutės arba skliausto. Ji perskaityta taip, lyg jų "
             "netrūktų.";
    case kSwallowedMoves:
      return "Šiame komentare yra antras atidaromasis riestinis skliaustas. Jei komentaras turėjo "
             "baigtis anksčiau, į jį pateko ėjimų arba kita partija.";
    case kLoneLetter:
      return "Raidė prieš „{text}“ perskaityta kaip vertinimo ženklas. Jei ji žymi einančią "
             "figūrą, pašalinkite po jos esantį tarpą.";
    case kOddResult:
      return "Rezultato „{text}“ PGN formate nėra, todėl partijos rezultatas – „*“.";
    case kMovesAfterResult:
      return "„{text}“ parašyta po rezultato, todėl perskaityta kaip komentaras.";
    case kTextBetweenGames:
      return "Tekstas „{text}“ nepriklauso jokiai partijai, todėl praleistas.";
    case kTooManyWarnings:
      return "Šioje partijoje per daug įspėjimų, todėl tolesni praleisti. Didžiausias jų skaičius "
             "– {limit}.";
    case kFallbackEncoding:
      return "Čia esantis baitas {byte} yra pirmasis faile, neatitinkantis UTF-8, todėl visas "
             "failas perskaitytas koduote {encoding} ir kai kurios šios partijos raidės gali būti "
             "neteisingos. Nurodykite užklausos lauką „encoding“ arba įrašykite failą UTF-8 "
             "koduote.";
    case kFensLeftOut:
      return "Su „include_fens“ ši partija netilptų į atsakymą, todėl jos ėjimai pateikti be FEN. "
             "Didžiausias atsakymo baitų skaičius – {limit}.";
  }
  return {};
}

}  // namespace matas
