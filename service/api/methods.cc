#include "service/api/methods.h"

#include "service/api/coach/hint.h"
#include "service/api/coach/review.h"
#include "service/api/common/limits.h"
#include "service/api/common/replay_cost.h"
#include "service/api/engine/analysis.h"
#include "service/api/engine/best_move.h"
#include "service/api/method_table.h"
#include "service/api/pgn/export_pgn.h"
#include "service/api/pgn/import_pgn.h"
#include "service/api/rules/adjudication.h"
#include "service/api/rules/games.h"
#include "service/api/rules/moves.h"
#include "service/api/rules/position.h"

namespace matas {
namespace {

int LimitOfList(const google::protobuf::FieldDescriptor& list) {
  if (list.full_name() == "matas.v1.Game.moves") return kMaxGameMoves;
  if (list.full_name() == "matas.v1.PgnGame.nodes") return kMaxPgnGameNodes;
  if (list.name() == "touched_squares") return kMaxTouchedSquares;
  return kMaxRequestEntries;
}

}  // namespace

std::vector<Method> RulesMethods(const Resources& resources) {
  const auto replay = [](const auto& request) { return CostOfReplaying(request.game()); };
  const auto next_to_nothing = [](const auto& /*request*/) { return Cost(); };

  MethodTable table("matas.v1.RulesService", Pool::kRules, LimitOfList, resources);
  table.Add("ListLegalMoves", HandleListLegalMoves, replay);
  table.Add("GetStatus", HandleGetStatus, replay);
  table.Add("ApplyMove", HandleApplyMove, replay);
  table.Add("CheckMove", HandleCheckMove, replay);
  table.Add("GetStartingPosition", HandleGetStartingPosition, next_to_nothing);
  table.Add("Adjudicate", HandleAdjudicate, CostOfAdjudicate);
  table.Add("ReplayGame", HandleReplayGame, CostOfReplayGame);
  table.Add("DescribePosition", HandleDescribePosition, CostOfDescribePosition);
  table.Add("ImportPgn", HandleImportPgn, CostOfImportPgn);
  table.Add("ExportPgn", HandleExportPgn, CostOfExportPgn);
  return table.Take();
}

std::vector<Method> EngineMethods(const Resources& resources) {
  MethodTable table("matas.v1.EngineService", Pool::kSearch, LimitOfList, resources);
  table.Add("FindBestMove", HandleFindBestMove, CostOfFindBestMove);
  table.Add("GetHint", HandleGetHint, CostOfGetHint);
  table.Add("Analyze", HandleAnalyze, CostOfAnalyze);
  table.Add("ReviewGame", HandleReviewGame, CostOfReviewGame);
  return table.Take();
}

}  // namespace matas
