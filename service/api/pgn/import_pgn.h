#ifndef SERVICE_API_PGN_IMPORT_PGN_H_
#define SERVICE_API_PGN_IMPORT_PGN_H_

#include <memory>

#include "absl/status/statusor.h"
#include "matas/v1/pgn.pb.h"
#include "service/api/common/context.h"
#include "service/api/common/producer.h"

namespace matas {

Cost CostOfImportPgn(const v1::ImportPgnRequest& request);
absl::StatusOr<std::unique_ptr<Producer<v1::ImportPgnResponse>>> HandleImportPgn(
    const v1::ImportPgnRequest& request, const Context& context);

}  // namespace matas

#endif  // SERVICE_API_PGN_IMPORT_PGN_H_
