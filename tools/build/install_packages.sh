#!/usr/bin/env bash
# Installs the conda-forge packages pinned in packages/NAME.txt into the user's cache, unless they
# are there already, and prints the folder. Progress goes to standard error.
#
# Usage: tools/build/install_packages.sh NAME
# The list arm64_libs is for linux-aarch64, and all others are for linux-64.
set -euo pipefail
shopt -s inherit_errexit

readonly MICROMAMBA_RELEASE=https://github.com/mamba-org/micromamba-releases/releases/download/2.9.0-0
readonly MICROMAMBA_SHA256=366cd9cd8be14df1ab8ed50352a82111082a36686b2d389fdb79a92c3fafb3e3

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/matas

say() { echo "matas: $*" >&2; }

give_up() {
  say "$1"
  say "Install micromamba, mamba or conda, put it on the PATH, and run this again:"
  say "  https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
  exit 1
}

download() {
  if command -v curl >/dev/null; then
    curl --fail --silent --show-error --location --connect-timeout 20 --output "$2" "$1"
  elif command -v wget >/dev/null; then
    wget --quiet --timeout 20 --tries 2 --output-document "$2" "$1"
  else
    give_up "Neither curl nor wget is on the PATH, so micromamba cannot be downloaded."
  fi
}

# MATAS_MICROMAMBA_URL names a mirror of the release. The checksum holds for a mirror too.
fetch_micromamba() {
  local target=$1 url=${MATAS_MICROMAMBA_URL:-$MICROMAMBA_RELEASE/micromamba-linux-64}
  say "No micromamba, mamba or conda on the PATH; downloading $url"
  if ! download "$url" "$target.$$"; then
    rm -f "$target.$$"
    give_up "Could not download $url"
  fi
  if [[ $(sha256sum <"$target.$$") != "$MICROMAMBA_SHA256  -" ]]; then
    rm -f "$target.$$"
    give_up "The checksum of $url is not $MICROMAMBA_SHA256; the file was discarded."
  fi
  chmod +x "$target.$$"
  mv "$target.$$" "$target"
}

find_installer() {
  local name own=$cache/micromamba-${MICROMAMBA_SHA256:0:12}
  for name in micromamba mamba conda; do
    if command -v "$name"; then return; fi
  done
  [[ -x $own ]] || fetch_micromamba "$own"
  echo "$own"
}

install() {
  local name=$1 list=$2 prefix=$3 installer
  installer=$(find_installer)
  # The installer cannot see another platform's glibc. This is the version that the image ships.
  if [[ $name == arm64_libs ]]; then export CONDA_SUBDIR=linux-aarch64 CONDA_OVERRIDE_GLIBC=2.28; fi
  say "Installing $(wc -l <"$list") pinned packages ($name) into $prefix. This happens once."
  rm -rf "$prefix" # What an interrupted installation left.
  if ! MAMBA_ROOT_PREFIX=${MAMBA_ROOT_PREFIX:-$cache/mamba} "$installer" create --yes --quiet --prefix "$prefix" \
    --override-channels --channel conda-forge --file "$list" >"$prefix.log" 2>&1 </dev/null; then
    tail -n 30 "$prefix.log" >&2
    say "$installer could not install $list; its output is in $prefix.log"
    exit 1
  fi
  touch "$prefix/.installed"
}

list=$here/packages/${1:-}.txt
if [[ $# -ne 1 || ! -f $list ]]; then
  say "Usage: $0 NAME, where $here/packages/NAME.txt exists."
  exit 2
fi
if [[ $(uname -sm) != "Linux x86_64" ]]; then
  say "The pinned packages are for Linux x86_64, and this is $(uname -sm). Use a container or a VM."
  exit 1
fi

prefix=$cache/$1-$(sha256sum <"$list" | cut -c1-12)
if [[ ! -e $prefix/.installed ]]; then
  mkdir -p "$cache"
  exec 9>"$prefix.lock"
  flock --nonblock 9 || { say "Waiting for another installation into $prefix" && flock 9; }
  [[ -e $prefix/.installed ]] || install "$1" "$list" "$prefix"
fi
echo "$prefix"
