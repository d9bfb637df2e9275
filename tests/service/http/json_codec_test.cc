#include "service/http/json_codec.h"

#include <string>
#include <string_view>

#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "matas/v1/pgn.pb.h"
#include "service/http/printable.h"
#include "service/runtime/errors.h"
#include "service/runtime/message_limits.h"

namespace matas::http {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

std::string Repeat(std::string_view text, int times) {
  std::string repeated;
  for (int i = 0; i < times; ++i) repeated += text;
  return repeated;
}

class JsonCodecTest : public testing::Test {
 protected:
  v1::PgnGame Read(std::string json) {
    const absl::Status status = codec_.ToBinary(*v1::PgnGame::descriptor(), json);
    EXPECT_TRUE(status.ok()) << status.message();
    v1::PgnGame game;
    EXPECT_TRUE(game.ParseFromString(json));
    return game;
  }

  std::string Refusal(std::string json) {
    const absl::Status status = codec_.ToBinary(*v1::PgnGame::descriptor(), json);
    return absl::StrCat(ReasonOf(status), " ", status.message());
  }

  const Method method_ = {.request_prototype = &v1::PgnGame::default_instance(),
                          .list_limit = [](const google::protobuf::FieldDescriptor& list) {
                            return list.name() == "moves" ? 2000 : kMaxRequestEntries;
                          }};
  const JsonCodec codec_{method_};
};

TEST_F(JsonCodecTest, ReadsEitherSpellingOfANameWhateverTheSize) {
  for (const std::string& padding : {std::string(), std::string(5000, ' ')}) {
    for (const char* name : {"finalFen", "final_fen", R"(final\u0046en)"}) {
      EXPECT_EQ(Read(absl::StrCat(padding, "{\"", name, "\" : \"x\"}")).final_fen(), "x");
    }
  }
}

TEST_F(JsonCodecTest, ReadsEverySpellingOfAnEnumValueInALargeRequest) {
  for (const char* value : {R"("RULESET_ONLINE")", R"("RULESET\u005fONLINE")", "1", R"("1")"}) {
    const std::string json = absl::StrCat(R"({"game": {"ruleset": )", value, "}}");
    EXPECT_EQ(Read(json + std::string(5000, ' ')).game().ruleset(), v1::RULESET_ONLINE);
  }
}

TEST_F(JsonCodecTest, IgnoresAByteOrderMark) {
  EXPECT_EQ(Read("\xEF\xBB\xBF{\"result\": \"*\"}\r\n").result(), "*");
}

TEST_F(JsonCodecTest, TakesNoTextForStructure) {
  const std::string json = absl::StrCat(R"({"comment":")", Repeat(R"([{\"a\":\\,)", 999), "\"}");
  EXPECT_EQ(Read(json).comment(), Repeat(R"([{"a":\,)", 999));
}

TEST_F(JsonCodecTest, NamesAnUnknownField) {
  EXPECT_EQ(Refusal(R"({"tags": [{}], "game": {"moevs": []}})"),
            "INVALID_FIELD game.moevs: matas.v1.Game has no such field");
}

TEST_F(JsonCodecTest, NamesTheFieldOfABadValue) {
  EXPECT_THAT(Refusal(R"({"game": {"ruleset": "BLITZ"}})"),
              AllOf(StartsWith("INVALID_FIELD game.ruleset: "), HasSubstr("RULESET_ONLINE")));
  EXPECT_THAT(Refusal(R"({"nodes": [{}, {"clock": 5}]})"),
              AllOf(StartsWith("INVALID_FIELD nodes[1].clock: "), HasSubstr("Duration")));
  EXPECT_THAT(Refusal(R"({"game": {"moves": "e4"}})"), StartsWith("INVALID_FIELD game.moves: "));
}

TEST_F(JsonCodecTest, RefusesWhatIsNotJson) {
  for (const char* json :
       {"", " ", "{", "[]", "{}{}", "{result: \"*\"}", "{'result': '*'}", R"({"result": "*",})",
        R"({"result": "*", "result": "1-0"})", "{\"result\": \"\xff\"}"}) {
    EXPECT_THAT(Refusal(json), AllOf(StartsWith("INVALID_FIELD"), HasSubstr("JSON"))) << json;
  }
}

TEST_F(JsonCodecTest, CountsEntriesBeforeBuildingThem) {
  const auto moves = [](int count) {
    return absl::StrCat(R"({"game": {"moves": [)", Repeat(R"("e4",)", count - 1), R"("e5"]}})");
  };
  EXPECT_EQ(Read(moves(2000)).game().moves_size(), 2000);
  EXPECT_EQ(Refusal(moves(2001)), "LIMIT_EXCEEDED game.moves: more than the limit of 2000 entries");
  EXPECT_EQ(Refusal(R"({"nodes": [)" + Repeat(R"({"nags": [1, 2]},)", 90'000)),
            "LIMIT_EXCEEDED nodes.nags: more than the limit of 250000 list entries in one request");
}

TEST_F(JsonCodecTest, RefusesEndlessNulls) {
  EXPECT_EQ(Refusal("{" + Repeat(R"("result": null,)", 1000) + R"("result": "*"})"),
            "INVALID_FIELD result: a name is repeated in this JSON object");
}

TEST_F(JsonCodecTest, KeepsErrorsShort) {
  const std::string huge(100'000, '7');
  for (const std::string& json :
       {"{\"" + huge + "\": 1}", "{\"\\n" + huge + "\": 1}", R"({"game":)" + Repeat("[", 100'000),
        R"({"game": {"ruleset": ")" + huge + "\"}}", R"({"error": {"line": )" + huge + "}}"}) {
    const std::string refusal = Refusal(json);
    EXPECT_THAT(refusal, StartsWith("INVALID_FIELD"));
    EXPECT_LT(refusal.size(), 150U) << refusal;
  }
}

TEST_F(JsonCodecTest, WritesOneLineWithinTheLimit) {
  v1::PgnGame game;
  game.set_final_fen("a\nb");
  EXPECT_EQ(codec_.Write(game).value(), R"({"finalFen":"a\nb"})");
  game.set_comment(std::string(kMaxReplyBytes, 'x'));
  EXPECT_EQ(ReasonOf(codec_.Write(game).status()), "LIMIT_EXCEEDED");
}

TEST(PrintableTest, KeepsOnlyWholePrintableCharacters) {
  EXPECT_EQ(Printable("ž\xff\r\n."), "ž???.");
  EXPECT_EQ(Printable("žž", 3), "ž?…");
}

}  // namespace
}  // namespace matas::http
