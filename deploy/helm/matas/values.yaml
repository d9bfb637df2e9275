# docs/deployment.md gives the reasons behind these defaults.

# Replaces the name of all objects, which is otherwise made from the release's.
fullnameOverride: ""

image:
  repository: localhost/matas
  tag: dev
  # "sha256:..." takes the place of the tag.
  digest: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

# Ignored when autoscaling is enabled.
replicaCount: 2

# The server sizes its worker pools by the CPU limit. The memory limit covers two CPUs with every
# limit of the server reached at once; see "Memory" in docs/operations.md. With TLS it covers
# 2,500 connections, and 2Gi covers them all.
resources:
  requests:
    cpu: 250m
    memory: 128Mi
  limits:
    cpu: 2
    memory: 1Gi

# Needs the metrics API (metrics-server).
autoscaling:
  enabled: false
  minReplicas: 2
  maxReplicas: 10
  # The CPU that a pod should use on average.
  targetCpu: 1200m

# The server's flags (docs/operations.md), but for those of addresses, services, TLS files and
# shutdown, which the chart sets.
flags:
  # Clients look for new pods only when a connection ends.
  max_connection_age: 30s

# The container's environment, as Kubernetes EnvVars. This is for the OTEL_* variables of traces:
#   - {name: OTEL_EXPORTER_OTLP_ENDPOINT, value: "http://collector.tracing:4317"}
env: []

# Runs RulesService and EngineService as two Deployments, each with Services of its own.
split:
  enabled: false
  # Each may override replicaCount, resources, autoscaling, flags, env, nodeSelector, tolerations
  # and affinity. A null removes what it would inherit, as in `resources: {limits: {cpu: null}}`.
  rules: {}
  engine: {}

rollout:
  # Old pods stay this long after new ones are ready, so that clients find the new ones first.
  minReadySeconds: 40
  maxSurge: 100%

shutdown:
  # The pod serves on after Services and DNS drop it. With drainSeconds, this must cover the 30 s
  # that a gRPC client leaves between DNS lookups, plus the time for which answers are cached.
  preStopSeconds: 35
  # Then it serves on while its health says NOT_SERVING.
  drainSeconds: 5
  # Then the calls in progress have this long to finish.
  graceSeconds: 20

service:
  # Of the ClusterIP Service. Clients of the headless one dial the pods' own port, 50051.
  port: 50051
  annotations: {}

# The same API over HTTP and JSON, on both Services. It shares gRPC's TLS and networkPolicy.grpcFrom.
http:
  enabled: false
  # Of the ClusterIP Service. Clients of the headless one dial the pods' own port, 8080.
  port: 8080

tls:
  # A Secret with tls.crt and tls.key turns TLS on. A renewed one is picked up without a restart.
  secretName: ""
  # A Secret with ca.crt also demands client certificates signed by it.
  clientCaSecretName: ""

podDisruptionBudget:
  enabled: true
  maxUnavailable: 1

topologySpread:
  # Pods are spread over each of these labels. Every node needs them all: the scheduler leaves a
  # node that lacks one out of the spreading altogether.
  keys:
    - kubernetes.io/hostname
  whenUnsatisfiable: ScheduleAnyway
  # Pods also avoid each other by these labels, on the nodes that have them. A preferred
  # podAntiAffinity of your own in `affinity` takes the place of this.
  optionalKeys:
    - topology.kubernetes.io/zone

# Admits only these NetworkPolicyPeers. An empty list admits nobody.
networkPolicy:
  enabled: false
  grpcFrom:
    - podSelector: {}
  metricsFrom:
    - namespaceSelector: {}
  # NetworkPolicyEgressRules; with none, nothing gets out. Traces need DNS and their collector.
  egress: []

# Needs the Prometheus Operator.
serviceMonitor:
  enabled: false
  interval: 30s
  labels: {}

# The rules of files/alerts.yaml, as a PrometheusRule. Needs serviceMonitor.
alerts:
  enabled: false
  labels: {}

# files/dashboard.json, in a ConfigMap with the label that Grafana's sidecar looks for.
dashboard:
  enabled: false
  labels:
    grafana_dashboard: "1"

# These two meet the restricted Pod Security profile.
podSecurityContext:
  runAsNonRoot: true
  runAsUser: 65532
  runAsGroup: 65532
  fsGroup: 65532
  seccompProfile:
    type: RuntimeDefault
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities:
    drop: [ALL]

podAnnotations: {}
podLabels: {}
priorityClassName: ""
# With an image for one architecture in a mixed cluster, set kubernetes.io/arch here.
nodeSelector: {}
tolerations: []
affinity: {}
