#include "core/pgn/writer.h"

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "core/board/legal_moves.h"
#include "core/notation/fen.h"
#include "core/pgn/record.h"
#include "tests/core/pgn/import.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

using WriteProblem = PgnWriteError::Problem;

TEST(PgnWriter, WritesTheExportFormat) {
  EXPECT_EQ(*WritePgn(Import(
                R"([ECO "C20"][White "A \"B\""] e4! {[%clk 0:03:00.50] ok} (d4 d5) e5 Nf3 1-0)")),
            R"([Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A \"B\""]
[Black "?"]
[Result "1-0"]
[ECO "C20"]

1. e4 $1 { [%clk 0:03:00.5] } { ok } ( 1. d4 d5 ) 1... e5 2. Nf3 1-0

)");
}

TEST(PgnWriter, TheFieldsOverruleTheTags) {
  PgnGame game{.tags = {{"Result", "1-0"}, {"fen", "8/8"}, {"SetUp", "1"}, {"Variant", "Atomic"}},
               .result = PgnResult::kDraw};
  const PgnGame standard = Import(*WritePgn(game));
  EXPECT_EQ(standard.tags.size(), 7);
  EXPECT_EQ(standard.result, PgnResult::kDraw);
  game.start = Position::Chess960Start(0);
  const PgnGame chess960 = Import(*WritePgn(game));
  EXPECT_EQ(chess960.start.variant(), Variant::kChess960);
  EXPECT_EQ(WriteFen(chess960.start), WriteFen(game.start));
}

TEST(PgnWriter, RefusesWhatPgnCannotHold) {
  const auto problem = [](const PgnGame& game) { return WritePgn(game).error().problem; };
  EXPECT_EQ(problem({.tags = {{"A \"\"] [B", ""}}}), WriteProblem::kTagName);
  EXPECT_EQ(problem({.tags = {{"White", "a\"]\n[Black \"b"}}}), WriteProblem::kTagValue);
  EXPECT_EQ(problem({.tags = {{"Event", "a"}, {"Event", "b"}}}), WriteProblem::kSecondEvent);
  EXPECT_EQ(problem({.comment = std::string(1, '\0')}), WriteProblem::kComment);
  EXPECT_EQ(problem({.nodes = {{.move = Move("e2"_sq, "e4"_sq), .comment = "[%clk 0:00:01]"}}}),
            WriteProblem::kClockInComment);
  EXPECT_EQ(problem({.comment = std::string(kMaxPgnGameBytes, 'x')}), WriteProblem::kTooLong);
}

TEST(PgnWriter, KeepsLinesShortAndLongCommentsTheSame) {
  for (const char* words : {"a long comment ", "Ž.  b ", "} x ", "[%cal Ge2e4] ", "{ e4 % "}) {
    const std::string comment = Repeated(Repeated(words, 100) + "end\n", 2) + "end";
    const PgnGame game{
        .comment = comment,
        .nodes = {{.move = Move("e2"_sq, "e4"_sq), .comment_before = comment, .comment = comment}}};
    const std::string text = *WritePgn(game);
    for (const std::string_view line : absl::StrSplit(text, '\n')) EXPECT_LT(line.size(), 255);
    EXPECT_FALSE(absl::StrContains(text, "[%cal }"));
    const PgnGame again = Import(text);
    EXPECT_EQ(again.comment, comment);
    EXPECT_EQ(again.nodes.at(0).comment_before, comment);
    EXPECT_EQ(again.nodes.at(0).comment, comment);
  }
  const std::string address = "https://example.com/" + std::string(300, 'x');
  EXPECT_EQ(Import(*WritePgn({.comment = "see " + address})).comment, "see " + address);
}

TEST(PgnRecord, HasTheResultOnTheBoard) {
  EXPECT_EQ(Summary(*WritePgn(RecordOf(GameOf("f3 e5 g4 Qh4")))), "f3 e5 g4 Qh4# 0-1");
  EXPECT_EQ(ResultOf(GameOf("e4 f6 d4 g5 Qh5")), PgnResult::kWhiteWins);
  constexpr std::string_view kThrice = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";
  EXPECT_EQ(ResultOf(GameOf(kThrice)), PgnResult::kDraw);
  EXPECT_EQ(ResultOf(GameOf(kThrice, Position::Start(), Ruleset::kOverTheBoard)),
            PgnResult::kUnknown);
}

TEST(PgnRecord, OfAnAnalysisKeepsItsPasses) {
  Game game = GameOf("e4", Position::Start(), Ruleset::kAnalysis);
  game.Play(Move::None());
  EXPECT_EQ(Summary(*WritePgn(RecordOf(game))), "e4 -- *");
}

TEST(PgnRecord, NamesItsTimeControl) {
  using namespace std::chrono_literals;  // NOLINT
  const auto tags = [](const TimeControl& control) {
    Game game;
    game.set_time_control(control);
    PgnGame record{.tags = {{"timecontrol", "stale"}}};
    AddClocks(game, record);
    std::string text;
    for (const auto& [name, value] : record.tags)
      text.append(name).append("=").append(value) += ' ';
    return text;
  };
  EXPECT_EQ(tags({{{.time = 30s, .increment = 500ms}}}), "TimeControl=30+0.5 ");
  EXPECT_EQ(tags({{{40, 90min, 30s}, {0, 30min, 0s, 5s}}}), "TimeControl=40/5400+30:1800d5 ");
  EXPECT_EQ(tags({{{.delay = 72h}}}), "TimeControl=1/259200 ");
  EXPECT_EQ(tags({{{.time = 5min}}, {{.time = 1min}}}),
            "TimeControl=? WhiteTimeControl=300 BlackTimeControl=60 ");
}

TEST(PgnRecord, GetsClocksInItsMainLineWhereItHasNone) {
  using namespace std::chrono_literals;  // NOLINT
  Game game;
  game.set_time_control({{{.time = 30s, .increment = 2s}}});
  for (const std::string_view move : Words("e4 e5 Nf3"))
    game.Play(MoveOf(game.position(), move), 4s);
  PgnGame record = Import("1. e4 (1. d4) e5 {[%clk 0:00:09]} 2. Nf3 *");
  AddClocks(game, record);
  EXPECT_EQ(record.nodes.at(0).clock, 28s);
  EXPECT_FALSE(record.nodes.at(1).clock);
  EXPECT_EQ(record.nodes.at(2).clock, 9s);
  EXPECT_EQ(record.nodes.at(3).clock, 26s);
}

TEST(PgnRecord, ShowsNoClockWhereEachMoveHasItsOwnTime) {
  Game game;
  game.set_time_control({{{.delay = std::chrono::days(3)}}});
  game.Play(MoveOf(game.position(), "e4"), std::chrono::hours(5));
  PgnGame record = RecordOf(game);
  AddClocks(game, record);
  EXPECT_FALSE(record.nodes.at(0).clock);
}

TEST(PgnWriter, StopsAtTheSizeLimit) {
  // The limit comes before a fault that only reading the text, or writing on, would find.
  const std::string huge = '}' + std::string(2 * kMaxPgnGameBytes, '\n') + '\0';
  EXPECT_EQ(WritePgn({.comment = huge}).error().problem, WriteProblem::kTooLong);

  PgnGame game{.comment = '}' + std::string(kMaxPgnGameBytes / 2, '\n') + 'x'};
  Position position = game.start;
  for (int depth = 0; depth <= kMaxPgnDepth; ++depth) {
    const Move move = MoveOf(position, Words("Nf3 Nf6 Ng1 Ng8")[depth % 4]);
    game.nodes.insert(game.nodes.end(), 2, {.parent = 2 * depth - 1, .move = move});
    position = position.Play(move);
  }
  EXPECT_EQ(WritePgn(game).error().problem, WriteProblem::kTooLong);
}

TEST(PgnWriter, WritesVariationsAsDeepAsTheyAreRead) {
  // Each position has two moves, of which the second leads on.
  PgnGame game;
  Position position = game.start;
  for (int depth = 0; depth <= kMaxPgnDepth; ++depth) {
    if (depth == kMaxPgnDepth) {
      EXPECT_EQ(Import(*WritePgn(game)).nodes.size(), game.nodes.size());
    }
    const Move move = MoveOf(position, Words("Nf3 Nf6 Ng1 Ng8")[depth % 4]);
    game.nodes.insert(game.nodes.end(), 2, {.parent = 2 * depth - 1, .move = move});
    position = position.Play(move);
  }
  EXPECT_EQ(WritePgn(game).error().problem, WriteProblem::kTooDeep);
}

std::string RandomText(Random& random, bool with_line_breaks) {
  constexpr std::string_view kParts[] = {"a",  "Ž", " ", "{",   "}",         ";", "%", "\"",
                                         "\\", "]", "(", "1-0", "[Event \"", "“", "\n"};
  std::string text;
  for (int count = random.Below(8); count > 0; --count) {
    text += kParts[random.Below(std::size(kParts) - (with_line_breaks ? 0 : 1))];
  }
  return std::string(absl::StripAsciiWhitespace(text));
}

// Adds nodes in the order in which a text has them.
void GrowTree(Random& random, int parent, const Position& position, int plies, bool main_line,
              PgnGame& game) {
  const MoveList moves = LegalMoves(position);
  if (plies == 0 || moves.empty()) return;
  const auto add = [&](bool may_pass) {
    const bool passes = may_pass && !position.in_check() && random.Percent(10);
    const Move move = passes ? Move::None() : moves[random.Below(moves.size())];
    PgnNode node{parent, move, WriteSan(position, move)};
    if (random.Percent(20)) node.nags = {1, static_cast<uint8_t>(2 + random.Below(254))};
    if (random.Percent(30)) node.comment_before = RandomText(random, true);
    if (random.Percent(50)) node.comment = RandomText(random, true);
    if (random.Percent(30)) node.clock = std::chrono::milliseconds(random.Below(10'000'000));
    game.nodes.push_back(node);
    return passes ? position.Pass() : position.Play(move);
  };
  const int first = static_cast<int>(game.nodes.size());
  const Position next = add(!main_line);
  while (random.Percent(20)) {
    const int other = static_cast<int>(game.nodes.size());
    GrowTree(random, other, add(true), plies / 3, false, game);
  }
  GrowTree(random, first, next, plies - 1, main_line, game);
}

TEST(PgnWriter, RandomGamesWithAwkwardTextReadBackTheSame) {
  Random random(5);
  for (int round = 0; round < 500; ++round) {
    PgnGame game{
        .tags = {{"Event", RandomText(random, false)}},
        .start = RandomGame(random, round % 2 == 0 ? Variant::kStandard : Variant::kChess960,
                            random.Below(3))
                     .position(),
        .comment = RandomText(random, true),
        .result = static_cast<PgnResult>(random.Below(4))};
    GrowTree(random, PgnNode::kStart, game.start, random.Below(30), true, game);
    const std::string text = *WritePgn(game);
    const PgnGame again = Import(text);
    ASSERT_EQ(again.tags.at(0), game.tags[0]) << text;
    ASSERT_EQ(WriteFen(again.start), WriteFen(game.start)) << text;
    ASSERT_EQ(again.comment, game.comment) << text;
    ASSERT_TRUE(again.nodes == game.nodes) << text;
    ASSERT_EQ(again.result, game.result) << text;
    ASSERT_EQ(*WritePgn(again), text);
  }
}

}  // namespace
}  // namespace matas
