#!/usr/bin/env bash
# Installs what the examples need, unless it is there already.
#
# Usage: examples/install.sh [node] [go] [browser]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

debian_packages() {
  if ((EUID != 0)) || ! command -v apt-get >/dev/null; then
    echo "This needs Debian packages. Run: sudo apt-get install $*" >&2
    exit 1
  fi
  local apt=(apt-get -qq -o DPkg::Lock::Timeout=300)
  "${apt[@]}" update
  DEBIAN_FRONTEND=noninteractive "${apt[@]}" install -y --no-install-recommends "$@"
}

# The examples link to the client's folder, which is built anew so that it follows the protos.
node_packages() {
  local client=../clients/typescript
  ../tools/build/install_npm.sh "$client"
  flock "$client/package.json" npm --prefix "$client" run --silent build
  ../tools/build/install_npm.sh .
}

# Debian's gRPC would choose protobuf 1.3 by itself, which is too old for the generated code.
go_packages() {
  local sources=/usr/share/gocode/src/google.golang.org
  if [[ -d $sources/grpc && -d $sources/protobuf ]] &&
    hash go protoc-gen-go protoc-gen-go-grpc 2>/dev/null; then return; fi
  debian_packages golang-go golang-google-grpc-dev golang-github-golang-protobuf-1-5-dev \
    protoc-gen-go protoc-gen-go-grpc
}

for part in "$@"; do
  case $part in
    node) node_packages ;;
    go) go_packages ;;
    browser)
      [[ -n ${CHROMIUM:-} ]] || command -v chromium-headless-shell chromium >/dev/null ||
        debian_packages chromium-headless-shell fonts-dejavu-core
      ;;
    *) echo "Usage: $0 [node] [go] [browser]" && exit 2 ;;
  esac
done >&2
