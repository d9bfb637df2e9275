#ifndef SERVICE_APP_CPU_QUOTA_H_
#define SERVICE_APP_CPU_QUOTA_H_

#include <filesystem>
#include <optional>

namespace matas {

// The tightest CPU quota, in cores, of this process's control group and its ancestors, under cgroup
// v1 or v2. Absent if there is none. /proc and /sys are looked for under `root`.
std::optional<double> CpuQuota(const std::filesystem::path& root);

// How many threads can compute at once: the CPUs that this process may run on, or its quota if that
// is less. A quota is rounded down, since exceeding it stalls every thread. At least 1.
int UsableCpus(const std::filesystem::path& root = "/");

}  // namespace matas

#endif  // SERVICE_APP_CPU_QUOTA_H_
