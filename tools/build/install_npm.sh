#!/usr/bin/env bash
# Installs the packages in FOLDER/package-lock.json, unless they are there already.
#
# Usage: tools/build/install_npm.sh FOLDER
set -euo pipefail
exec >&2
cd "${1:?Usage: $0 FOLDER}"

if ! command -v npm >/dev/null ||
  ! printf '%s\n' v20.19 "$(node --version)" | sort --check=quiet --version-sort; then
  echo "This needs Node.js 20.19 or later, with npm."
  exit 1
fi
exec 9<package.json
flock 9
cmp --silent package-lock.json node_modules/.installed && exit
npm ci --ignore-scripts --prefer-offline --no-audit --no-fund
cp package-lock.json node_modules/.installed
