#include "core/opponent/features.h"

#include "core/base/invariant.h"
#include "core/board/piece_values.h"
#include "core/opponent/move_features.h"
#include "core/opponent/move_values.h"
#include "core/opponent/player_view.h"

namespace matas::opponent {
namespace {

void AddBoard(const PlayerView& view, PositionFeatures& list) {
  const Position& position = view.position;
  for (const Color owner : {view.us, Opponent(view.us)}) {
    for (const Role role : kRoles) list.AddEach(position.pieces(owner, role), view.us);
    list.AddEach(position.castling_rooks() & position.pieces(owner), view.us);
  }
  list.AddEach(view.now.ours_en_prise.men | view.now.theirs_en_prise.men, view.us);
  list.Add(Flag(view.us == Color::kWhite), Flag(position.in_check()));
}

void AddLastMoves(const PlayerView& view, PositionFeatures& list) {
  for (const PastMove* past : {&view.their_last(), &view.our_last()}) {
    for (const Role role : kRoles) {
      list.AddEach(past->role == role ? past->to : Bitboard(), view.us);
    }
    list.AddEach(past->from, view.us);
  }
  list.Add(Of(view.their_last().captured), Of(view.our_last().captured));
}

void AddProspects(const PlayerView& view, const MoveValues& values, PositionFeatures& list) {
  const Position& position = view.position;
  const int ours = MaterialOf(position, view.us) / kPawnValue;
  const int theirs = MaterialOf(position, Opponent(view.us)) / kPawnValue;
  list.Add(Steps<1, 4, 7, 11, 16, 22, 28, 34, 38>(ours));
  list.Add(Steps<1, 4, 7, 11, 16, 22, 28, 34, 38>(theirs));
  list.Add(Steps<-8, -4, -2, -1, 0, 1, 2, 3, 5, 9>(ours - theirs));
  list.Add(Steps<2, 5, 10, 20, 40>(position.halfmove_clock()));
  list.Add(CentipawnBucket(values.best / 2));
  list.Add(CentipawnBucket(values.best - values.standing));
  list.Add(Material(view.now.ours_en_prise.worst_loss), Flag(view.now.their_checks.mate));
  list.Add(Material(view.now.theirs_en_prise.worst_loss), Flag(view.now.our_checks.mate));
}

}  // namespace

Features FeaturesOf(const Game& game, int rating, Speed speed) {
  const PlayerView view(game);
  const MoveValues values = ValueMoves(game.position());
  Features features;
  AddBoard(view, features.position);
  AddLastMoves(view, features.position);
  AddProspects(view, values, features.position);
  features.position.AddCumulative(Within(7, (rating + 50) / 100, 24));
  features.position.Add(UpTo(static_cast<int>(Speed::kClassical), static_cast<int>(speed)));
  MATAS_INVARIANT(features.position.inputs() == kPositionInputs);

  features.moves.reserve(values.moves.size());
  for (const MoveValue& value : values.moves) {
    features.moves.push_back(FeaturesOfMove(view, values, value));
    MATAS_INVARIANT(features.moves.back().inputs() == kMoveInputs);
  }
  return features;
}

}  // namespace matas::opponent
