#include <string_view>

#include "service/text/catalogue.h"
#include "service/text/coach_sentence.h"

namespace matas {

std::string_view InLithuanian(CoachSentence sentence) {
  using enum CoachSentence;
  switch (sentence) {
    case kYours:
      return "jūsų";
    case kOpponents:
      return "varžovo";
    case kMoveInWords:
      return "{san} ({piece.ins} į {to})";
    case kCaptureInWords:
      return "{san} ({piece} kerta {target.acc})";
    case kCastlingInWords:
      return "{san} (rokiruotė)";
    case kPrizeMan:
      return "{won.acc}";
    case kPrizeForPrice:
      return "{won.acc} už {given.acc}";
    case kPrizeForLess:
      return "{won.acc} už mažesnės vertės figūras";
    case kPrizeMaterial:
      return "medžiagos";
    case kHowAfter:
      return "po {moves} {how}";
    case kHowStarts:
      return "pirmasis ėjimas – {move}";
    case kHowTakes:
      return "{ours} {piece} iš {from} kerta {theirs} {target.acc} langelyje {at}";
    case kHowTakesLater:
      return "{ours} {piece} iš {from} puola {theirs} {target.acc} langelyje {at} ir netrukus "
             "{target?jį|ją} nukirs";
    case kHowTakesUndefended:
      return "{ours} {piece} iš {from} kerta neginamą {theirs} {target.acc} langelyje {at}";
    case kHowTakesThanksToPin:
      return "{how}, o {theirs} {target} iš {at} atsikirsti negali, nes dengia savo karalių (yra "
             "{target?surištas|surišta})";
    case kHowForks:
      return "{ours} {piece} iš {from} vienu metu puola {theirs} {target.acc} ir {other.acc} "
             "(šakutė)";
    case kHowForksTwins:
      return "{ours} {piece} iš {from} vienu metu puola {theirs} {target.acc} langelyje {at} ir "
             "kitą langelyje {other_at} (šakutė)";
    case kHowPins:
      return "{theirs} {target} langelyje {at} dengia savo {other.acc} nuo "
             "{ours} {piece.gen}, {piece?stovinčio|stovinčios} langelyje {from} (surišimas)";
    case kHowSkewers:
      return "{ours} {piece} iš {from} puola {theirs} {target.acc}, o {target?jam|jai} pasitraukus "
             "kerta už {target?jo|jos} {other?stovintį|stovinčią} {other.acc} (linijinis smūgis)";
    case kHowUncovers:
      return "{ours} {other} atidengia liniją, ir {piece} iš {from} puola {theirs} {target.acc} "
             "(atidengtas puolimas)";
    case kHowChecksTwice:
      return "{ours} {piece} ir {other} šachuoja kartu, todėl {theirs} karalius privalo trauktis "
             "(dvigubas šachas)";
    case kHowTraps:
      return "{ours} {piece} puola {theirs} {target.acc} langelyje {at}, o {target?jis|ji} neturi "
             "kur saugiai pasitraukti";
    case kHowRemovesDefender:
      return "{theirs} {other} langelyje {other_at} netenka {other?jį|ją} "
             "{target?gynusio|gynusios} {target.gen}";
    case kHowPromotes:
      return "{ours} pėstininkas langelyje {at} virsta {target.ins}";
    case kHowMates:
      return "{ours} {piece} eina į {to}, ir {theirs} karalius nebegali išsigelbėti";
    case kHowMatesOnBackRank:
      return "{ours} {piece} eina į {to}, o {theirs} karaliui kelią užstoja savos figūros (matas "
             "kraštinėje eilėje)";
    case kHowSmothers:
      return "{ours} {piece} eina į {to}, o {theirs} karalių iš visų pusių supa savos figūros "
             "(duslusis matas)";
    case kTipMates:
      return "Skelbkite matą: {how}.";
    case kTipForcesMate:
      return "Paskelbsite matą daugiausia per {count} ėjimus: {how}.";
    case kTipWins:
      return "Laimėkite {prize}: {how}.";
    case kTipPromotes:
      return "Paverskite pėstininką figūra: {how}.";
    case kTipTakesBack:
      return "Atsikirskite: jūsų {piece} kerta {other.acc}, {other?kuris|kuri} ką tik kirto "
             "langelyje {at}.";
    case kAdviceParry:
      return "Atsargiai: {reason}.";
    case kAdviceForced:
      return "Rinktis nėra iš ko: {reason}.";
    case kAdviceTrade:
      return "Keiskite figūras: {reason}.";
    case kAdviceSacrifice:
      return "Aukokite: {reason}.";
    case kAdviceThreaten:
      return "Grasinkite: {reason}.";
    case kAdviceKingSafety:
      return "Saugokite karalių: {reason}.";
    case kAdviceCenter:
      return "Kontroliuokite centrą: {reason}.";
    case kAdviceDevelop:
      return "Išveskite figūras: {reason}.";
    case kAdvicePieces:
      return "Aktyvinkite figūras: {reason}.";
    case kAdvicePawns:
      return "Pasitelkite pėstininkus: {reason}.";
    case kAdviceKing:
      return "Baigmėje pasitelkite karalių: {reason}.";
    case kAdvicePlan:
      return "Planuokite į priekį: {reason}.";
    case kReasonEscapesCheck:
      return "jūsų karalių šachuoja {other} iš {at}, o šis ėjimas nuo šacho apgina";
    case kReasonStopsMateInOne:
      return "varžovas grasina eiti {other.ins} į {at} ir paskelbti matą, o šis ėjimas tam "
             "sutrukdo";
    case kReasonStopsMate:
      return "varžovas grasina matu, pradėdamas {other.gen} ėjimu į {at}, o šis ėjimas tam "
             "sutrukdo";
    case kReasonStopsTactic:
      return "varžovas grasina eiti {other.ins} į {at} ir laimėti medžiagos, o šis ėjimas tam "
             "sutrukdo";
    case kReasonRescues:
      return "jūsų {other} langelyje {at} {other?puolamas|puolama}, o šiuo ėjimu {other?jį|ją} "
             "patrauksite į saugią vietą";
    case kReasonProtects:
      return "varžovas grasina nukirsti jūsų {other.acc} langelyje {at}, o šis ėjimas grėsmę "
             "atremia";
    case kReasonHoldsOut:
      return "varžovas gali priverstinai paskelbti matą, bet po šio ėjimo jam tai padaryti "
             "sunkiausia";
    case kReasonOnlyMove:
      return "tai vienintelis taisyklių leidžiamas ėjimas";
    case kReasonHonoursTouch:
      return "palietėte figūrą, o tai geriausias ėjimas, kurį leidžia taisyklė „palietei – eik“";
    case kReasonTrades:
      return "jūsų {piece} kerta {other.acc} langelyje {at}, o varžovas gali atsikirsti – mainai "
             "lygūs";
    case kReasonTakesInTurn:
      return "jūsų {piece} kerta {other.acc} langelyje {at}, nors varžovas gali kai ką gauti "
             "mainais";
    case kReasonOffersTrade:
      return "langelyje {to} siūlote iškeisti savo {piece.acc} į varžovo {other.acc}, "
             "{other?stovintį|stovinčią} langelyje {at}";
    case kReasonSacrifices:
      return "jūsų {piece.acc} langelyje {to} galima nukirsti, bet už tai gausite pakankamai";
    case kReasonGivesUp:
      return "jūsų {piece.acc} langelyje {to} galima nukirsti, bet geresnio ėjimo nėra";
    case kReasonThreatensMate:
      return "grasinate eiti {other.ins} į {at} ir paskelbti matą";
    case kReasonAttacks:
      return "puolate {other.acc} langelyje {at} ir grasinate {other?jį|ją} nukirsti";
    case kReasonChecks:
      return "šachuojate karalių langelyje {at}, tad varžovas pirmiausia turės gintis";
    case kReasonCastlesBehindPawns:
      return "po rokiruotės jūsų karalius stovi langelyje {to}, už savo pėstininkų";
    case kReasonCastles:
      return "po rokiruotės jūsų karalius stovi langelyje {to}, o bokštas – langelyje {at}";
    case kReasonPreparesCastling:
      return "atlaisvinate kelią rokiruotei su langelyje {at} stovinčiu bokštu";
    case kReasonOccupiesCenter:
      return "jūsų {piece} užima centro langelį {to}";
    case kReasonAttacksCenter:
      return "iš {to} jūsų {piece} centre kontroliuoja {squares}";
    case kReasonDevelops:
      return "jūsų {piece} iš {from} išeina į {to} ir įsitraukia į žaidimą";
    case kReasonFreesBishop:
      return "atveriate kelią langelyje {at} stovinčiam rikiui";
    case kReasonTakesOpenFile:
      return "iš {to} jūsų bokštas veikia linijoje, kurioje jam netrukdo savi pėstininkai";
    case kReasonReachesSeventhRank:
      return "langelyje {to} jūsų bokštas įsiveržia į varžovo pėstininkų eilę";
    case kReasonTakesOutpost:
      return "langelyje {to} jūsų {piece.acc} gina pėstininkas, o varžovo pėstininkai "
             "{piece?jo|jos} nuvyti negali";
    case kReasonGainsScope:
      return "iš {to} jūsų {piece} pasiekia daugiau langelių nei iš {from}";
    case kReasonMakesWay:
      return "jūsų {piece} atlaisvina kelią langelyje {at} {other?stovinčiam|stovinčiai} "
             "{other.dat}";
    case kReasonNearsKing:
      return "langelyje {to} jūsų {piece} stovi arčiau varžovo karaliaus";
    case kReasonPushesPassedPawn:
      return "jūsų pėstininkas žengia į {to}, ir joks varžovo pėstininkas nebegali jam sutrukdyti "
             "virsti valdove";
    case kReasonChallengesPawn:
      return "jūsų pėstininkas iš {to} puola pėstininką langelyje {at}, tad jūsų figūroms gali "
             "atsiverti linija";
    case kReasonMakesLuft:
      return "pėstininkui pasitraukus iš {from}, jūsų karalius turi kur sprukti iš kraštinės eilės";
    case kReasonSupports:
      return "iš {to} jūsų pėstininkas gina {other.acc} langelyje {at}";
    case kReasonGainsSpace:
      return "jūsų pėstininkas užima daugiau erdvės ir iš {to} kontroliuoja {squares}";
    case kReasonTakesOpposition:
      return "langelyje {to} jūsų karalius atsistoja priešais varžovo karalių ir užtveria jam "
             "kelią (opozicija)";
    case kReasonCentralizesKing:
      return "langelyje {to} jūsų karalius yra arčiau centro, iš kurio greitai pasieks bet kurį "
             "kraštą";
    case kReasonKingNearsPawn:
      return "langelyje {to} jūsų karalius yra arčiau pėstininko, stovinčio langelyje {at}";
    case kReasonKingNearsKing:
      return "langelyje {to} jūsų karalius padeda stumti varžovo karalių į kraštą";
    case kReasonPlansAhead:
      return "jei varžovas atsakys {reply}, galėsite tęsti {next}";
    case kVerdictCheckmate:
      return "Matas!";
    case kVerdictBest:
      return "Geriausias ėjimas.";
    case kVerdictGood:
      return "Geras ėjimas.";
    case kVerdictInaccuracy:
      return "Netikslumas.";
    case kVerdictMistake:
      return "Klaida.";
    case kVerdictBlunder:
      return "Šiurkšti klaida.";
    case kLeavesMovedMan:
      return "Taip pastatote {target.acc} ten, kur {target?jį|ją} gali nukirsti varžovo {piece} iš "
             "{from}.";
    case kLeavesOtherMan:
      return "Taip paliekate {target.acc} langelyje {at}, kur {target?jį|ją} gali nukirsti varžovo "
             "{piece} iš {from}.";
    case kLosesMaterial:
      return "Taip atiduodate {prize}: {how}.";
    case kAllowsPromotion:
      return "Taip praleidžiate varžovo pėstininką: {how}.";
    case kAllowsMateInOne:
      return "Taip leidžiate iškart paskelbti matą: {how}.";
    case kAllowsMate:
      return "Taip leidžiate paskelbti matą daugiausia per {count} ėjimus: {how}.";
    case kAllowsLongMate:
      return "Taip leidžiate varžovui priverstinai paskelbti matą, nors ir negreitai: {how}.";
    case kMissesMateInOne:
      return "Galėjote iškart paskelbti matą: {how}.";
    case kMissesMate:
      return "Galėjote paskelbti matą daugiausia per {count} ėjimus: {how}.";
    case kMissesLongMate:
      return "Galėjote priverstinai paskelbti matą, nors ir negreitai: {how}.";
    case kMissesMaterial:
      return "Galėjote laimėti {prize}: {how}.";
    case kMissesPromotion:
      return "Galėjote paversti pėstininką figūra: {how}.";
    case kMissesTakingBack:
      return "Galėjote atsikirsti: {how}.";
    case kStalemates:
      return "Tai patas: varžovas neturi nė vieno ėjimo, bet jo karaliui nėra šacho, todėl partija "
             "baigiasi lygiosiomis.";
    case kTurnsWinToDraw:
      return "Taip laimėta partija virsta lygiosiomis, o ėjimas {best} pergalę būtų išsaugojęs.";
    case kTurnsWinToLoss:
      return "Taip laimėta baigmė virsta pralaimėta, o ėjimas {best} pergalę būtų išsaugojęs.";
    case kTurnsDrawToLoss:
      return "Taip lygi baigmė virsta pralaimėta, o ėjimas {best} būtų išsaugojęs lygiąsias.";
    case kGivesUpCastling:
      return "Paėjus karaliumi rokiruotės daryti nebegalima, todėl geriau buvo {best}.";
    case kExposesKing:
      return "Taip atitraukiate karalių dengiantį pėstininką, todėl geriau buvo {best}.";
    case kDoublesPawns:
      return "Taip du jūsų pėstininkai atsiduria vienoje linijoje ir negali vienas kito ginti, "
             "todėl geriau buvo {best}.";
    case kAllowsAttack:
      return "Taip leidžiate varžovui eiti {piece.ins} į {to} ir laimėti laiko puolant jūsų "
             "{target.acc} langelyje {at}, todėl geriau buvo {best}.";
    case kEmptyCheck:
      return "Nuo šio šacho varžovas lengvai apsigina ėjimu {answer}, todėl geriau buvo {best}.";
    case kPoorTrade:
      return "Keisti savo {piece.acc} į varžovo {target.acc} langelyje {at} nenaudinga, todėl "
             "geriau buvo {best}.";
    case kAllowsMateThreat:
      return "Taip leidžiate varžovui atsakyti {answer} ir grasinti matu, todėl geriau buvo "
             "{best}.";
    case kAllowsPin:
      return "Taip leidžiate varžovui atsakyti {answer} ir surišti jūsų {target.acc} langelyje "
             "{at}, {target?dengiantį|dengiančią} {piece.acc}, todėl geriau buvo {best}.";
    case kAllowsThreat:
      return "Taip leidžiate varžovui atsakyti {answer} ir pulti jūsų {target.acc} langelyje {at}, "
             "todėl geriau buvo {best}.";
    case kAllowsAnswer:
      return "Taip leidžiate varžovui stipriai atsakyti {answer}, todėl geriau buvo {best}.";
    case kMissesIdea:
      return "Geriau buvo eiti {best}: {reason}.";
    case kWorsensPosition:
      return "Po šio ėjimo jūsų padėtis blogesnė, nei būtų buvusi po {best}.";
    case kBook:
      return "Tai žinomas debiuto ėjimas.";
    case kForced:
      return "Tai buvo vienintelis taisyklių leidžiamas ėjimas.";
    case kOnlyGoodMove:
      return "Visi kiti ėjimai buvo daug blogesni.";
    case kSacrifice:
      return "Pagrįsta auka: jūsų {piece.acc} langelyje {to} galima nukirsti, bet už tai gaunate "
             "pakankamai.";
  }
  return {};
}

}  // namespace matas
