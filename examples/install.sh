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

node_packages() {
  if ! command -v npm >/dev/null ||
    ! printf '%s\n' v20.19 "$(node --version)" | sort --check=quiet --version-sort; then
    echo "This needs Node.js 20.19 or later, with npm."
    exit 1
  fi
  exec 9<package.json
  flock 9
  cmp --silent package-lock.json node_modules/.installed && return
  npm ci --ignore-scripts --prefer-offline --no-audit --no-fund
  cp package-lock.json node_modules/.installed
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
    node) (node_packages) ;;
    go) go_packages ;;
    browser)
      [[ -n ${CHROMIUM:-} ]] || command -v chromium-headless-shell chromium >/dev/null ||
        debian_packages chromium-headless-shell fonts-dejavu-core
      ;;
    *) echo "Usage: $0 [node] [go] [browser]" && exit 2 ;;
  esac
done >&2
