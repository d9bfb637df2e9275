#include "service/api/methods.h"

#include <set>
#include <string_view>
#include <vector>

#include "core/openings/opening_book.h"
#include "gtest/gtest.h"
#include "service/api/engine/engine.h"

namespace matas {
namespace {

void ExpectOneFittingHandlerForEveryRpc(std::string_view name, const std::vector<Method>& methods) {
  const auto* service = google::protobuf::DescriptorPool::generated_pool()->FindServiceByName(name);
  ASSERT_NE(service, nullptr);
  std::set<const google::protobuf::MethodDescriptor*> handled;
  for (const Method& method : methods) {
    EXPECT_EQ(method.service, name);
    const google::protobuf::MethodDescriptor* rpc = service->FindMethodByName(method.name);
    ASSERT_NE(rpc, nullptr) << method.name;
    EXPECT_EQ(rpc->input_type(), method.request_prototype->GetDescriptor());
    EXPECT_EQ(rpc->output_type(), method.response_prototype->GetDescriptor());
    EXPECT_NE(rpc->server_streaming(), method.is_unary());
    // The gRPC front takes a request that begins with this field for a compressed one.
    EXPECT_EQ(rpc->input_type()->FindFieldByNumber(15), nullptr);
    EXPECT_TRUE(handled.insert(rpc).second) << method.name;
  }
  EXPECT_EQ(static_cast<int>(handled.size()), service->method_count());
}

TEST(Methods, MatchTheProtos) {
  Engine engine({});
  ExpectOneFittingHandlerForEveryRpc("matas.v1.RulesService",
                                     RulesMethods({engine, OpeningBook::BuiltIn()}));
  ExpectOneFittingHandlerForEveryRpc("matas.v1.EngineService",
                                     EngineMethods({engine, OpeningBook::BuiltIn()}));
}

}  // namespace
}  // namespace matas
