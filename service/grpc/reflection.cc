#include "service/grpc/reflection.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "google/protobuf/descriptor.h"
#include "google/protobuf/descriptor.pb.h"
#include "service/grpc/reflection.pb.h"

namespace matas {
namespace {

using google::protobuf::FileDescriptor;
using ReflectionRequest = grpc::reflection::v1::ServerReflectionRequest;
using ReflectionResponse = grpc::reflection::v1::ServerReflectionResponse;

void Fail(grpc::StatusCode code, const char* message, ReflectionResponse& response) {
  response.mutable_error_response()->set_error_code(code);
  response.mutable_error_response()->set_error_message(message);
}

void WriteWithImports(const FileDescriptor* file, ReflectionResponse& response) {
  if (file == nullptr) return Fail(grpc::StatusCode::NOT_FOUND, "no such file or symbol", response);
  std::vector<const FileDescriptor*> files = {file};
  for (size_t next = 0; next < files.size(); ++next) {
    const FileDescriptor& current = *files[next];
    google::protobuf::FileDescriptorProto proto;
    current.CopyTo(&proto);
    response.mutable_file_descriptor_response()->add_file_descriptor_proto(
        proto.SerializeAsString());
    for (int i = 0; i < current.dependency_count(); ++i) {
      const FileDescriptor* import = current.dependency(i);
      if (std::ranges::count(files, import) == 0) files.push_back(import);
    }
  }
}

void Answer(const ReflectionRequest& request, const std::set<std::string>& services,
            ReflectionResponse& response) {
  const auto& pool = *google::protobuf::DescriptorPool::generated_pool();
  switch (request.message_request_case()) {
    case ReflectionRequest::kFileByFilename:
      return WriteWithImports(pool.FindFileByName(request.file_by_filename()), response);
    case ReflectionRequest::kFileContainingSymbol:
      return WriteWithImports(pool.FindFileContainingSymbol(request.file_containing_symbol()),
                              response);
    case ReflectionRequest::kFileContainingExtension:  // No message has extensions.
      return WriteWithImports(nullptr, response);
    case ReflectionRequest::kAllExtensionNumbersOfType:
      return response.mutable_all_extension_numbers_response()->set_base_type_name(
          request.all_extension_numbers_of_type());
    case ReflectionRequest::kListServices:
      for (const std::string& name : services) {
        response.mutable_list_services_response()->add_service()->set_name(name);
      }
      return;
    case ReflectionRequest::MESSAGE_REQUEST_NOT_SET:
      return Fail(grpc::StatusCode::UNIMPLEMENTED, "no such kind of request", response);
  }
}

}  // namespace

BidiStream::Listener Reflect(std::set<std::string> services) {
  services.insert({"grpc.health.v1.Health", "grpc.reflection.v1.ServerReflection"});
  return [services = std::move(services)](const std::string& bytes, BidiStream& stream) {
    ReflectionResponse response;
    ReflectionRequest& request = *response.mutable_original_request();
    if (!request.ParseFromString(bytes)) {
      return stream.End({grpc::StatusCode::INVALID_ARGUMENT, "request: not valid protobuf"});
    }
    response.set_valid_host(request.host());
    Answer(request, services, response);
    stream.Write(response.SerializeAsString());
  };
}

}  // namespace matas
