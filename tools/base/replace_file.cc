#include "tools/base/replace_file.h"

#include <filesystem>
#include <fstream>
#include <system_error>

namespace matas {

absl::Status ReplaceFile(const std::string& path, std::string_view bytes) {
  const std::string draft = path + ".part";
  std::ofstream file(draft, std::ios::binary);
  file << bytes;
  file.close();
  std::error_code error;
  if (file) std::filesystem::rename(draft, path, error);
  return file && !error ? absl::OkStatus() : absl::DataLossError("cannot write " + path);
}

}  // namespace matas
