#include "service/app/cpu_quota.h"

#include <sched.h>

#include <algorithm>
#include <fstream>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "absl/algorithm/container.h"
#include "absl/strings/str_split.h"

namespace matas {
namespace {

using std::filesystem::path;

// "No limit" is written "max" in v2, which does not parse, and -1 in v1.
std::optional<double> QuotaIn(const path& group) {
  double quota = 0;
  double period = 0;
  if (std::ifstream v2(group / "cpu.max"); v2) {
    v2 >> quota >> period;
  } else {
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  if (quota <= 0 || period <= 0) return std::nullopt;
  return quota / period;
}

// The folders that may hold a quota for this process. A container often sees its own group at the
// mount point while /proc names the host's path, so every ancestor is included.
std::vector<path> CpuGroups(const path& root) {
  const path mounts = root / "sys/fs/cgroup";
  std::vector<path> groups;
  std::ifstream memberships(root / "proc/self/cgroup");
  for (std::string line; std::getline(memberships, line);) {
    const std::vector<std::string_view> fields = absl::StrSplit(line, absl::MaxSplits(':', 2));
    if (fields.size() != 3) continue;
    const std::vector<std::string_view> controllers = absl::StrSplit(fields[1], ',');
    std::vector<path> mount_points = {mounts};
    if (!fields[1].empty()) {
      if (!absl::c_linear_search(controllers, "cpu")) continue;
      mount_points = {mounts / "cpu", mounts / fields[1]};
    }
    for (path group : mount_points) {
      groups.push_back(group);
      for (const path& part : path(fields[2]).relative_path()) groups.push_back(group /= part);
    }
  }
  return groups;
}

int AllowedCpus() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
  return static_cast<int>(std::thread::hardware_concurrency());
}

}  // namespace

std::optional<double> CpuQuota(const path& root) {
  std::optional<double> tightest;
  for (const path& group : CpuGroups(root)) {
    const std::optional<double> quota = QuotaIn(group);
    if (quota && (!tightest || *quota < *tightest)) tightest = quota;
  }
  return tightest;
}

int UsableCpus(const path& root) {
  const double allowed = AllowedCpus();
  return std::max(1, static_cast<int>(std::min(allowed, CpuQuota(root).value_or(allowed))));
}

}  // namespace matas
