#!/usr/bin/env bash
# Copies the named headers of precompiled/ into a folder under PARENT and precompiles them, unless
# that has been done. Prints the folder, which is named by the headers and the command.
#
# Usage: tools/build/precompile.sh PARENT 'NAME...' COMPILER [FLAG]...
set -euo pipefail

parent=$1 headers=()
for name in $2; do headers+=("$(dirname "${BASH_SOURCE[0]}")/precompiled/$name.h"); done
shift 2
folder=$parent/precompiled-$({ echo "$*" && cat "${headers[@]}"; } | sha256sum | cut -c1-12)

exec 9>"$folder.lock"
flock 9
if [[ ! -e $folder/.complete ]]; then
  mkdir -p "$folder"
  cp "${headers[@]}" "$folder"
  printf '%s\0' "$folder"/*.h | xargs -0 -P 0 -I {} "$@" -x c++-header {} -o {}.gch
  touch "$folder/.complete"
fi
echo "$folder"
