#include <string_view>

#include "service/text/catalogue.h"
#include "service/text/coach_sentence.h"

namespace matas {

std::string_view InLithuanian(CoachSentence sentence) {
  using enum CoachSentence;
  switch (sentence) {
    case kTipMates:
      return "Šis ėjimas – matas: karalius langelyje {at} puolamas ir nebegali išsigelbėti.";
    case kTipForcesMate:
      return "Po šio ėjimo varžovas nebeišvengs mato, kad ir kaip gintųsi. Ėjimų iki mato, "
             "skaičiuojant ir šį, – ne daugiau kaip {count}.";
    case kTipWinsByCapture:
      return "Laimėkite medžiagos: jūsų {piece} kerta langelyje {at} {other?stovintį|stovinčią} "
             "{other.acc}.";
    case kTipTakesBack:
      return "Atsikirskite: jūsų {piece} kerta {other.acc}, {other?kuris|kuri} ką tik kirto "
             "langelyje {at}.";
    case kTipPromotes:
      return "Laimėkite medžiagos: jūsų pėstininkas langelyje {at} virsta {other.ins}.";
    case kTipCapturesAndPromotes:
      return "Laimėkite medžiagos: jūsų pėstininkas kerta langelyje {at} "
             "{other?stovintį|stovinčią} "
             "{other.acc} ir virsta {promoted.ins}.";
    case kTipForks:
      return "Šakutė: iš langelio {to} jūsų {piece} vienu metu puola figūras langeliuose {targets} "
             "ir laimi medžiagos.";
    case kTipWinsLater:
      return "Šis ėjimas laimi medžiagos: abiem žaidžiant geriausiai, netrukus nukirsite "
             "{other.acc}, {other?kuris|kuri} dabar stovi langelyje {at}.";
    case kTipEscapesCheck:
      return "Jūsų karaliui šachas: jį puola {other} iš langelio {at}. Šis ėjimas nuo šacho "
             "apgina.";
    case kTipStopsMateInOne:
      return "Varžovas grasina eiti {other.ins} į langelį {at} ir paskelbti matą. Šis ėjimas tam "
             "sutrukdo.";
    case kTipStopsMate:
      return "Varžovas grasina matu, pradėdamas {other.gen} ėjimu į langelį {at}. Šis ėjimas tam "
             "sutrukdo.";
    case kTipRescues:
      return "Jūsų {other} langelyje {at} yra {other?puolamas|puolama}. Šiuo ėjimu {other?jį|ją} "
             "patrauksite į saugią vietą.";
    case kTipProtects:
      return "Varžovas grasina nukirsti jūsų {other.acc} langelyje {at}. Šis ėjimas grėsmę "
             "atremia.";
    case kTipCastlesBehindPawns:
      return "Saugokite karalių: po rokiruotės jis stovės langelyje {to}, už savo pėstininkų.";
    case kTipCastles:
      return "Pasirūpinkite karaliumi: po rokiruotės jis stovės langelyje {to}, o bokštas – "
             "langelyje {at}.";
    case kTipPreparesCastling:
      return "Kad karalius būtų saugus, rokiruotę darykite anksti: šis ėjimas atlaisvina kelią "
             "rokiruotei su langelyje {at} stovinčiu bokštu.";
    case kTipOccupiesCenter:
      return "Kontroliuokite centrą: jūsų {piece} užima centro langelį {to}.";
    case kTipAttacksCenter:
      return "Kontroliuokite centrą: iš langelio {to} jūsų {piece} kontroliuoja {targets}.";
    case kTipDevelops:
      return "Vystykite figūras: išveskite {piece.acc} iš langelio {from} į {to}.";
    case kTipFreesBishop:
      return "Vystykite figūras: šis ėjimas atveria kelią langelyje {at} stovinčiam rikiui.";
    case kTipPlansAhead:
      return "Planuokite kelis ėjimus į priekį: jei varžovas atsakys {reply}, galėsite tęsti "
             "{next}.";
  }
  return {};
}

}  // namespace matas
