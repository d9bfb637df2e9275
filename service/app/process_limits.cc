#include "service/app/process_limits.h"

#include <malloc.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdint>

#include "service/telemetry/log.h"

namespace matas {

int MakeRoomForConnections(int wanted) {
  // For the probe and metrics ports, files, and connections that are being refused.
  constexpr rlim_t kOtherFiles = 600;
  rlimit files = {};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = std::max(files.rlim_cur, std::min(files.rlim_max, wanted + kOtherFiles));
  setrlimit(RLIMIT_NOFILE, &files);
  if (files.rlim_cur >= wanted + kOtherFiles) return wanted;

  const int fitting = static_cast<int>(files.rlim_cur - std::min(kOtherFiles, files.rlim_cur / 2));
  if (fitting >= wanted) return wanted;
  Log(LogLevel::kWarning, "the limit on open files lowers --max_connections",
      {{"open_files", static_cast<int64_t>(files.rlim_cur)},
       {"max_connections", int64_t{fitting}}});
  return fitting;
}

void TuneAllocator(int cpus) {
  // Left alone, glibc raises this threshold to 32 MiB, and each of up to eight arenas for every
  // core of the node keeps its own high-water mark.
  mallopt(M_MMAP_THRESHOLD, 1 << 20);
  mallopt(M_TRIM_THRESHOLD, 8 << 20);
  mallopt(M_ARENA_MAX, std::max(cpus, 2));
}

}  // namespace matas
