#include "service/telemetry/log.h"

#include "gtest/gtest.h"

namespace matas {
namespace {

TEST(Log, WritesOneJsonObjectWhateverTheText) {
  EXPECT_EQ(FormatLogLine(absl::FromUnixMillis(1500), LogLevel::kWarning, "call",
                          {{"error", "\"}\n{\"level\":\x1b ž\xff"}, {"port", 80}}),
            R"({"time":"1970-01-01T00:00:01.500Z","level":"warning","message":"call",)"
            R"("error":"\"}\n{\"level\":\u001b ž?","port":80})"
            "\n");
}

}  // namespace
}  // namespace matas
