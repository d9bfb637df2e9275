#include "service/app/cpu_quota.h"

#include <filesystem>
#include <fstream>
#include <map>
#include <string>

#include "gtest/gtest.h"

namespace matas {
namespace {

std::filesystem::path Machine(const std::string& groups,
                              const std::map<std::string, std::string>& files) {
  const std::filesystem::path root = std::filesystem::path(testing::TempDir()) / "machine";
  std::filesystem::remove_all(root);
  const auto write = [&root](const std::string& path, const std::string& text) {
    std::filesystem::create_directories((root / path).parent_path());
    std::ofstream(root / path) << text << '\n';
  };
  write("proc/self/cgroup", groups);
  for (const auto& [path, text] : files) write("sys/fs/cgroup/" + path, text);
  return root;
}

TEST(CpuQuota, ReadsCgroupV2) {
  EXPECT_EQ(CpuQuota(Machine("0::/", {{"cpu.max", "250000 100000"}})), 2.5);
  EXPECT_EQ(CpuQuota(Machine("0::/", {{"cpu.max", "max 100000"}})), std::nullopt);
}

TEST(CpuQuota, TakesTheTightestAncestor) {
  EXPECT_EQ(CpuQuota(Machine("0::/pods/a/b", {{"pods/cpu.max", "800000 100000"},
                                              {"pods/a/cpu.max", "300000 100000"},
                                              {"pods/a/b/cpu.max", "max 100000"},
                                              {"pods/other/cpu.max", "100000 100000"}})),
            3);
}

TEST(CpuQuota, ReadsCgroupV1WhereTheContainerSeesItsGroupAtTheMountPoint) {
  EXPECT_EQ(CpuQuota(Machine("5:memory:/docker/f00\n2:cpu,cpuacct:/docker/f00\n0::/",
                             {{"cpu,cpuacct/cpu.cfs_quota_us", "50000"},
                              {"cpu,cpuacct/cpu.cfs_period_us", "100000"}})),
            0.5);
}

TEST(CpuQuota, IgnoresNoLimitAndOtherControllersPaths) {
  EXPECT_EQ(CpuQuota(Machine("3:cpuset:/a\n1:cpu:/", {{"cpu/cpu.cfs_quota_us", "-1"},
                                                      {"cpu/cpu.cfs_period_us", "100000"},
                                                      {"cpu/a/cpu.cfs_quota_us", "100000"},
                                                      {"cpu/a/cpu.cfs_period_us", "100000"}})),
            std::nullopt);
}

TEST(UsableCpus, RoundsTheQuotaDownButNotToZero) {
  EXPECT_EQ(UsableCpus(Machine("0::/", {{"cpu.max", "190000 100000"}})), 1);
  EXPECT_EQ(UsableCpus(Machine("0::/", {{"cpu.max", "10000 100000"}})), 1);
}

TEST(UsableCpus, NeverExceedsTheMachine) {
  const int unlimited = UsableCpus(Machine("", {}));
  EXPECT_EQ(UsableCpus(Machine("0::/", {{"cpu.max", "900000000 1000"}})), unlimited);
}

}  // namespace
}  // namespace matas
