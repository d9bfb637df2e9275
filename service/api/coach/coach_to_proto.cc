#include "service/api/coach/coach_to_proto.h"

#include <optional>
#include <string>
#include <utility>

#include "core/notation/fen.h"
#include "core/notation/square_name.h"
#include "core/notation/write_move.h"
#include "service/api/common/enums.h"
#include "service/api/common/game_to_proto.h"
#include "service/api/engine/search_messages.h"
#include "service/text/coach/describe_review.h"
#include "service/text/coach/describe_tip.h"

namespace matas {
namespace {

v1::Judgement ToProto(Judgement value) {
  switch (value) {
    case Judgement::kBest:
      return v1::JUDGEMENT_BEST;
    case Judgement::kGood:
      return v1::JUDGEMENT_GOOD;
    case Judgement::kInaccuracy:
      return v1::JUDGEMENT_INACCURACY;
    case Judgement::kMistake:
      return v1::JUDGEMENT_MISTAKE;
    case Judgement::kBlunder:
      return v1::JUDGEMENT_BLUNDER;
  }
  __builtin_unreachable();
}

v1::Motif ToProto(Motif value) {
  switch (value) {
    case Motif::kHangingPiece:
      return v1::MOTIF_HANGING_PIECE;
    case Motif::kFork:
      return v1::MOTIF_FORK;
    case Motif::kPin:
      return v1::MOTIF_PIN;
    case Motif::kSkewer:
      return v1::MOTIF_SKEWER;
    case Motif::kDiscoveredAttack:
      return v1::MOTIF_DISCOVERED_ATTACK;
    case Motif::kDoubleCheck:
      return v1::MOTIF_DOUBLE_CHECK;
    case Motif::kTrappedPiece:
      return v1::MOTIF_TRAPPED_PIECE;
    case Motif::kRemovesDefender:
      return v1::MOTIF_REMOVES_DEFENDER;
    case Motif::kBackRankMate:
      return v1::MOTIF_BACK_RANK_MATE;
    case Motif::kSmotheredMate:
      return v1::MOTIF_SMOTHERED_MATE;
    case Motif::kPromotion:
      return v1::MOTIF_PROMOTION;
  }
  __builtin_unreachable();
}

v1::Phase ToProto(Phase value) {
  switch (value) {
    case Phase::kOpening:
      return v1::PHASE_OPENING;
    case Phase::kMiddlegame:
      return v1::PHASE_MIDDLEGAME;
    case Phase::kEndgame:
      return v1::PHASE_ENDGAME;
  }
  __builtin_unreachable();
}

v1::RemarkKind ToProto(RemarkKind value) {
  switch (value) {
    case RemarkKind::kLosesMaterial:
      return v1::REMARK_KIND_LOSES_MATERIAL;
    case RemarkKind::kAllowsMate:
      return v1::REMARK_KIND_ALLOWS_MATE;
    case RemarkKind::kMissesMate:
      return v1::REMARK_KIND_MISSES_MATE;
    case RemarkKind::kMissesMaterial:
      return v1::REMARK_KIND_MISSES_MATERIAL;
    case RemarkKind::kStalemates:
      return v1::REMARK_KIND_STALEMATES;
    case RemarkKind::kWorsensPosition:
      return v1::REMARK_KIND_WORSENS_POSITION;
    case RemarkKind::kBook:
      return v1::REMARK_KIND_BOOK;
    case RemarkKind::kForced:
      return v1::REMARK_KIND_FORCED;
    case RemarkKind::kOnlyGoodMove:
      return v1::REMARK_KIND_ONLY_GOOD_MOVE;
    case RemarkKind::kSacrifice:
      return v1::REMARK_KIND_SACRIFICE;
  }
  __builtin_unreachable();
}

v1::TipKind ToProto(TipKind value) {
  switch (value) {
    case TipKind::kCheckmate:
      return v1::TIP_KIND_CHECKMATE;
    case TipKind::kWinMaterial:
      return v1::TIP_KIND_WIN_MATERIAL;
    case TipKind::kParryThreat:
      return v1::TIP_KIND_PARRY_THREAT;
    case TipKind::kForced:
      return v1::TIP_KIND_FORCED;
    case TipKind::kTrade:
      return v1::TIP_KIND_TRADE;
    case TipKind::kSacrifice:
      return v1::TIP_KIND_SACRIFICE;
    case TipKind::kThreaten:
      return v1::TIP_KIND_THREATEN;
    case TipKind::kKingSafety:
      return v1::TIP_KIND_KING_SAFETY;
    case TipKind::kCenterControl:
      return v1::TIP_KIND_CENTER_CONTROL;
    case TipKind::kDevelopment:
      return v1::TIP_KIND_DEVELOPMENT;
    case TipKind::kPieceActivity:
      return v1::TIP_KIND_PIECE_ACTIVITY;
    case TipKind::kPawnPlay:
      return v1::TIP_KIND_PAWN_PLAY;
    case TipKind::kKingActivity:
      return v1::TIP_KIND_KING_ACTIVITY;
    case TipKind::kPlanAhead:
      return v1::TIP_KIND_PLAN_AHEAD;
  }
  __builtin_unreachable();
}

template <typename Message>
void WriteMotifs(const Tactic& tactic, Message& out) {
  for (const Motif motif : tactic.Motifs()) out.add_motifs(ToProto(motif));
}

// What a tip and a remark have in common.
template <typename Message>
void WriteStatement(std::string sentence, Bitboard squares, const std::optional<Tactic>& tactic,
                    Message& out) {
  out.set_message(std::move(sentence));
  for (const Square square : squares) out.add_squares(SquareName(square));
  if (tactic) WriteMotifs(*tactic, out);
}

void WritePuzzle(const Tactic& puzzle, v1::Puzzle& out) {
  out.set_fen(WriteFen(puzzle.start));
  for (const Move move : puzzle.moves) {
    out.add_solution(WriteUci(move, puzzle.start.variant()).view());
  }
  WriteMotifs(puzzle, out);
}

void WritePlayer(const ReviewSummary& summary, Color side, v1::PlayerSummary& out) {
  const PlayerSummary& player = summary.player(side);
  out.set_accuracy_percent(player.Accuracy());
  out.set_weighted_accuracy_percent(summary.WeightedAccuracy(side));
  out.set_inaccuracy_count(player.inaccuracies);
  out.set_mistake_count(player.mistakes);
  out.set_blunder_count(player.blunders);
  out.set_move_count(player.moves);
}

}  // namespace

void WriteHint(const Hint& hint, const Position& position, const TextOptions& text,
               v1::GetHintResponse& out) {
  WriteMove(position, hint.line.moves.front(), text, *out.mutable_move());
  for (const Tip& tip : hint.tips) {
    v1::Tip& written = *out.add_tips();
    written.set_kind(ToProto(KindOf(tip.fact)));
    WriteStatement(Describe(tip, position, hint.line, {text.language, text.letters}), tip.squares,
                   tip.tactic, written);
  }
}

void WriteReview(const MoveReview& review, const TextOptions& text, v1::MoveReview& out) {
  const Position& position = review.position;
  const Voice voice = {text.language, text.letters};
  out.set_ply(review.ply);
  out.set_player(ToProto(position.turn()));
  out.set_phase(ToProto(review.phase));
  WriteMove(position, review.played, text, *out.mutable_played());
  WriteMove(position, review.best, text, *out.mutable_best());
  WriteScore(review.before, position.turn(), *out.mutable_score_before());
  WriteScore(review.after, position.turn(), *out.mutable_score_after());
  out.mutable_score_before()->set_exact(review.before_is_exact);
  out.mutable_score_after()->set_exact(review.after_is_exact);
  out.set_accuracy_percent(review.Accuracy());
  out.set_judgement(ToProto(review.judgement));
  out.set_message(Describe(review, voice));
  for (const Remark& remark : review.remarks) {
    v1::Remark& written = *out.add_remarks();
    written.set_kind(ToProto(remark.kind));
    WriteStatement(Describe(remark, review, voice), remark.squares, remark.tactic, written);
  }
  WriteMoveSequence(PlayOrPass(position, review.played), review.refutation, text,
                    *out.mutable_refutation());
  if (review.puzzle) WritePuzzle(*review.puzzle, *out.mutable_puzzle());
  out.set_engine_version(kEngineVersion);
}

void WriteSummary(const ReviewSummary& summary, v1::ReviewSummary& out) {
  WritePlayer(summary, Color::kWhite, *out.mutable_white());
  WritePlayer(summary, Color::kBlack, *out.mutable_black());
  for (const int ply : summary.KeyPlies()) out.add_key_plies(ply);
}

}  // namespace matas
