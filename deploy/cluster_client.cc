// The client of cluster_test.sh. It ships in the image, so that the test needs no other.
//
//   cluster_client play TARGET          Plays games without pause, and reports once a second.
//   cluster_client best-move TARGET...  Asks each target for the same search.

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <map>
#include <memory>
#include <mutex>
#include <random>
#include <stop_token>
#include <string>
#include <thread>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/flags/parse.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/synchronization/notification.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "grpcpp/generic/generic_stub.h"
#include "grpcpp/grpcpp.h"
#include "grpcpp/impl/proto_utils.h"
#include "matas/v1/engine.pb.h"
#include "matas/v1/rules.pb.h"

ABSL_FLAG(std::string, service_config, "{}", "The gRPC service config, as JSON.");
ABSL_FLAG(std::string, tls_cert, "", "For mutual TLS: a PEM certificate to trust and to present.");
ABSL_FLAG(std::string, tls_key, "", "The PEM key of --tls_cert.");

namespace matas {
namespace {

constexpr int kPlayers = 4;
constexpr int kPliesPerSearch = 10;
constexpr absl::Duration kLongestPlay = absl::Minutes(30);
constexpr char kApplyMove[] = "/matas.v1.RulesService/ApplyMove";
constexpr char kFindBestMove[] = "/matas.v1.EngineService/FindBestMove";

using Channel = std::shared_ptr<grpc::Channel>;

Channel Connect(const std::string& target) {
  grpc::ChannelArguments arguments;
  arguments.SetServiceConfigJSON(absl::GetFlag(FLAGS_service_config));
  // Connections of its own, as a separate process would have.
  arguments.SetInt(GRPC_ARG_USE_LOCAL_SUBCHANNEL_POOL, 1);
  const std::string cert = absl::GetFlag(FLAGS_tls_cert);
  const auto credentials = cert.empty()
                               ? grpc::InsecureChannelCredentials()
                               : grpc::SslCredentials({cert, absl::GetFlag(FLAGS_tls_key), cert});
  return grpc::CreateCustomChannel(target, credentials, arguments);
}

struct Outcome {
  grpc::Status status;
  std::string peer;
  absl::Duration took;
};

template <typename Request, typename Response>
Outcome Call(const Channel& channel, const char* method, const Request& request,
             Response& response) {
  grpc::ClientContext context;
  Outcome outcome;
  absl::Notification done;
  const absl::Time start = absl::Now();
  grpc::TemplatedGenericStub<Request, Response>(channel).UnaryCall(
      &context, method, {}, &request, &response, [&](const grpc::Status& status) {
        outcome.status = status;
        done.Notify();
      });
  done.WaitForNotification();
  outcome.peer = context.peer();
  outcome.took = absl::Now() - start;
  return outcome;
}

std::string Describe(const grpc::Status& status) {
  return absl::StrCat("code ", static_cast<int>(status.error_code()), " ", status.error_message());
}

// What the players have seen. Thread-safe.
class Tally {
 public:
  // Returns whether the call succeeded.
  bool Add(int player, const Outcome& outcome) {
    const std::scoped_lock lock(mutex_);
    ++calls_;
    ++calls_by_player_[player];
    slowest_ = std::max(slowest_, outcome.took);
    if (!outcome.status.ok()) {
      ++lost_;
      std::cout << "failure: " << Describe(outcome.status) << '\n';
      return false;
    }
    ++recent_by_peer_[outcome.peer];
    return true;
  }

  // `rounds` is the slowest player's count of calls, so it stands still while any call hangs.
  // The counts by peer are since the last report.
  void Report() {
    const std::scoped_lock lock(mutex_);
    std::cout << "calls=" << calls_ << " lost=" << lost_
              << " rounds=" << std::ranges::min(calls_by_player_)
              << " slowest_ms=" << absl::ToInt64Milliseconds(slowest_) << ' '
              << absl::StrJoin(recent_by_peer_, " ", absl::PairFormatter("=")) << '\n'
              << std::flush;
    recent_by_peer_.clear();
  }

 private:
  std::mutex mutex_;
  int64_t calls_ = 0;
  int64_t lost_ = 0;
  int64_t calls_by_player_[kPlayers] = {};
  absl::Duration slowest_;
  std::map<std::string, int64_t> recent_by_peer_;
};

// Plays random moves, and now and then the engine's, until the game ends or a call is lost.
void PlayGame(const Channel& channel, int player, std::mt19937& random, Tally& tally) {
  v1::ApplyMoveRequest request;
  request.mutable_game();
  request.set_move("e4");
  request.set_include_legal_moves(true);
  while (true) {
    v1::ApplyMoveResponse applied;
    if (!tally.Add(player, Call(channel, kApplyMove, request, applied))) return;
    if (applied.legal_moves().empty()) return;
    *request.mutable_game() = applied.game();
    request.set_move(applied.legal_moves(random() % applied.legal_moves_size()).uci());
    if (applied.game().moves_size() % kPliesPerSearch != 0) continue;

    v1::FindBestMoveRequest search;
    *search.mutable_game() = applied.game();
    search.mutable_limits()->set_nodes(2'000);
    v1::FindBestMoveResponse found;
    if (!tally.Add(player, Call(channel, kFindBestMove, search, found))) return;
    request.set_move(found.move().uci());
  }
}

void Play(const std::string& target) {
  Tally tally;
  std::vector<std::jthread> players;
  players.reserve(kPlayers);
  for (int player = 0; player < kPlayers; ++player) {
    players.emplace_back([&, player](const std::stop_token& stop) {
      const Channel channel = Connect(target);
      std::mt19937 random(player);
      while (!stop.stop_requested()) PlayGame(channel, player, random, tally);
    });
  }
  for (const absl::Time end = absl::Now() + kLongestPlay; absl::Now() < end;) {
    absl::SleepFor(absl::Seconds(1));
    tally.Report();
  }
}

void PrintBestMove(const std::string& target) {
  v1::FindBestMoveRequest request;
  for (const char* move : {"e4", "c5", "Nf3", "d6"}) request.mutable_game()->add_moves(move);
  request.mutable_limits()->set_nodes(100'000);
  v1::FindBestMoveResponse response;
  const Outcome outcome = Call(Connect(target), kFindBestMove, request, response);
  if (!outcome.status.ok()) {
    std::cout << "failure: " << Describe(outcome.status) << '\n';
    return;
  }
  std::cout << "best " << response.move().uci() << " nodes " << response.stats().nodes();
  for (const v1::Line& line : response.lines()) {
    std::cout << " centipawns " << line.score().centipawns() << " line";
    for (const v1::Move& move : line.moves()) std::cout << ' ' << move.uci();
  }
  std::cout << '\n';
}

}  // namespace
}  // namespace matas

int main(int argc, char** argv) {
  const std::vector<char*> words = absl::ParseCommandLine(argc, argv);
  const std::string command = words.size() > 2 ? words[1] : "";
  if (command == "play" && words.size() == 3) {
    matas::Play(words[2]);
  } else if (command == "best-move") {
    std::for_each(words.begin() + 2, words.end(), matas::PrintBestMove);
  } else {
    std::cerr << "Usage: cluster_client play TARGET | best-move TARGET...\n";
    return 2;
  }
  return 0;
}
