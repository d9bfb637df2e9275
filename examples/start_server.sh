# shellcheck shell=bash
# For scripts to source, from the repository's root.

# start_server BINARY [FLAG]...: starts Matas on a free port until the script ends. Sets `address`,
# and `scratch` to a temporary folder. If BINARY is empty, it builds one.
start_server() {
  [[ -n $1 ]] || ./bazelw build //service:server
  scratch=$(mktemp -d)
  local log=$scratch/server.log
  touch "$log"
  "${1:-bazel-bin/service/server}" --listen=127.0.0.1:0 --drain_delay=0 --max_queue_wait=30s \
    "${@:2}" 2>>"$log" &
  server=$!
  trap 'kill "$server" 2>/dev/null && wait "$server"; rm -rf "$scratch"' EXIT
  # shellcheck disable=SC2034 # The caller reads it.
  until address=$(logged_address port); do
    kill -0 "$server" 2>/dev/null || { cat "$log" >&2 && exit 1; }
    sleep 0.1
  done
}

# logged_address NAME: prints the address of a port that the server has logged under that name.
logged_address() {
  [[ $(<"$scratch/server.log") =~ \"$1\":([0-9]+)[,}] ]] && echo "127.0.0.1:${BASH_REMATCH[1]}"
}
