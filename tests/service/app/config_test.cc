#include "service/app/config.h"

#include <string>

#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace matas {
namespace {

using testing::StartsWith;

template <typename Field, typename Value>
std::string ProblemWith(Field Config::* field, Value value) {
  Config config;
  config.*field = value;
  return std::string(Validate(config).message());
}

TEST(Config, TheDefaultsAreValid) { EXPECT_TRUE(Validate(Config()).ok()); }

TEST(Config, AnAddressIsAHostAndAPort) {
  for (const char* good : {"0.0.0.0:1", "localhost:65535", "[::]:50051", "[::1]:0"}) {
    EXPECT_EQ(ProblemWith(&Config::listen, good), "");
  }
  for (const char* bad : {"", "50051", ":50051", "localhost", "a:b", "a:65536", "a:-1", "::1"}) {
    EXPECT_THAT(ProblemWith(&Config::listen, bad), StartsWith("--listen must be HOST:PORT")) << bad;
  }
  EXPECT_THAT(ProblemWith(&Config::http_listen, "8080"), StartsWith("--http_listen"));
  EXPECT_THAT(ProblemWith(&Config::metrics_listen, "9090"), StartsWith("--metrics_listen"));
  EXPECT_THAT(ProblemWith(&Config::probe_listen, "9090"), StartsWith("--probe_listen"));
}

TEST(Config, NumbersAndTimesHaveRanges) {
  EXPECT_EQ(ProblemWith(&Config::search_threads, -1),
            "--search_threads must be from 0 to 1024, not -1");
  EXPECT_THAT(ProblemWith(&Config::request_memory_mib, 16), StartsWith("--request_memory_mib"));
  EXPECT_THAT(ProblemWith(&Config::max_queue_wait, absl::ZeroDuration()),
              StartsWith("--max_queue_wait"));
  EXPECT_THAT(ProblemWith(&Config::max_search_time, absl::InfiniteDuration()),
              StartsWith("--max_search_time"));
  EXPECT_EQ(ProblemWith(&Config::drain_delay, absl::ZeroDuration()), "");
}

TEST(Config, HalfOfTlsIsNotPlaintext) {
  EXPECT_THAT(ProblemWith(&Config::tls_key_file, "key.pem"), StartsWith("--tls_cert_file and"));
  EXPECT_THAT(ProblemWith(&Config::tls_client_ca_file, "ca.pem"),
              StartsWith("--tls_client_ca_file needs"));
}

}  // namespace
}  // namespace matas
