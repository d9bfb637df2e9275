#include "service/handlers/methods.h"

#include "service/handlers/adjudication.h"
#include "service/handlers/analysis.h"
#include "service/handlers/best_move.h"
#include "service/handlers/export_pgn.h"
#include "service/handlers/games.h"
#include "service/handlers/hint.h"
#include "service/handlers/import_pgn.h"
#include "service/handlers/moves.h"
#include "service/handlers/review.h"

namespace matas {

std::vector<Method> AllMethods() {
  return {
      Unary(Lane::kQuickRules, HandleListLegalMoves),
      Unary(Lane::kQuickRules, HandleGetStatus),
      Unary(Lane::kQuickRules, HandleApplyMove),
      Unary(Lane::kQuickRules, HandleCheckMove),
      Unary(Lane::kQuickRules, HandleGetStartingPosition),
      Unary(Lane::kHeavyRules, HandleAdjudicate),
      Unary(Lane::kHeavyRules, HandleReplayGame),  // Its reply is twenty times its request.
      Stream(Lane::kBulkRules, HandleImportPgn),
      Unary(Lane::kHeavyRules, HandleExportPgn),
      Unary(Lane::kMove, HandleFindBestMove),
      Unary(Lane::kMove, HandleGetHint),
      Updates(Lane::kAnalysis, HandleAnalyze),
      Stream(Lane::kAnalysis, HandleReviewGame),
  };
}

}  // namespace matas
