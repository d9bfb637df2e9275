#!/usr/bin/env bash
# Runs every example, and the manual's example calls, against the real server.
#
# Usage: examples/test.sh [SERVER_BINARY]   (without one, it builds //service:server)
# shellcheck disable=SC2329 # Checks are called by name.
set -euo pipefail
binary=${1:+$(realpath "$1")}
cd "$(dirname "${BASH_SOURCE[0]}")/.."

examples/install.sh node go browser
lint=$(tools/build/install_packages.sh lint)
libs=$(tools/build/install_packages.sh libs)
python=$(tools/build/install_packages.sh python)/bin/python
source examples/start_server.sh
start_server "$binary" --http_listen=127.0.0.1:0

# A client prints the rejection, the moves and the outcome.
plays_a_game() {
  local lines
  "examples/$1/run" "$address" | tee "$scratch/$1" || return
  mapfile -t lines <"$scratch/$1"
  [[ ${lines[0]:-} == REJECTION_REASON_PATH_BLOCKED:*a2* && ${lines[1]:-} == *\ *\ *\ * &&
    ${lines[2]:-} =~ Checkmate|[Dd]raw ]]
}

check_python() { plays_a_game python; }

check_node() { plays_a_game node; }

check_go() { plays_a_game go; }

check_same_game() { diff "$scratch"/{python,node} && diff "$scratch"/{python,go}; }

check_other_languages() {
  PATH=$libs/bin:$PATH "$lint/bin/buf" generate --template examples/buf.gen.yaml -o "$scratch" &&
    grep -rq 'class RulesServiceClient' "$scratch/examples/gen/csharp"
}

# One file at a time, since the test of examples/web/run builds the client anew.
check_web() {
  MATAS_ADDRESS=$address node --test --test-concurrency=1 --test-reporter=spec examples/web/test/*.test.js
}

check_manual() {
  PATH=$lint/bin:$PATH MATAS_ADDRESS=$address MATAS_HTTP_ADDRESS=$(logged_address http_port) \
    "$python" -B tests/docs/calls_test.py
}

status=0
for name in python node go same_game other_languages web manual; do
  if "check_$name"; then echo "ok examples: $name"; else echo "SHORT examples: $name" && status=1; fi
done
exit "$status"
