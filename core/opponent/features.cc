#include "core/opponent/features.h"

#include "core/base/invariant.h"
#include "core/board/piece_values.h"
#include "core/opponent/move_features.h"
#include "core/opponent/move_values.h"
#include "core/opponent/scene.h"

namespace matas::opponent {
namespace {

void AddBoard(const Scene& scene, PositionFeatures& list) {
  const Position& position = scene.position;
  for (const Color owner : {scene.us, Opponent(scene.us)}) {
    for (const Role role : kRoles) list.AddEach(position.pieces(owner, role), scene.us);
    list.AddEach(position.castling_rooks() & position.pieces(owner), scene.us);
  }
  list.AddEach(scene.now.ours_en_prise.men | scene.now.theirs_en_prise.men, scene.us);
  list.Add(Flag(scene.us == Color::kWhite), Flag(position.in_check()));
}

void AddLastMoves(const Scene& scene, PositionFeatures& list) {
  for (const PastMove* past : {&scene.their_last(), &scene.our_last()}) {
    for (const Role role : kRoles) {
      list.AddEach(past->role == role ? past->to : Bitboard(), scene.us);
    }
    list.AddEach(past->from, scene.us);
  }
  list.Add(Of(scene.their_last().captured), Of(scene.our_last().captured));
}

void AddProspects(const Scene& scene, const MoveValues& values, PositionFeatures& list) {
  const Position& position = scene.position;
  const int ours = MaterialOf(position, scene.us) / kPawnValue;
  const int theirs = MaterialOf(position, Opponent(scene.us)) / kPawnValue;
  list.Add(Steps<1, 4, 7, 11, 16, 22, 28, 34, 38>(ours));
  list.Add(Steps<1, 4, 7, 11, 16, 22, 28, 34, 38>(theirs));
  list.Add(Steps<-8, -4, -2, -1, 0, 1, 2, 3, 5, 9>(ours - theirs));
  list.Add(Steps<2, 5, 10, 20, 40>(position.halfmove_clock()));
  list.Add(Centipawns(values.best / 2));
  list.Add(Centipawns(values.best - values.standing));
  list.Add(Material(scene.now.ours_en_prise.worst_loss), Flag(scene.now.their_checks.mate));
  list.Add(Material(scene.now.theirs_en_prise.worst_loss), Flag(scene.now.our_checks.mate));
}

}  // namespace

Features FeaturesOf(const Game& game, int rating, Speed speed) {
  const Scene scene(game);
  const MoveValues values = ValueMoves(game.position());
  Features features;
  AddBoard(scene, features.position);
  AddLastMoves(scene, features.position);
  AddProspects(scene, values, features.position);
  features.position.AddCumulative(Within(7, (rating + 50) / 100, 24));
  features.position.Add(UpTo(static_cast<int>(Speed::kClassical), static_cast<int>(speed)));
  MATAS_INVARIANT(features.position.inputs() == kPositionInputs);

  features.moves.reserve(values.moves.size());
  for (const MoveValue& value : values.moves) {
    features.moves.push_back(FeaturesOfMove(scene, values, value));
    MATAS_INVARIANT(features.moves.back().inputs() == kMoveInputs);
  }
  return features;
}

}  // namespace matas::opponent
