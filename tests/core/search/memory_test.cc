#include "core/search/memory.h"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <string>

#include "absl/crc/crc32c.h"
#include "core/board/legal_moves.h"
#include "core/search/searcher.h"
#include "gtest/gtest.h"
#include "tests/core/search/checks.h"
#include "tests/core/search/late_positions.h"
#include "tests/support/chess.h"

namespace matas {
namespace {

struct Tables {
  Tables() { positions.Reset(/*expected_nodes=*/100'000); }

  std::string Pack(std::string_view version = kEngineVersion) {
    return PackMemory(version, {history, corrections, positions});
  }
  void AddLandmark(uint64_t hash, TableEntry entry) {
    positions.Store(hash, 0, entry);
    positions.Nominate(hash, entry.depth);
  }
  int Used() const {
    const auto used = [](int16_t entry) { return entry != 0; };
    return std::ranges::count_if(history.entries(), used) +
           std::ranges::count_if(corrections.entries(), used);
  }

  MoveHistory history{};
  CorrectionHistory corrections{};
  TranspositionTable positions{size_t{1} << 20};
};

std::unique_ptr<Tables> Unpacked(std::string_view memory) {
  auto tables = std::make_unique<Tables>();
  UnpackMemory(memory, kEngineVersion, {tables->history, tables->corrections, tables->positions});
  return tables;
}

SearchResult Search(std::string_view line, std::optional<std::string_view> memory) {
  return Searcher().Search(GameOf(line), {.limits = {.nodes = 5000}, .memory = memory});
}

TEST(Memory, EntriesComeBackInTheirPlacesALittleFaded) {
  const auto tables = std::make_unique<Tables>();
  const std::array<size_t, 6> places = {0, 1, 256, 511, 1021, CorrectionHistory::kSize - 1};
  for (const size_t place : places) tables->corrections.entries()[place] = -1024;
  tables->history.entries().front() = 8192;
  tables->history.entries()[70'000] = 100;  // Too faint.
  tables->history.entries().back() = -4096;

  const auto again = Unpacked(tables->Pack());
  for (const size_t place : places) {
    EXPECT_EQ(again->corrections.entries()[place], -8 * kMemoryRetention);
  }
  EXPECT_EQ(again->history.entries().front(), 64 * kMemoryRetention);
  EXPECT_EQ(again->history.entries().back(), -64 * (kMemoryRetention / 2));
  EXPECT_EQ(again->Used(), places.size() + 2);
}

TEST(Memory, OfFullTablesTheLargestEntriesAreKept) {
  const auto tables = std::make_unique<Tables>();
  Random random(1);
  for (int16_t& entry : tables->history.entries()) entry = random.Below(16'385) - 8192;
  for (int i = 0; i < 20'000; ++i) {
    tables->AddLandmark(random.Next(), {.value = 1, .bound = Bound::kExact, .depth = 5});
  }
  const std::string memory = tables->Pack();
  EXPECT_LE(memory.size(), kMaxMemoryBytes);

  const auto again = Unpacked(memory);
  EXPECT_GT(again->Used(), 9000);  // The landmarks take half of the room.
  int least_kept = MoveHistory::kLimit;
  int most_dropped = 0;
  for (size_t i = 0; i < MoveHistory::kSize; ++i) {
    const int size = std::abs(tables->history.entries()[i]);
    if (again->history.entries()[i] != 0) {
      least_kept = std::min(least_kept, size);
    } else {
      most_dropped = std::max(most_dropped, size);
    }
  }
  EXPECT_LT(most_dropped, least_kept);
}

TEST(Memory, FitsEvenIfTheSampleOfTheTablesMissesEverything) {
  const auto tables = std::make_unique<Tables>();
  for (size_t i = 0; i < MoveHistory::kSize; ++i) {
    if (i / 64 % 17 != 0) tables->history.entries()[i] = i % 100 == 0 ? 8192 : 1000;
  }
  const std::string memory = tables->Pack();
  EXPECT_LE(memory.size(), kMaxMemoryBytes);
  EXPECT_EQ(Unpacked(memory)->Used(), std::ranges::count(tables->history.entries(), 8192));
}

TEST(Memory, TheDeepestPositionsComeBackOnceAndWithoutMates) {
  // The first two compete for a place.
  constexpr uint64_t kDeep = 1, kShallow = 2, kMating = uint64_t{1} << 63;
  const auto tables = std::make_unique<Tables>();
  tables->AddLandmark(kDeep, {Move("g1"_sq, "f3"_sq), -35, 12, Bound::kLower, 9, true});
  tables->AddLandmark(kShallow, {.value = 7, .bound = Bound::kExact, .depth = 8});
  tables->AddLandmark(kMating, {.value = kMate - 5, .bound = Bound::kExact, .depth = 20});

  const auto again = Unpacked(tables->Pack());
  const TableEntry entry = again->positions.Find(kDeep, 0);
  EXPECT_EQ(entry.move, Move("g1"_sq, "f3"_sq));
  EXPECT_EQ(entry.value, -35);
  EXPECT_EQ(entry.evaluation, kNoValue);
  EXPECT_EQ(entry.bound, Bound::kLower);
  EXPECT_EQ(int{entry.depth}, 9);
  EXPECT_TRUE(entry.was_pv);
  EXPECT_EQ(again->positions.Find(kShallow, 0).bound, Bound::kNone);
  EXPECT_EQ(again->positions.Find(kMating, 0).bound, Bound::kNone);
  EXPECT_EQ(Unpacked(again->Pack())->positions.Find(kDeep, 0).bound, Bound::kNone);
}

TEST(Memory, ALandmarkGoesToTheFirstPositionThatSharesItsAbridgedHash) {
  constexpr uint64_t kHash = 0xfedc'ba98'7654'3210;
  const auto tables = std::make_unique<Tables>();
  tables->AddLandmark(kHash, {.value = -2047, .bound = Bound::kUpper, .depth = 50});
  const auto again = Unpacked(tables->Pack());
  TranspositionTable& table = again->positions;
  EXPECT_EQ(table.Find(kHash ^ uint64_t{1} << 27, 0).bound, Bound::kNone);
  EXPECT_EQ(table.Find(kHash, 0).value, -2047);
  EXPECT_EQ(table.Find(kHash ^ uint64_t{1} << 28, 0).bound, Bound::kNone);

  table.Store(kHash, 0, {.evaluation = 5});
  EXPECT_EQ(table.Find(kHash, 0).evaluation, 5);
  EXPECT_EQ(table.Find(kHash, 0).depth, 31);
}

TEST(Memory, ALandmarkWhoseValueDoesNotFitIsLeftOut) {
  const auto tables = std::make_unique<Tables>();
  tables->AddLandmark(1, {.value = 2048, .bound = Bound::kLower, .depth = 9});
  EXPECT_EQ(Unpacked(tables->Pack())->positions.Find(1, 0).bound, Bound::kNone);
}

TEST(Memory, LandmarksSpareTheNextSearchMuchOfItsFirstDepths) {
  Searcher searcher;
  int64_t with_landmarks = 0;
  int64_t without = 0;
  for (const char* opening :
       {"e4 e5 Nf3 Nc6 Bb5 a6", "d4 d5 c4 e6", "e4 c5 Nf3 d6", "c4 e5 g3 Nf6"}) {
    Game game = GameOf(opening);
    const SearchResult first = searcher.Search(game, {.limits = {.depth = 14}, .memory = ""});
    game.Play(first.lines[0].moves[0]);
    game.Play(first.lines[0].moves[1]);
    const auto nodes = [&](std::string_view memory) {
      return searcher.Search(game, {.limits = {.depth = 8}, .memory = memory}).nodes;
    };
    with_landmarks += nodes(first.memory);
    without += nodes(Unpacked(first.memory)->Pack());
  }
  EXPECT_LT(2 * with_landmarks, without);
}

TEST(Memory, IsReturnedOnlyIfAskedForAndAnEmptyOneChangesNothing) {
  EXPECT_EQ(Search("e4", std::nullopt).memory, "");
  EXPECT_NE(Search("e4", "").memory, "");
  EXPECT_EQ(Everything(Search("e4", "")), Everything(Search("e4", std::nullopt)));
}

TEST(Memory, GivesTheSameAnswerOnAnySearcher) {
  Searcher used;
  const std::string memory =
      used.Search(GameOf("e4"), {.limits = {.nodes = 5000}, .memory = ""}).memory;
  const SearchResult here =
      used.Search(GameOf("e4 c5 Nf3"), {.limits = {.nodes = 5000}, .memory = memory});
  const SearchResult elsewhere = Search("e4 c5 Nf3", memory);
  EXPECT_EQ(Everything(here), Everything(elsewhere));
  EXPECT_EQ(here.memory, elsewhere.memory);
  EXPECT_NE(here.memory, Search("e4 c5 Nf3", "").memory);
}

TEST(Memory, ChangesTheAnswer) {
  const std::string memory = Search("d4", "").memory;
  EXPECT_NE(Everything(Search("d4 Nf6 c4", memory)), Everything(Search("d4 Nf6 c4", "")));
}

// The bench uses no memory. If this alone fails, raise the first part of kEngineVersion.
TEST(Memory, DoesNotChangeWithinAVersion) {
  const std::string memory = Search("e4 c5 Nf3", Search("e4", "").memory).memory;
  const std::string body = memory.substr(0, memory.size() - 4).substr(kEngineVersion.size());
  EXPECT_EQ(static_cast<uint32_t>(absl::ComputeCrc32c(body)), 150217952U);
}

TEST(Memory, DamagedOrForeignCountsAsEmpty) {
  const std::string memory = Search("e4", "").memory;
  ASSERT_GT(Unpacked(memory)->Used(), 100);
  for (const size_t place : {size_t{0}, kEngineVersion.size(), size_t{999}, memory.size() - 1}) {
    std::string changed = memory;
    changed[place] ^= 1;
    EXPECT_EQ(Unpacked(changed)->Used(), 0) << place;
    EXPECT_EQ(Unpacked(memory.substr(0, place))->Used(), 0) << place;
  }
  EXPECT_EQ(Unpacked(memory + '\0')->Used(), 0);
  EXPECT_EQ(Unpacked(Unpacked(memory)->Pack("0.9+1"))->Used(), 0);
  EXPECT_EQ(Unpacked(Unpacked(memory)->Pack(std::string(kEngineVersion) + "1"))->Used(), 0);
  EXPECT_EQ(Unpacked(ForgedMemory(std::string(kMaxMemoryBytes, '\1')))->Used(), 0);
}

TEST(Memory, AForgedOneMakesNoMoveIllegalAndNoMateFalse) {
  Random random(6);
  Searcher searcher;
  int round = 0;
  const int mates = CheckLatePositions(random, 200, [&](const Game& game) {
    const int longest_gap = 1 << random.Below(7);
    const int percent_low = 50 * random.Below(3);
    std::string records;
    while (records.size() < 65'000) {
      records += static_cast<char>(1 + random.Below(longest_gap));
      records += static_cast<char>(random.Percent(percent_low) ? -128 : 127);
    }
    const std::string memory = ForgedMemory(records);
    if (round++ < 3) {
      EXPECT_GT(Unpacked(memory)->Used(), 10'000);
    }

    SearchResult result = searcher.Search(game, {.limits = {.nodes = 1000}, .memory = memory});
    EXPECT_LE(result.memory.size(), kMaxMemoryBytes);
    return result;
  });
  EXPECT_GT(mates, 3);
}

TEST(Memory, ForgedLandmarksMakeNoMoveIllegalAndNoMateFalse) {
  Random random(7);
  Searcher searcher;
  int misled = 0;
  const int mates = CheckLatePositions(random, 200, [&](const Game& game) {
    std::string noise;
    while (noise.size() < 5000) noise += static_cast<char>(random.Below(256));

    const std::string memory = ForgedLandmarks(game.position(), noise);
    SearchResult result = searcher.Search(game, {.limits = {.nodes = 1000}, .memory = memory});
    misled +=
        result.lines[0].score != searcher.Search(game, {.limits = {.nodes = 1000}}).lines[0].score;
    return result;
  });
  EXPECT_GT(misled, 50);
  EXPECT_GT(mates, 3);
}

}  // namespace
}  // namespace matas
