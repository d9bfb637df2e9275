#include <chrono>
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "service/runtime/call.h"
#include "tests/service/http/fake_socket.h"

namespace matas::http {
namespace {

using std::string_literals::operator""s;
using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr std::string_view kHello = R"({"pgnGame": {"comment": "hello"}})";
constexpr std::string_view kEchoHead =
    "POST /test/Echo HTTP/1.1\r\ncontent-type: application/json\r\n";

std::string Post(std::string_view method, std::string_view body, std::string_view headers = "",
                 std::string_view type = "application/json") {
  return absl::StrCat("POST /test/", method, " HTTP/1.1\r\nContent-Type: ", type, "\r\n", headers,
                      "Content-Length: ", body.size(), "\r\n\r\n", body);
}

std::string Envelope(char flags, std::string_view message) {
  return absl::StrCat(std::string{flags, 0, 0, 0, static_cast<char>(message.size())}, message);
}

std::string Chunk(std::string_view bytes) {
  return absl::StrCat(absl::Hex(bytes.size()), "\r\n", bytes, "\r\n");
}

auto Says(int status, const std::string& text) {
  return AllOf(StartsWith(absl::StrCat("HTTP/1.1 ", status)), HasSubstr(text));
}

class SessionTest : public testing::Test {
 protected:
  ~SessionTest() override {
    socket_->HangUp();
    EXPECT_EQ(server_.runtime.memory().bytes(), 0);
    EXPECT_EQ(socket_.use_count(), 1) << "the session lives on";
  }

  std::string Received() {
    std::string bytes;
    for (const auto& [head, body] : std::exchange(socket_->written, {})) {
      absl::StrAppend(&bytes, head, body == nullptr ? "" : *body);
    }
    return bytes;
  }

  std::string Ask(std::string_view request, size_t piece = 8192) {
    socket_->Send(request, piece);
    return Received();
  }

  std::string AskAnew(std::string_view request) {
    std::exchange(socket_, FakeSocket::Connect(server_))->HangUp();
    return Ask(request);
  }

  TestServer server_;
  std::shared_ptr<FakeSocket> socket_ = FakeSocket::Connect(server_);
};

TEST_F(SessionTest, AnswersHoweverTheBytesAreSplit) {
  const std::string chunked =
      absl::StrCat(kEchoHead, "transfer-encoding: Chunked\r\n\r\n", Chunk(kHello.substr(0, 7)),
                   Chunk(kHello.substr(7)), "0\r\ncontent-type: a/trailer\r\n\r\n");
  for (const std::string& request : {Post("Echo", kHello), chunked}) {
    for (size_t piece = 1; piece <= request.size(); ++piece) {
      ASSERT_THAT(Ask(request, piece), Says(200, "content-length: 15\r\n\r\n{\"pgn\":\"hello\"}"));
    }
  }
}

TEST_F(SessionTest, AnswersPipelinedRequestsInOrder) {
  const std::string replies = Ask(Post("Spell", R"({"encoding": "z"})") + "\r\n" +
                                  Post("Nothing", "{}") + Post("Echo", kHello));
  EXPECT_LT(replies.find(R"("z")"), replies.find("HTTP/1.1 404"));
  EXPECT_LT(replies.find("HTTP/1.1 404"), replies.find("hello"));
  EXPECT_THAT(replies, EndsWith(R"("hello"})"));
}

TEST_F(SessionTest, StopsReadingFromACallerWhoDoesNotRead) {
  socket_->caller_reads = false;
  std::string requests;
  while (requests.size() < 100'000) requests += "GET /page HTTP/1.1\r\n\r\n";
  socket_->Send(requests);
  EXPECT_EQ(socket_->written.size(), 1U);
  EXPECT_GT(socket_->unaccepted.size(), 70'000U);
  socket_->RingAlarm();
  EXPECT_TRUE(socket_->closed);
}

TEST_F(SessionTest, SpeaksBinary) {
  EXPECT_THAT(Ask(Post("Echo", "\x0a\x03\x22\x01x", "", "application/proto")),
              AllOf(Says(200, "content-type: application/proto\r\n"), EndsWith("\r\n\x0a\x01x")));
  EXPECT_THAT(Ask(Post("Spell", Envelope(0, "\x1a\x01x"), "", "application/connect+proto")),
              EndsWith(Chunk(Envelope(0, "\x0a\x01x")) + Chunk(Envelope(2, "{}")) + Chunk("")));
}

TEST_F(SessionTest, StreamsLines) {
  const std::string error = R"({"code":"aborted","message":"no letter"})";
  const std::string lines = Chunk("{\"pgn\":\"a\"}\n") + Chunk("{\"pgn\":\"b\"}\n");
  EXPECT_THAT(Ask(Post("Spell", R"({"encoding": "ab"})")), Says(200, lines + Chunk("")));
  EXPECT_THAT(Ask(Post("Spell", R"({"encoding": "ab!"})")),
              Says(200, lines + Chunk("{\"error\":" + error + "}\n") + Chunk("")));
  EXPECT_THAT(Ask(Post("Spell", R"({"encoding": "!"})")), Says(409, "\r\n\r\n" + error));
  EXPECT_THAT(Ask(Post("Spell", "{}")), Says(200, "content-length: 0\r\n"));
}

TEST_F(SessionTest, PutsAStreamsErrorInItsLastEnvelope) {
  const auto ask = [this](const std::string& body) {
    return Ask(Post("Spell", body, "", "application/connect+json"));
  };
  EXPECT_THAT(ask(Envelope(0, R"({"encoding": "!"})")),
              Says(200, Envelope(2, R"({"error":{"code":"aborted","message":"no letter"}})")));
  for (const std::string& body : {""s, "{}"s, Envelope(1, "{}"), Envelope(0, "{}").substr(0, 6),
                                  Envelope(0, "{}") + Envelope(0, "{}")}) {
    EXPECT_THAT(ask(body), Says(200, "must be one Connect envelope"));
  }
}

TEST_F(SessionTest, EndsAStreamByClosingForHttp10) {
  EXPECT_THAT(Ask("POST /test/Spell HTTP/1.0\r\ncontent-type: application/json\r\n"
                  "content-length: 16\r\n\r\n{\"encoding\":\"a\"}"),
              EndsWith("connection: close\r\n\r\n{\"pgn\":\"a\"}\n"));
  EXPECT_TRUE(socket_->lingers);
}

TEST_F(SessionTest, AsksForTheBodyOnlyIfItIsWanted) {
  const std::string head = absl::StrCat(kEchoHead, "expect: 100-continue\r\ncontent-length: ");
  EXPECT_EQ(Ask(head + "2\r\n\r\n"), "HTTP/1.1 100 Continue\r\n\r\n");
  EXPECT_THAT(Ask("{}"), Says(200, "{}"));
  EXPECT_THAT(Ask(head + "16777217\r\n\r\n"), Says(429, "resource_exhausted"));
  EXPECT_TRUE(socket_->lingers);
}

TEST_F(SessionTest, ChargesForWhatHasArrived) {
  EXPECT_EQ(Ask(absl::StrCat(kEchoHead, "content-length: 16000000\r\n\r\n{")), "");
  EXPECT_EQ(server_.runtime.memory().bytes(), kCallOverheadBytes);
  EXPECT_EQ(Ask(std::string(99'999, ' ')), "");
  EXPECT_EQ(server_.runtime.memory().bytes(), kCallOverheadBytes + 100'000);
}

TEST_F(SessionTest, SaysWhyItRefusesACallAndKeepsTheConnection) {
  EXPECT_THAT(Ask(Post("Echo", "{}", "", "text/plain")),
              Says(415, "must be application/json or application/proto, not 'text/plain'"));
  EXPECT_THAT(Ask(Post("Echo", "{}", "", "application/connect+json")), Says(415, "accept-post"));
  EXPECT_THAT(Ask(Post("Spell", "", "", "application/proto")), Says(415, "connect+proto"));
  EXPECT_THAT(Ask(Post("Echo", "{}", "content-encoding: gzip\r\n")), Says(501, "identity"));
  EXPECT_THAT(Ask(Post("Echo", "{}", "connect-protocol-version: 2\r\n")), Says(400, "must be 1"));
  EXPECT_THAT(Ask(Post("Echo", "{}", "connect-timeout-ms: 0\r\n")), Says(504, "deadline_exceeded"));
  for (const char* timeout : {"-1", "+1", "1.5", "5s", "12345678901"}) {
    EXPECT_THAT(Ask(Post("Echo", "{}", absl::StrCat("connect-timeout-ms: ", timeout, "\r\n"))),
                Says(400, "connect-timeout-ms: must be"));
  }
  EXPECT_THAT(Ask("GET /test/Echo HTTP/1.1\r\n\r\n"), Says(405, "allow: POST\r\n"));
  EXPECT_THAT(Ask("DELETE /page HTTP/1.1\r\n\r\n"), Says(405, "allow: GET, HEAD\r\n"));
  EXPECT_THAT(Ask(Post("Echo", "{}", "connect-timeout-ms: 9999999999\r\n",
                       "Application/JSON ; charset=utf-8")),
              Says(200, "{}"));
}

TEST_F(SessionTest, TakesNothingAfterBadFramingForARequest) {
  const std::string next = "GET /page HTTP/1.1\r\n\r\n";
  for (const auto& [status, request] : {
           std::pair(400, "\x16\x03\x01"s),
           std::pair(505, "PRI * HTTP/2.0\r\n\r\n"s),
           std::pair(431, "GET /page HTTP/1.1\r\ncookie: " + std::string(20'000, 'x')),
           std::pair(501, absl::StrCat(kEchoHead, "transfer-encoding: gzip\r\n\r\n")),
           std::pair(400, Post("Echo", "", "transfer-encoding: chunked\r\n")),
           std::pair(400, Post("Echo", "", "content-length: 22\r\n")),
           std::pair(400, absl::StrCat(kEchoHead, "transfer-encoding: chunked\r\n\r\nzz\r\n")),
           std::pair(400, absl::StrCat(kEchoHead, "transfer-encoding: chunked\r\n\r\n1;",
                                       std::string(40'000, 'x'))),
           std::pair(404, "POST /none HTTP/1.1\r\ncontent-length: 99\r\n\r\n"s),
       }) {
    EXPECT_THAT(AskAnew(request + next),
                AllOf(Says(status, "connection: close"), Not(HasSubstr("text/plain"))));
    EXPECT_TRUE(socket_->lingers);
  }
}

TEST_F(SessionTest, ServesPages) {
  EXPECT_THAT(Ask("GET /page?x=1 HTTP/1.1\r\n\r\n"), Says(200, "\r\n\r\ntext"));
  EXPECT_THAT(Ask("GET http://host:1/page HTTP/1.1\r\n\r\n"), Says(200, "\r\n\r\ntext"));
  EXPECT_THAT(Ask("HEAD /page HTTP/1.1\r\n\r\n"), EndsWith("content-length: 4\r\n\r\n"));
}

TEST_F(SessionTest, GivesAHeadOneTimeoutHoweverItTrickles) {
  socket_->Send("G");
  const SteadyClock::time_point alarm = socket_->alarm;
  socket_->Send("ET /page HTTP/1.1\r\na: b\r\n", 1);
  EXPECT_EQ(socket_->alarm, alarm);
  socket_->RingAlarm();
  EXPECT_TRUE(socket_->closed);
}

TEST_F(SessionTest, TellsAStalledSenderWhyItEnds) {
  socket_->Send(absl::StrCat(kEchoHead, "content-length: 2\r\n\r\n{"));
  socket_->RingAlarm();
  EXPECT_THAT(Received(), AllOf(Says(503, "OVERLOADED"), HasSubstr("retry-after: 1\r\n")));
}

TEST_F(SessionTest, EndsAStreamThatIsStillUnreadAfterItsDeadline) {
  socket_->caller_reads = false;
  socket_->Send(Post("Spell", R"({"encoding": ")" + std::string(9000, 'a') + "\"}",
                     "connect-timeout-ms: 200000\r\n"));
  EXPECT_LE(socket_->alarm, SteadyClock::now() + std::chrono::seconds(200));
  socket_->RingAlarm();
  EXPECT_FALSE(socket_->closed);
  socket_->RingAlarm();
  EXPECT_TRUE(socket_->closed);
  EXPECT_EQ(server_.runtime.memory().bytes(), 0);
}

TEST_F(SessionTest, SendsCallersElsewhereWhenOldOrShuttingDown) {
  EXPECT_THAT(Ask(Post("Echo", "{}")), Not(HasSubstr("connection: close")));
  server_.site.serving = false;
  EXPECT_THAT(Ask(Post("Echo", "{}")), Says(200, "connection: close"));
  server_.site.serving = true;
  server_.site.max_connection_age = {};
  EXPECT_THAT(AskAnew(Post("Echo", "{}")), Says(200, "connection: close"));
}

}  // namespace
}  // namespace matas::http
