#include "service/grpc/byte_buffers.h"

#include <zlib.h>

#include <cstdint>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "absl/status/status_macros.h"
#include "absl/strings/str_cat.h"
#include "google/protobuf/io/gzip_stream.h"
#include "google/protobuf/io/zero_copy_stream_impl_lite.h"
#include "grpcpp/support/slice.h"
#include "service/runtime/errors.h"

namespace matas {
namespace {

std::string TakeBytes(grpc::ByteBuffer& buffer) {
  std::string bytes;
  bytes.reserve(buffer.Length());
  std::vector<grpc::Slice> slices;
  std::ignore = buffer.Dump(&slices);
  buffer.Clear();
  for (const grpc::Slice& slice : slices) {
    bytes.append(reinterpret_cast<const char*>(slice.begin()), slice.size());
  }
  return bytes;
}

// gRPC does not say which requests were compressed. No request can begin as gzip does, and only one
// with a field 15 could begin as zlib does.
bool IsCompressed(std::string_view bytes) {
  return bytes.starts_with("\x1f\x8b") || (bytes.size() > 2 && bytes[0] == 0x78 &&
                                           (0x7800 + static_cast<uint8_t>(bytes[1])) % 31 == 0);
}

}  // namespace

absl::StatusOr<std::string> TakeRequest(grpc::ByteBuffer& buffer, size_t limit,
                                        absl::FunctionRef<bool(size_t)> reserve) {
  const auto make_room = [&](size_t size, size_t also_held) {
    if (size > limit) {
      return absl::ResourceExhaustedError(
          absl::StrCat("request: more than the limit of ", limit, " bytes"));
    }
    return reserve(size + also_held) ? absl::OkStatus() : absl::CancelledError();
  };
  const absl::Cleanup clear = [&buffer] { buffer.Clear(); };
  ABSL_RETURN_IF_ERROR(make_room(buffer.Length(), 0));
  std::string bytes = TakeBytes(buffer);
  if (!IsCompressed(bytes)) return bytes;

  google::protobuf::io::ArrayInputStream compressed(bytes.data(), static_cast<int>(bytes.size()));
  google::protobuf::io::GzipInputStream inflater(&compressed);
  std::string inflated;
  const void* piece = nullptr;
  for (int size = 0; inflater.Next(&piece, &size);) {
    ABSL_RETURN_IF_ERROR(make_room(inflated.size() + size, bytes.size()));
    inflated.append(static_cast<const char*>(piece), size);
  }
  if (inflater.ZlibErrorCode() != Z_STREAM_END)
    return InvalidField("request", "cannot be inflated");
  return inflated;
}

grpc::ByteBuffer ToByteBuffer(std::string bytes) {
  auto* const owned = new std::string(std::move(bytes));
  const grpc::Slice slice(
      owned->data(), owned->size(), [](void* text) { delete static_cast<std::string*>(text); },
      owned);
  return {&slice, 1};
}

}  // namespace matas
