#!/usr/bin/env bash
# Builds the image localhost/matas:dev with the first of docker, podman and buildah that works.
#
# Usage: deploy/build_image.sh [--archive FILE]
#   --archive FILE  Also save the image there, as a Docker archive.
set -euo pipefail

readonly IMAGE=localhost/matas:dev

die() {
  echo "build_image: $*" >&2
  exit 1
}

archive=
if [[ $# -eq 2 && $1 == --archive ]]; then
  archive=$(realpath -m "$2")
  [[ -d ${archive%/*}/ && ! -d $archive ]] || die "--archive: cannot write a file at $2"
elif (($# > 0)); then
  die "usage: $0 [--archive FILE]"
fi

builder=
for candidate in docker podman buildah; do
  # A docker client is often installed without an engine.
  if "$candidate" info &>/dev/null; then
    builder=$candidate
    break
  fi
done
[[ $builder ]] || die "none of docker, podman and buildah works here; install or start one"

cd "$(dirname "${BASH_SOURCE[0]}")/.."
./bazelw build //service:server //deploy:cluster_client
libs=$(tools/build/install_packages.sh libs)

context=$(mktemp -d)
trap 'rm -rf "$context"' EXIT
"$libs/bin/python" deploy/lay_out_image.py --packages "$libs" --root "$context/rootfs" \
  matas=bazel-bin/service/server cluster_client=bazel-bin/deploy/cluster_client
cp deploy/Dockerfile "$context"
"$builder" build --network none --tag "$IMAGE" "$context"

if [[ $archive ]]; then
  # Podman and buildah refuse to write over an archive.
  if [[ $builder == buildah ]]; then
    buildah push --quiet "$IMAGE" "docker-archive:$context/image.tar:$IMAGE"
  else
    "$builder" save --output "$context/image.tar" "$IMAGE"
  fi
  mv "$context/image.tar" "$archive"
fi
echo "Built $IMAGE with $builder${archive:+, and saved it as $archive}"
