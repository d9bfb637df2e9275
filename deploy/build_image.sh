#!/usr/bin/env bash
# Builds the image with the first of docker, podman and buildah that works.
#
# Usage: deploy/build_image.sh [--arch amd64|arm64] [--archive FILE | --context FOLDER]
#   --arch            amd64 builds localhost/matas:dev, and arm64 localhost/matas:dev-arm64.
#   --archive FILE    Also save the image there, as a Docker archive.
#   --context FOLDER  Only make that folder, with the Dockerfile and its files, for another builder.
set -euo pipefail

readonly USAGE="usage: $0 [--arch amd64|arm64] [--archive FILE | --context FOLDER]"

die() {
  echo "build_image: $*" >&2
  exit 1
}

new_path() {
  local path
  path=$(realpath -m "$2")
  [[ -d ${path%/*}/ && ! -d $path ]] || die "$1: $2 must be a new name in a folder that exists"
  echo "$path"
}

arch=amd64 archive='' context=''
while (($# > 0)); do
  [[ ${2:-} ]] || die "$USAGE"
  case $1 in
    --arch) arch=$2 ;;
    --archive) archive=$(new_path "$1" "$2") ;;
    --context) context=$(new_path "$1" "$2") ;;
    *) die "$USAGE" ;;
  esac
  shift 2
done
[[ ! $archive || ! $context ]] || die "$USAGE"
case $arch in
  amd64) image=localhost/matas:dev config=() bin=bazel-bin lists=(libs) ;;
  arm64)
    image=localhost/matas:dev-arm64 config=(--config=arm64) bin=bazel-arm64-bin
    lists=(arm64_libs arm64_tools)
    ;;
  *) die "--arch: $arch is neither amd64 nor arm64" ;;
esac

builder=
if [[ ! $context ]]; then
  for candidate in docker podman buildah; do
    # A docker client is often installed without an engine.
    if "$candidate" info &>/dev/null; then
      builder=$candidate
      break
    fi
  done
  [[ $builder ]] || die "none of docker, podman and buildah works here; install or start one"
  context=$(mktemp -d)
  trap 'rm -rf "$context"' EXIT
fi

cd "$(dirname "${BASH_SOURCE[0]}")/.."
packages=()
for list in "${lists[@]}"; do packages+=(--packages "$(tools/build/install_packages.sh "$list")"); done
./bazelw build "${config[@]}" //service:server //deploy:cluster_client
libs=$(tools/build/install_packages.sh libs)
"$libs/bin/python" deploy/lay_out_image.py "${packages[@]}" --build-packages "$libs" \
  --root "$context/rootfs" matas=$bin/service/server cluster_client=$bin/deploy/cluster_client
cp deploy/Dockerfile "$context"
[[ $builder ]] || exit 0

"$builder" build --network none --platform "linux/$arch" --tag "$image" "$context"
if [[ $archive ]]; then
  # Podman and buildah refuse to write over an archive.
  if [[ $builder == buildah ]]; then
    buildah push --quiet "$image" "docker-archive:$context/image.tar:$image"
  else
    "$builder" save --output "$context/image.tar" "$image"
  fi
  mv "$context/image.tar" "$archive"
fi
echo "Built $image with $builder${archive:+, and saved it as $archive}"
