#include "service/runtime/request_screen.h"

#include <string>
#include <string_view>

#include "gtest/gtest.h"
#include "matas/v1/rules.pb.h"
#include "service/runtime/message_limits.h"

namespace matas {
namespace {

int LimitOfList(const google::protobuf::FieldDescriptor& list) {
  if (list.name() == "moves") return 20'000;
  return list.name() == "touched_squares" ? 64 : kMaxRequestEntries;
}

std::string ProblemWith(std::string_view bytes) {
  return std::string(
      ScreenRequest(bytes, *v1::ApplyMoveRequest::descriptor(), LimitOfList).status().message());
}

std::string WithMoves(int count) {
  v1::ApplyMoveRequest request;
  for (int i = 0; i < count; ++i) request.mutable_game()->add_moves("Žf3");
  request.set_include_legal_moves(true);
  return request.SerializeAsString();
}

std::string Repeat(std::string_view bytes, int count) {
  std::string repeated;
  for (int i = 0; i < count; ++i) repeated += bytes;
  return repeated;
}

TEST(ScreenRequest, PassesUpToTheLimitOfMoves) {
  EXPECT_EQ(ProblemWith(""), "");
  EXPECT_EQ(ProblemWith(WithMoves(20'000)), "");
  EXPECT_EQ(ProblemWith(WithMoves(20'001)), "game.moves: more than the limit of 20000 entries");
}

TEST(ScreenRequest, CountsEntriesThatArriveInPieces) {
  EXPECT_EQ(ProblemWith(Repeat(WithMoves(20'000), 13)),
            "game.moves: more than the limit of 250000 list entries in one request");
}

TEST(ScreenRequest, CountsUnknownFields) {
  const std::string too_many = "request: more than the limit of 250000 list entries in one request";
  EXPECT_EQ(ProblemWith(Repeat("\x78\x01", 1000)), "");
  EXPECT_EQ(ProblemWith(Repeat("\x78\x01", 250'001)), too_many);
  EXPECT_EQ(ProblemWith(Repeat("\x08\x01", 250'001)), too_many);  // `game` as a number.
  EXPECT_EQ(ProblemWith("\x7b" + Repeat("\x78\x01", 250'001) + "\x7c"), too_many);  // In a group.
}

TEST(ScreenRequest, NamesAFieldThatIsNotUtf8) {
  EXPECT_EQ(ProblemWith("\x0a\x03\x0a\x01\xff"), "game.start_fen: not valid UTF-8");
}

TEST(ScreenRequest, AgreesWithProtobufOnEveryTruncation) {
  const std::string whole = WithMoves(3);
  for (size_t size = 0; size <= whole.size(); ++size) {
    const std::string part = whole.substr(0, size);
    EXPECT_EQ(ProblemWith(part).empty(), v1::ApplyMoveRequest().ParseFromString(part)) << size;
  }
}

}  // namespace
}  // namespace matas
