#ifndef SERVICE_APP_OPENINGS_FILES_H_
#define SERVICE_APP_OPENINGS_FILES_H_

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "core/openings/opening_book.h"

namespace matas {

// The openings in these files, or the built-in ones if there are no files. The error names the
// flag, the file and the line.
absl::StatusOr<OpeningBook> LoadOpenings(const std::vector<std::string>& paths);

}  // namespace matas

#endif  // SERVICE_APP_OPENINGS_FILES_H_
