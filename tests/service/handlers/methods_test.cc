#include "service/handlers/methods.h"

#include <set>
#include <variant>

#include "gtest/gtest.h"

namespace matas {
namespace {

TEST(AllMethods, HasOneFittingHandlerForEveryRpc) {
  std::set<const google::protobuf::MethodDescriptor*> handled;
  for (const Method& method : AllMethods()) {
    const google::protobuf::MethodDescriptor* rpc = method.descriptor();
    ASSERT_NE(rpc, nullptr) << method.request_prototype->GetTypeName();
    EXPECT_EQ(rpc->output_type(), method.response_prototype->GetDescriptor());
    EXPECT_NE(rpc->server_streaming(), std::holds_alternative<Method::Answer>(method.handler));
    EXPECT_TRUE(handled.insert(rpc).second) << rpc->name();
  }
  for (const char* name : {"matas.v1.RulesService", "matas.v1.EngineService"}) {
    const auto* service =
        google::protobuf::DescriptorPool::generated_pool()->FindServiceByName(name);
    for (int i = 0; i < service->method_count(); ++i) {
      EXPECT_TRUE(handled.contains(service->method(i))) << service->method(i)->name();
    }
  }
}

}  // namespace
}  // namespace matas
