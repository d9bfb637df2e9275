#include "service/runtime/errors.h"

#include <set>
#include <string>

#include "google/rpc/error_details.pb.h"
#include "google/rpc/status.pb.h"
#include "gtest/gtest.h"

namespace matas {
namespace {

TEST(Errors, ALimitNamesItsFieldAndItsValue) {
  google::rpc::Status sent;
  ASSERT_TRUE(sent.ParseFromString(SerializeError(LimitExceeded("game.moves", 20000, "moves"))));
  EXPECT_EQ(sent.code(), static_cast<int>(absl::StatusCode::kInvalidArgument));
  EXPECT_EQ(sent.message(), "game.moves: more than the limit of 20000 moves");
  ASSERT_EQ(sent.details_size(), 2);
  google::rpc::ErrorInfo info;
  ASSERT_TRUE(sent.details(0).UnpackTo(&info));
  EXPECT_EQ(info.domain(), "matas");
  EXPECT_EQ(info.reason(), "LIMIT_EXCEEDED");
  EXPECT_EQ(info.metadata().at("limit"), "20000");
  google::rpc::BadRequest request;
  ASSERT_TRUE(sent.details(1).UnpackTo(&request));
  EXPECT_EQ(request.field_violations(0).field(), "game.moves");
}

TEST(Errors, RetryDelaysAreJittered) {
  std::set<absl::Duration> delays;
  for (int i = 0; i < 100; ++i) {
    delays.insert(RetryDelayOf(Overloaded("")).value_or(absl::ZeroDuration()));
  }
  EXPECT_GT(delays.size(), 20);
  EXPECT_GE(*delays.begin(), absl::Milliseconds(100));
  EXPECT_LE(*delays.rbegin(), absl::Milliseconds(500));
  EXPECT_EQ(RetryDelayOf(InvalidField("a", "b")), std::nullopt);
}

}  // namespace
}  // namespace matas
