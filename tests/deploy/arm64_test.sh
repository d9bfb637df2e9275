#!/usr/bin/env bash
# Runs the arm64 image's files under qemu, and requires the same answers as from the x86-64 build.
#
# Usage: tests/deploy/arm64_test.sh [CHECK]...   (bench, server)
# shellcheck disable=SC2329 # Checks are called by name.
set -euo pipefail
shopt -s inherit_errexit
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source examples/start_server.sh

qemu=$(command -v qemu-aarch64 qemu-aarch64-static | head -n 1) || true
[[ $qemu ]] || { echo "This needs qemu-aarch64, from Debian's qemu-user." >&2 && exit 1; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

check_bench() {
  local sysroot here there
  ./bazelw build //tools/uci:matas_uci
  ./bazelw build --config=arm64 //tools/uci:matas_uci
  sysroot=$(tools/build/install_packages.sh arm64_tools)/aarch64-conda-linux-gnu/sysroot
  here=$(bazel-bin/tools/uci/matas_uci bench | grep -oE '^[0-9]+ nodes')
  there=$("$qemu" -L "$sysroot" bazel-arm64-bin/tools/uci/matas_uci bench | grep -oE '^[0-9]+ nodes')
  echo "x86-64: $here; arm64: $there"
  [[ $here == "$there" ]]
}

# answers SERVER_BINARY: prints the example's game and the replies to the calls, less their times.
answers() (
  local grpcurl method request
  grpcurl=$(tools/build/install_packages.sh lint)/bin/grpcurl
  start_server "$1" --max_search_time=10m
  examples/python/run "$address"
  while read -r method request; do
    echo "$method $request"
    "$grpcurl" -plaintext -d "$request" "$address" "matas.v1.$method" |
      grep -v '"elapsed":'
  done <tests/deploy/arm64_calls.txt
)

check_server() {
  local root=$work/image/rootfs
  ./bazelw build //service:server
  deploy/build_image.sh --arch arm64 --context "$work/image"
  # With no run path, every library must come from the image.
  cat >"$work/server" <<SCRIPT
#!/bin/sh
exec "$qemu" "$root/lib/ld-linux-aarch64.so.1" --inhibit-rpath '' --library-path "$root/lib64" \\
  "$root/usr/bin/matas" "\$@"
SCRIPT
  chmod +x "$work/server"
  answers bazel-bin/service/server >"$work/x86-64"
  answers "$work/server" >"$work/arm64"
  diff "$work"/{x86-64,arm64}
  echo "$(wc -l <"$work/arm64") lines of answers are the same"
  # The layout of OpenTelemetry's options depends on how the library was built.
  SERVER_UNDER_TEST=$work/server ./bazelw run //tests/e2e:tracing_test -- \
    -k test_a_call_is_a_span_under_its_callers
}

(($# > 0)) || set -- bench server
for name in "$@"; do
  "check_$name"
  echo "ok arm64: $name"
done
