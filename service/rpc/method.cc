#include "service/rpc/method.h"

namespace matas {

const google::protobuf::MethodDescriptor* Method::descriptor() const {
  const google::protobuf::DescriptorPool& pool =
      *google::protobuf::DescriptorPool::generated_pool();
  for (const char* name : {"matas.v1.RulesService", "matas.v1.EngineService"}) {
    const google::protobuf::ServiceDescriptor* service = pool.FindServiceByName(name);
    for (int i = 0; service != nullptr && i < service->method_count(); ++i) {
      const google::protobuf::MethodDescriptor* method = service->method(i);
      if (method->input_type() == request_prototype->GetDescriptor()) return method;
    }
  }
  return nullptr;
}

}  // namespace matas
