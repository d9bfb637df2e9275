#include <csignal>
#include <cstdlib>
#include <memory>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/time/time.h"
#include "core/search/searcher.h"
#include "service/app/cpu_quota.h"
#include "service/app/flags.h"
#include "service/app/process_limits.h"
#include "service/app/server.h"
#include "service/app/version.h"
#include "service/telemetry/log.h"

namespace matas {
namespace {

// Threads inherit the mask, so these signals wait for the main thread to ask for them.
sigset_t BlockStopSignals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGTERM);
  sigaddset(&signals, SIGINT);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  return signals;
}

int FailToStart(const absl::Status& status) {
  Log(LogLevel::kError, absl::StrCat("cannot start: ", status.message()));
  return EXIT_FAILURE;
}

int Serve(const Config& config) {
  TuneAllocator(UsableCpus());
  const sigset_t stop_signals = BlockStopSignals();
  absl::StatusOr<std::unique_ptr<Server>> server = Server::Start(config);
  if (!server.ok()) return FailToStart(server.status());
  const Server::Ports ports = (*server)->ports();
  Log(LogLevel::kInfo, "serving",
      {{"version", kVersion},
       {"listen", config.listen},
       {"port", ports.grpc},
       {"http_port", ports.http},
       {"probe_port", ports.probe},
       {"metrics_port", ports.metrics}});

  int signal = 0;
  sigwait(&stop_signals, &signal);
  (*server)->AnnounceShutdown();
  Log(LogLevel::kInfo, "draining", {{"signal", signal == SIGTERM ? "SIGTERM" : "SIGINT"}});
  // Load balancers need time to notice; a person at a terminal does not. A second signal ends it.
  if (signal == SIGTERM) {
    const timespec delay = absl::ToTimespec(config.drain_delay);
    sigtimedwait(&stop_signals, nullptr, &delay);
  }
  server->reset();
  Log(LogLevel::kInfo, "stopped");
  return EXIT_SUCCESS;
}

}  // namespace
}  // namespace matas

int main(int argc, char** argv) {
  // A closed log pipe or scraper must not end the process.
  std::signal(SIGPIPE, SIG_IGN);  // NOLINT(cert-err33-c)
  const absl::StatusOr<matas::Config> config = matas::ReadConfig(
      argc, argv, absl::StrCat("matas ", matas::kVersion, " (engine ", matas::kEngineVersion, ")"));
  if (!config.ok()) return matas::FailToStart(config.status());
  matas::StartLogging(config->log_level);
  for (const std::string& name : matas::UnknownVariables()) {
    matas::Log(matas::LogLevel::kWarning, "ignoring a variable that matches no flag",
               {{"variable", name}});
  }
  return matas::Serve(*config);
}
