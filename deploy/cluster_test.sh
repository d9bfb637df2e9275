#!/usr/bin/env bash
# Installs the chart with its defaults in a new namespace of the current kubectl context, and plays
# games through both Services while pods come and go. Needs kubectl, helm and openssl, and the image
# on the nodes.
#
# Usage: deploy/cluster_test.sh [REPOSITORY:TAG]   (default: localhost/matas:dev)
# shellcheck disable=SC2329 # Conditions are called through `await`.
set -euo pipefail
shopt -s inherit_errexit

readonly IMAGE=${1:-localhost/matas:dev}
readonly NAMESPACE=matas-test-$RANDOM
readonly PATIENCE=600 # Seconds for any one wait. Only a failing test uses them up.
readonly PORT=50051
readonly PLAYERS=(players-headless players-cluster-ip)
here=$(dirname "${BASH_SOURCE[0]}")
watcher=

k() { kubectl --namespace "$NAMESPACE" "$@"; }
pass() { echo "ok $1: $2 (at $SECONDS s)"; }
fail() {
  echo "cluster_test: $*" >&2
  exit 1
}

# await DESCRIPTION CONDITION...
await() {
  local end=$((SECONDS + PATIENCE))
  until "${@:2}"; do
    ((SECONDS < end)) || fail "gave up waiting until $1"
    sleep 2
  done
}

# chart HELM_COMMAND RELEASE [OPTION]...
chart() {
  helm "$1" "$2" "$here/helm/matas" --namespace "$NAMESPACE" \
    --set-string "image.repository=${IMAGE%:*},image.tag=${IMAGE##*:}" "${@:3}"
}

# Prints "NAME IP" for each pod of a release that is ready and not being deleted.
ready_pods() {
  k get pods --selector "app.kubernetes.io/instance=${1:-matas}" --no-headers --output \
    'custom-columns=:.metadata.name,:.status.podIP,:.status.containerStatuses[0].ready,:.metadata.deletionTimestamp' |
    awk '$3 == "true" && $4 == "<none>" { print $1, $2 }'
}
pods_are_ready() { (($(ready_pods "$1" | wc -l) == $2)); }
address() { if [[ $1 == *:* ]]; then echo "[$1]:$PORT"; else echo "$1:$PORT"; fi; }

# [config=HASTY_CONFIG] start_client POD ARGUMENT...: runs cluster_client with the shipped service
# config, or with one that does not wait for ready.
start_client() {
  local arguments
  arguments=$(printf '"%s", ' "${@:2}")
  k create --filename - >/dev/null <<YAML
apiVersion: v1
kind: Pod
metadata: {name: $1}
spec:
  restartPolicy: Never
  terminationGracePeriodSeconds: 1
  securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
  containers:
    - name: client
      image: "$IMAGE"
      imagePullPolicy: IfNotPresent
      command: [/usr/bin/cluster_client, $arguments "--service_config=\$(${config:-CONFIG})"]
      envFrom: [{secretRef: {name: client}}]
      resources: {requests: {cpu: 50m}, limits: {cpu: 100m}}
      securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
YAML
}
has_finished() { [[ $(k get pod "$1" --output 'jsonpath={.status.phase}') =~ Succeeded|Failed ]]; }
run_client() {
  start_client "$@"
  await "$1 finishes" has_finished "$1"
  k logs "$1"
}

# figure PLAYERS NAME: a figure of their latest report, or -1 if none can be read.
figure() {
  { k logs --tail 50 "$1" 2>/dev/null || true; } | awk -v name="$2" '
    /^calls=/ { for (i = 1; i <= 4; ++i) if (split($i, pair, "=") && pair[1] == name) value = pair[2] }
    END { print value == "" ? -1 : value }'
}
has_played() { (($(figure "$1" rounds) >= $2)); }

# expect_no_loss CHECK [MORE_PLAYERS]...
# Waits until every player has got further, which settles the calls in flight, and counts losses.
expect_no_loss() {
  local players figures=
  for players in "${PLAYERS[@]}" "${@:2}"; do
    await "$players report" has_played "$players" 0
    await "$players play on" has_played "$players" $(($(figure "$players" rounds) + 100))
    [[ $(figure "$players" lost) == 0 ]] ||
      fail "$players lost calls in $1, or gave no report: $(k logs "$players" | grep ^failure | sort | uniq -c)"
    figures+="${figures:+; }$players lost 0 of $(figure "$players" calls) calls"
    figures+=" (the slowest took $(figure "$players" slowest_ms) ms)"
  done
  pass "$1" "$figures"
}

# Prints each ready pod's percentage of the headless players' last five seconds.
shares() {
  local reports ip
  reports=$(k logs --tail 5 players-headless | tr ' ' '\n' | sed 's/%5B/[/; s/%5D/]/' | grep ^ipv) ||
    true
  for ip in $(ready_pods | cut -d' ' -f2); do
    awk -F= -v peer=":$(address "$ip")=" '
      { all += $2 } index($0, peer) { own += $2 } END { print int(100 * own / (all ? all : 1)) }
    ' <<<"$reports"
  done
}
# Of N pods, each has at least half of an even share. Leaves the shares in $spread.
calls_spread_over() {
  spread=$(shares | sort -n | xargs)
  (($(wc -w <<<"$spread") == $1 && ${spread%% *} + 0 >= 50 / $1))
}

only_new_pods_exist() { ! k get pods --output name | grep -qFf <(echo "$1"); }

test_spread() {
  chart install matas >/dev/null
  await "the pods are ready" pods_are_ready matas 2
  start_client players-headless play "dns:///matas-headless:$PORT"
  start_client players-cluster-ip play "dns:///matas:$PORT"
  expect_no_loss start
  await "calls spread over both pods" calls_spread_over 2
  pass spread "percentages of calls: $spread"
}

# Fails while the disruption budget allows no eviction.
evict() {
  k create --raw "/api/v1/namespaces/$NAMESPACE/pods/$1/eviction" --filename - &>/dev/null \
    <<<'{"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": "'"$1"'"}}'
}

# Evicts every pod as fast as the budget allows, as a node drain does. The hasty players have just
# looked the pods up, so may not again for 30 s, and lose calls if they are ever left without one.
test_evictions() {
  local old pod
  old=$(ready_pods | cut -d' ' -f1)
  config=HASTY_CONFIG start_client players-hasty play "dns:///matas-headless:$PORT"
  await "players-hasty report" has_played players-hasty 0
  for pod in $old; do await "$pod is evicted" evict "$pod"; done
  await "the evicted pods are gone" only_new_pods_exist "$old"
  expect_no_loss evictions players-hasty
  k delete pod players-hasty --wait=false >/dev/null
}

test_scale_up() {
  chart upgrade matas --set replicaCount=3 >/dev/null
  await "the new pod gets its share" calls_spread_over 3
  pass scale_up "percentages of calls: $spread"
}

# The second upgrade is one of a release that already scales itself.
test_autoscaling_keeps_the_pods() {
  local most replicas
  for most in 10 11; do
    chart upgrade matas --set autoscaling.enabled=true,autoscaling.maxReplicas=$most >/dev/null
    replicas=$(k get deployment matas --output 'jsonpath={.spec.replicas}')
    ((replicas == 3)) || fail "an upgrade with autoscaling left $replicas of 3 replicas"
  done
  pass autoscaling_keeps_the_pods "3 replicas after two upgrades"
}

test_same_best_move() {
  local ip answers targets=()
  for ip in $(ready_pods | cut -d' ' -f2); do targets+=("$(address "$ip")"); done
  answers=$(run_client each-pod best-move "${targets[@]}")
  best=$(head -n 1 <<<"$answers")
  [[ $best == best* && $answers == "$best"$'\n'"$best"$'\n'"$best" ]] ||
    fail "three pods should agree, and said: $answers"
  pass same_best_move "${best%% line*}"
}

test_rolling_restart() {
  local old
  old=$(ready_pods | cut -d' ' -f1)
  k rollout restart deployment matas >/dev/null
  k rollout status deployment matas --timeout "${PATIENCE}s" >/dev/null
  await "the old pods are gone" only_new_pods_exist "$old"
  expect_no_loss rolling_restart
}

has_exited() { grep -qE "^$1 [0-9]" "$scratch/exits"; }

# Two of three, so that a connection through the ClusterIP Service is all but sure to be hit. With a
# second's grace, SIGKILL comes while they still serve. It fails if a slow kubelet let them drain.
kill_two_pods() {
  local victim victims
  await "three pods share the calls" calls_spread_over 3
  mapfile -t victims < <(ready_pods | awk 'NR <= 2 { print $1 }')
  k delete pod "${victims[@]}" --grace-period 1 >/dev/null
  for victim in "${victims[@]}"; do
    await "$victim has an exit code" has_exited "$victim"
    grep -qx "$victim 137" "$scratch/exits" || return 1
  done
}

test_killed_pods() {
  kubectl --namespace "$NAMESPACE" get pods --watch --output \
    'jsonpath={.metadata.name} {.status.containerStatuses[0].state.terminated.exitCode}{"\n"}' \
    >"$scratch/exits" &
  watcher=$!
  await "the watch has begun" test -s "$scratch/exits"
  await "two pods die of SIGKILL" kill_two_pods
  await "their replacements get their share" calls_spread_over 3
  expect_no_loss killed_pods
}

test_options() {
  local answers
  k delete pod "${PLAYERS[@]}" --wait=false >/dev/null
  helm uninstall matas --namespace "$NAMESPACE" >/dev/null
  k create secret generic tls --from-file "tls.crt=$scratch/cert" --from-file "tls.key=$scratch/key" \
    --from-file "ca.crt=$scratch/cert" >/dev/null
  chart install options --set split.enabled=true,networkPolicy.enabled=true \
    --set autoscaling.enabled=true,autoscaling.minReplicas=1 \
    --set tls.secretName=tls,tls.clientCaSecretName=tls >/dev/null
  await "the pods with TLS are ready" pods_are_ready options 2
  # shellcheck disable=SC2016 # Kubernetes expands these.
  answers=$(run_client mutual-tls best-move "options-matas-"{engine,rules}":$PORT" \
    '--tls_cert=$(CERT)' '--tls_key=$(KEY)')
  [[ $answers == "$best"$'\n'"failure: code 12"* ]] ||
    fail "the engine should answer and the rules say UNIMPLEMENTED, and they said: $answers"
  pass options "mutual TLS, with rules and engine apart"
}

finish() {
  if (($? != 0)); then
    k get pods --output wide
    k get events --field-selector type=Warning
    k get pods --output name | xargs -r -n 1 kubectl --namespace "$NAMESPACE" logs --prefix --tail 8
  fi >&2 || true
  if [[ $watcher ]]; then kill "$watcher" || true; fi
  rm -rf "$scratch"
  kubectl delete namespace "$NAMESPACE" --wait=false >/dev/null
}

for program in kubectl helm openssl; do
  command -v "$program" >/dev/null || fail "$program is not on the PATH"
done
[[ $# -le 1 && $IMAGE == [^-]*:* ]] || fail "usage: $0 [REPOSITORY:TAG]"
kubectl create namespace "$NAMESPACE"
scratch=$(mktemp -d)
trap finish EXIT
kubectl label namespace "$NAMESPACE" pod-security.kubernetes.io/enforce=restricted >/dev/null
openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=matas-test -keyout "$scratch/key" \
  -addext subjectAltName=DNS:options-matas-engine,DNS:options-matas-rules -out "$scratch/cert" \
  2>/dev/null
k create secret generic client --from-file "CONFIG=$here/service_config.json" \
  --from-literal "HASTY_CONFIG=$(grep -v waitForReady "$here/service_config.json")" \
  --from-file "CERT=$scratch/cert" --from-file "KEY=$scratch/key" >/dev/null

test_spread
test_evictions
test_scale_up
test_same_best_move
test_rolling_restart
test_killed_pods
test_autoscaling_keeps_the_pods
test_options
