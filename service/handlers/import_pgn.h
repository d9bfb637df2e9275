#ifndef SERVICE_HANDLERS_IMPORT_PGN_H_
#define SERVICE_HANDLERS_IMPORT_PGN_H_

#include <memory>

#include "absl/status/statusor.h"
#include "matas/v1/pgn.pb.h"
#include "service/rpc/call_context.h"
#include "service/rpc/producer.h"

namespace matas {

absl::StatusOr<std::unique_ptr<Producer<v1::ImportPgnResponse>>> HandleImportPgn(
    const v1::ImportPgnRequest& request, const CallContext& context);

}  // namespace matas

#endif  // SERVICE_HANDLERS_IMPORT_PGN_H_
