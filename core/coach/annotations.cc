#include "core/coach/annotations.h"

#include <algorithm>
#include <cstdlib>

#include "core/notation/write_move.h"
#include "core/pgn/record.h"

namespace matas {
namespace {

// PGN 10.
constexpr uint8_t kGoodMove = 1;
constexpr uint8_t kMistake = 2;
constexpr uint8_t kBlunder = 4;
constexpr uint8_t kDubiousMove = 6;

// The most bytes that each takes in PGN.
constexpr int kTagBytes = 8192;
constexpr int kMoveBytes = sizeof "1000000000... Qa1xb2+ $4";
constexpr int kClockBytes = sizeof "{ [%clk 99999:59:59.999] }";
constexpr int kScoreBytes = sizeof "{ [%eval -100.00] }";
constexpr int kBracketBytes = sizeof "{  } ( )";

uint8_t NagOf(const MoveReview& review) {
  switch (review.judgement) {
    case Judgement::kInaccuracy:
      return kDubiousMove;
    case Judgement::kMistake:
      return kMistake;
    case Judgement::kBlunder:
      return kBlunder;
    case Judgement::kBest:
    case Judgement::kGood:
      break;
  }
  const bool strong = std::ranges::any_of(review.remarks, [](const Remark& remark) {
    return remark.kind == RemarkKind::kSacrifice || remark.kind == RemarkKind::kOnlyGoodMove;
  });
  return strong ? kGoodMove : 0;
}

// "[%eval -0.35]" or "[%eval #3]".
std::string WriteEval(Score for_white) {
  if (for_white.is_mate()) return "[%eval #" + std::to_string(for_white.mate_in()) + "]";
  const int size = std::abs(for_white.centipawns());
  return (for_white.centipawns() < 0 ? "[%eval -" : "[%eval ") + std::to_string(size / 100) +
         (size % 100 < 10 ? ".0" : ".") + std::to_string(size % 100) + "]";
}

void AddVariation(Position position, int parent, const std::vector<Move>& line, PgnGame& record) {
  for (const Move move : line) {
    record.nodes.push_back({.parent = parent, .move = move, .san = WriteSan(position, move)});
    parent = static_cast<int>(record.nodes.size()) - 1;
    position = position.Play(move);
  }
}

}  // namespace

Annotations::Annotations(const Game& game, int first_ply)
    : first_ply_(first_ply),
      plies_left_(static_cast<int>(game.moves().size()) - first_ply),
      room_(kMaxPgnGameBytes - kTagBytes -
            static_cast<int>(game.moves().size()) *
                (kMoveBytes + (game.time_control() ? kClockBytes : 0))) {}

void Annotations::Add(const MoveReview& review, std::string_view comment) {
  --plies_left_;
  const Score score = review.position.turn() == Color::kWhite ? review.after : -review.after;
  // Checkmate needs no evaluation, and "#0" would name no winner.
  const bool shows_score = room_ >= kScoreBytes && !(score.is_mate() && score.mate_in() == 0);
  if (shows_score) room_ -= kScoreBytes;
  marks_.push_back({score, NagOf(review), shows_score});

  // A move of a variation is charged enough to keep the game within kMaxPgnNodes as well.
  const int bytes =
      static_cast<int>(comment.size() + review.better_line.size() * kMoveBytes) + kBracketBytes;
  if (marks_.back().nag == 0 || bytes > room_ - plies_left_ * kScoreBytes) {
    return;
  }
  room_ -= bytes;
  notes_.push_back({review.ply, std::string(comment), review.better_line});
}

PgnGame Annotations::Annotate(const Game& game) const {
  PgnGame record = RecordOf(game);
  for (int ply = first_ply_; const Mark& mark : marks_) {
    PgnNode& node = record.nodes[ply++];
    if (mark.nag != 0) node.nags = {mark.nag};
    if (mark.shows_score) node.comment = WriteEval(mark.for_white);
  }
  Position position = record.start;
  int ply = 0;
  for (const Note& note : notes_) {
    while (ply < note.ply) position = PlayOrPass(position, record.nodes[ply++].move);
    std::string& comment = record.nodes[ply].comment;
    comment += (comment.empty() ? "" : " ") + note.comment;
    AddVariation(position, ply - 1, note.better_line, record);
  }
  return record;
}

}  // namespace matas
