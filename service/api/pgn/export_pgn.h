#ifndef SERVICE_API_PGN_EXPORT_PGN_H_
#define SERVICE_API_PGN_EXPORT_PGN_H_

#include "absl/status/status.h"
#include "matas/v1/pgn.pb.h"
#include "service/runtime/cost.h"

namespace matas {

Cost CostOfExportPgn(const v1::ExportPgnRequest& request);
absl::Status HandleExportPgn(const v1::ExportPgnRequest& request, v1::ExportPgnResponse& response);

}  // namespace matas

#endif  // SERVICE_API_PGN_EXPORT_PGN_H_
