#include <string_view>

#include "service/text/catalogue.h"
#include "service/text/sentence.h"

namespace matas {

std::string_view InLithuanian(Sentence sentence) {
  using enum Sentence;
  switch (sentence) {
    // Outcomes.
    case kCheckmate:
      return "Matas. Laimėjo {winner}.";
    case kStalemate:
      return "Patas: žaidėjas neturi nė vieno ėjimo, o jo karaliui nėra šacho. Lygiosios.";
    case kInsufficientMaterial:
      return "Lygiosios: liko per mažai figūrų matui paskelbti.";
    case kDeadPosition:
      return "Lygiosios: nė vienas žaidėjas nebegali paskelbti mato.";
    case kFivefoldRepetition:
      return "Lygiosios: ta pati pozicija susidarė penkis kartus.";
    case kSeventyFiveMoves:
      return "Lygiosios: abu žaidėjai padarė po 75 ėjimus nieko nenukirtę ir nepaėję pėstininku.";
    case kThreefoldRepetition:
      return "Lygiosios: ta pati pozicija susidarė tris kartus.";
    case kFiftyMoves:
      return "Lygiosios: abu žaidėjai padarė po 50 ėjimų nieko nenukirtę ir nepaėję pėstininku.";
    case kAgreement:
      return "Žaidėjai sutarė baigti partiją lygiosiomis.";
    case kResignation:
      return "{loser.Nom} pasidavė. Laimėjo {winner}.";
    case kResignationDrawn:
      return "{loser.Nom} pasidavė, bet {winner} niekaip negali paskelbti mato. Lygiosios.";
    case kFlagFall:
      return "Pralaimėjimas laiku: baigėsi {loser.gen} laikas. Laimėjo {winner}.";
    case kFlagFallDrawn:
      return "Baigėsi {loser.gen} laikas, bet {winner} niekaip negali paskelbti mato. Lygiosios.";

    // Refused draws.
    case kAgreementTooEarly:
      return "Susitarti dėl lygiųjų galima tik tada, kai abu žaidėjai yra padarę bent po vieną "
             "ėjimą.";
    case kClaimOutOfTurn:
      return "Reikalauti lygiųjų galite tik tada, kai jūsų eilė eiti.";
    case kClaimAfterTouch:
      return "Jau palietėte figūrą, todėl šiuo ėjimu reikalauti lygiųjų nebegalite.";
    case kClaimWithMate:
      return "Šiuo ėjimu paskelbsite matą, tad lygiųjų nebus. Eikite ir laimėkite!";
    case kClaimWithoutGrounds:
      return "Reikalauti lygiųjų dar negalima. Ta pati pozicija turi susidaryti 3 kartus (kol kas "
             "– {count}) arba abu žaidėjai turi padaryti po 50 ėjimų nieko nenukirtę ir nepaėję "
             "pėstininku (kol kas – {moves}).";
    case kClaimWithoutGroundsAfterMove:
      return "Šis ėjimas nesuteikia teisės reikalauti lygiųjų. Ta pati pozicija turi susidaryti 3 "
             "kartus (po jo būtų {count}) arba abu žaidėjai turi padaryti po 50 ėjimų nieko "
             "nenukirtę ir nepaėję pėstininku (po jo būtų {moves}).";

    // Refused moves.
    case kGameOver:
      return "Partija jau baigta. {outcome}";
    case kNotYourTurn:
      return "Dabar ne jūsų ėjimas. Eina {side}.";
    case kOutOfTime:
      return "Jūsų laikas baigėsi anksčiau, nei padarėte šį ėjimą.";
    case kNoMoveGiven:
      return "Ėjimas nenurodytas. Rašykite, pavyzdžiui, e4, {knight}f3 arba e2e4.";
    case kUnreadable:
      return "Nepavyko perskaityti ėjimo „{text}“. Rašykite, pavyzdžiui, e4, {knight}f3 arba e2e4.";
    case kPassOutsideAnalysis:
      return "Ėjimo praleisti negalima. Tai leidžiama tik analizuojant.";
    case kAmbiguous:
      return "„{text}“ gali reikšti kelis ėjimus. Pasirinkite vieną iš šių: {meanings}.";
    case kEmptySquare:
      return "Langelyje {from} nėra jokios figūros.";
    case kNoSuchPiece:
      return "Neturite {piece.gen}, {piece?kuris|kuri} galėtų padaryti šį ėjimą.";
    case kOpponentsPiece:
      return "Langelyje {from} stovi varžovo {piece}. Eikite savo figūra.";
    case kCastlingRightLost:
      return "Rokiruotė į šią pusę nebegalima: karaliumi arba tuo bokštu jau eita, arba bokšto "
             "nebėra.";
    case kCastlingPathBlocked:
      return "Rokiruotė dabar negalima: kelią užstoja langelyje {at} {other?stovintis|stovinti} "
             "{other}.";
    case kCastlingOutOfCheck:
      return "Rokiruotė negalima, kol karaliui šachas: jį puola {other} iš langelio {at}.";
    case kCastlingThroughCheck:
      return "Rokiruotė dabar negalima: karalius eitų per langelį {to}, kurį puola {other} iš "
             "langelio {at}.";
    case kCastlingIntoCheck:
      return "Rokiruotė dabar negalima: langelyje {to} karalių pultų {other} iš langelio {at}.";
    case kAlreadyThere:
      return "Jūsų {piece} jau stovi langelyje {to}. Pasirinkite kitą langelį.";
    case kOwnPieceOnTarget:
      return "Langelyje {to} stovi jūsų {other}. Savo figūrų kirsti negalima.";
    case kEnPassantExpired:
      return "Langelyje {at} stovinčio pėstininko nukirsti negalite. Ėmimas „en passant“ galimas "
             "tik iškart po to, kai pėstininkas paeina per du langelius.";
    case kHowPawnsMove:
      return "Pėstininkas negali eiti iš {from} į {to}. Jis eina per vieną langelį tiesiai į "
             "priekį (pirmuoju ėjimu gali ir per du), o kerta per vieną langelį įstrižai į priekį.";
    case kHowKnightsMove:
      return "Žirgas negali eiti iš {from} į {to}. Jis šoka L raide: du langelius tiesiai ir vieną "
             "į šoną.";
    case kHowBishopsMove:
      return "Rikis negali eiti iš {from} į {to}. Jis eina tik įstrižai.";
    case kHowRooksMove:
      return "Bokštas negali eiti iš {from} į {to}. Jis eina tik tiesiai: pirmyn, atgal arba į "
             "šoną.";
    case kHowQueensMove:
      return "Valdovė negali eiti iš {from} į {to}. Ji eina viena linija: tiesiai arba įstrižai.";
    case kHowKingsMove:
      return "Karalius negali eiti iš {from} į {to}. Jis eina per vieną langelį bet kuria "
             "kryptimi.";
    case kPawnBackwards:
      return "Pėstininkas negali eiti iš {from} į {to}. Jis niekada neina atgal ar į šoną.";
    case kPawnDoubleStep:
      return "Pėstininkas negali eiti iš {from} į {to}. Per du langelius jis gali eiti tik "
             "pirmuoju savo ėjimu.";
    case kPawnCapturesAhead:
      return "Pėstininkas negali eiti iš {from} į {to}, nes ten stovi figūra. Jis kerta tik "
             "įstrižai, o ne tiesiai.";
    case kPawnCapturesNothing:
      return "Pėstininkas negali eiti iš {from} į {to}, nes ten nėra ko kirsti. Įstrižai jis eina "
             "tik kirsdamas.";
    case kPathBlocked:
      return "{piece.Nom} negali nueiti iš {from} į {to}: kelią užstoja langelyje {at} "
             "{other?stovintis|stovinti} {other}.";
    case kKingIntoCheck:
      return "Karalius negali eiti į langelį {to}: ten jį pultų {other} iš langelio {at}.";
    case kKingLeftInCheck:
      return "Jūsų karaliui šachas, todėl pirmiausia gelbėkite jį. Po šio ėjimo karalių pultų "
             "{other} iš langelio {at}.";
    case kPassInCheck:
      return "Ėjimo praleisti negalima, kol karaliui šachas: jį puola {other} iš langelio {at}.";
    case kPiecePinned:
      return "{piece.Nom} langelyje {from} yra {piece?surištas|surišta}: po šio ėjimo jūsų karalių "
             "pultų {other} iš langelio {at}.";
    case kPromotionNotAllowed:
      return "Šiuo ėjimu pėstininko virsmas negalimas. Kita figūra virsta tik paskutinę eilę "
             "pasiekęs pėstininkas.";
    case kPromotionRole:
      return "Pėstininkas gali virsti tik valdove, bokštu, rikiu arba žirgu.";
    case kPromotionRequired:
      return "Langelyje {to} įvyksta pėstininko virsmas. Pasirinkite, kuo jis virs: valdove, "
             "bokštu, rikiu ar žirgu.";
    case kMustMove:
      return "Palietėte savo {piece.acc} langelyje {from}, todėl turite {piece?juo|ja} eiti.";
    case kMustCapture:
      return "Palietėte varžovo {other.acc} langelyje {at}, todėl turite {other?jį|ją} nukirsti.";
    case kMustCaptureWith:
      return "Palietėte abi figūras, todėl savo {piece.ins} iš langelio {from} turite nukirsti "
             "{other.acc} langelyje {at}.";
    case kMustCastle:
      return "Palietėte karalių, o paskui bokštą langelyje {at}, todėl turite daryti rokiruotę su "
             "šiuo bokštu.";
    case kRookTouchedFirst:
      return "Bokštą langelyje {at} palietėte anksčiau nei karalių, todėl šiuo ėjimu rokiruotė su "
             "juo negalima.";

    // Texts that are no FEN.
    case kFenEmpty:
      return "FEN užrašas tuščias.";
    case kFenRankCount:
      return "FEN užraše turi būti 8 eilės, atskirtos ženklu „/“, o užraše „{text}“ jų yra "
             "{count}.";
    case kFenRankLength:
      return "FEN užrašo {rank}-ojoje eilėje („{text}“) turi būti 8 langeliai, o jų yra {count}.";
    case kFenPieceLetter:
      return "FEN užrašo {rank}-ojoje eilėje ženklas „{text}“ nežymi jokios figūros. Baltųjų "
             "figūros žymimos K, Q, R, B, N ir P, juodųjų – mažosiomis raidėmis, o tušti langeliai "
             "– skaitmenimis nuo 1 iki 8.";
    case kFenSideToMove:
      return "FEN užraše einančioji pusė žymima „w“ arba „b“, o ne „{text}“.";
    case kFenCastlingRights:
      return "FEN užraše rokiruotės teisės žymimos „-“ arba raidėmis, pavyzdžiui, „KQkq“, o ne "
             "„{text}“.";
    case kFenEnPassantSquare:
      return "FEN užraše ėmimo „en passant“ langelis žymimas „-“ arba, pavyzdžiui, „e3“, o ne "
             "„{text}“.";
    case kFenHalfmoveClock:
      return "FEN užraše pusėjimių skaitiklis turi būti sveikasis skaičius nuo 0 iki {limit}, o ne "
             "„{text}“.";
    case kFenFullmoveNumber:
      return "FEN užraše ėjimo numeris turi būti sveikasis skaičius nuo 1 iki {limit}, o ne "
             "„{text}“.";
    case kFenExtraText:
      return "FEN užrašas turi baigtis ėjimo numeriu, bet po jo dar parašyta „{text}“.";

      // Illegal positions.
    case kNoKing:
      return "{side.Nom} neturi karaliaus. Kiekviena pusė turi turėti po vieną.";
    case kTooManyKings:
      return "{side.Nom} turi daugiau nei vieną karalių: {squares}.";
    case kPawnOnBackRank:
      return "Pėstininkas negali stovėti pirmoje ar paskutinėje eilėje. Patraukite {side.gen} "
             "pėstininkus iš čia: {squares}.";
    case kTooManyPawns:
      return "{side.Nom} gali turėti ne daugiau kaip 8 pėstininkus, o turi {count}.";
    case kTooManyMen:
      return "{side.Nom} gali turėti ne daugiau kaip 16 figūrų (kartu su pėstininkais), o turi "
             "{count}.";
    case kWaitingSideInCheck:
      return "{side.Gen} karaliui šachas, todėl dabar negali būti {opponent.gen} ėjimas.";
    case kTooManyCheckers:
      return "{side.Gen} karalių puola daugiau nei dvi figūros, o taip negali nutikti po jokio "
             "ėjimo.";

    // A move in words, without its full stop.
    case kMoveTo:
      return "{side.Gen} {piece} eina iš {from} į {to}";
    case kMoveTakes:
      return "{side.Gen} {piece} iš {from} kerta {other.acc} langelyje {at}";
    case kMoveTakesEnPassant:
      return "{side.Gen} pėstininkas iš {from} kerta „en passant“ pėstininką langelyje {at} ir "
             "atsiduria langelyje {to}";
    case kMoveCastlesKingside:
      return "{side.Nom} daro trumpąją rokiruotę";
    case kMoveCastlesQueenside:
      return "{side.Nom} daro ilgąją rokiruotę";
    case kMovePasses:
      return "{side.Nom} praleidžia ėjimą";
    case kMovePromotes:
      return "{move} ir virsta {piece.ins}";
    case kMoveChecks:
      return "{move}, šachas";
    case kMoveMates:
      return "{move}, matas";

    // A position in words.
    case kSideToMove:
      return "Eina {side}.";
    case kInCheck:
      return "{side.Gen} karaliui šachas: jį puola {checkers}.";
    case kChecker:
      return "{piece} iš langelio {at}";
    case kLastMove:
      return "Paskutinis ėjimas: „{move}“.";
    case kPiecesOfSide:
      return "{side.Gen} figūros: {pieces}.";
    case kPieceOnSquare:
      return "{piece} langelyje {squares}";
    case kPiecesOnSquares:
      return "{piece.plural} langeliuose {squares}";
    case kRightToCastleKingside:
      return "{side.Nom} dar turi teisę daryti trumpąją rokiruotę.";
    case kRightToCastleQueenside:
      return "{side.Nom} dar turi teisę daryti ilgąją rokiruotę.";
    case kRightToCastleEitherSide:
      return "{side.Nom} dar turi teisę daryti rokiruotę į bet kurią pusę.";
    case kEnPassantPossible:
      return "Langelyje {at} stovintį pėstininką galima nukirsti „en passant“.";

    // Lists.
    case kListEnd:
      return "{rest} ir {last}";
  }
  return {};
}

}  // namespace matas
