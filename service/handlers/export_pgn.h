#ifndef SERVICE_HANDLERS_EXPORT_PGN_H_
#define SERVICE_HANDLERS_EXPORT_PGN_H_

#include "absl/status/status.h"
#include "matas/v1/pgn.pb.h"

namespace matas {

absl::Status HandleExportPgn(const v1::ExportPgnRequest& request, v1::ExportPgnResponse& response);

}  // namespace matas

#endif  // SERVICE_HANDLERS_EXPORT_PGN_H_
