# Prometheus rules. The chart replaces PODS with the label matchers of one Deployment's pods.
- alert: MatasDown
  expr: |-
    max by (namespace, job) (up{PODS}) == 0
      or absent(up{PODS})
  for: 2m
  labels: {severity: critical}
  annotations:
    summary: No pod of {{ $labels.job }} can be scraped.
- alert: MatasShedsCalls
  expr: |-
    sum by (namespace, job) (rate(matas_shed_calls_total{PODS, cause!="shutdown"}[5m]))
      / sum by (namespace, job) (rate(matas_calls_total{PODS}[5m])) > 0.01
  for: 10m
  labels: {severity: warning}
  annotations:
    summary: "{{ $labels.job }} turns away {{ $value | humanizePercentage }} of its calls."
    description: Add replicas or CPU. The counter of shed calls has their cause as a label.
- alert: MatasQueuesCalls
  expr: |-
    histogram_quantile(0.9, sum by (namespace, job, pool, le) (
      rate(matas_queue_wait_seconds_bucket{PODS}[5m]))) > 0.25
  for: 15m
  labels: {severity: warning}
  annotations:
    summary: A tenth of the calls to the {{ $labels.pool }} pool wait {{ $value | humanizeDuration }} or more.
    description: Queue wait rises before calls are shed. Add replicas or CPU.
- alert: MatasRefusesConnections
  expr: rate(matas_refused_connections_total{PODS}[5m]) > 0
  for: 10m
  labels: {severity: warning}
  annotations:
    summary: "{{ $labels.pod }} is at its limit of connections."
    description: Look for a client that opens a channel for each call, or raise --max_connections.
- alert: MatasCannotReloadCertificate
  expr: increase(matas_tls_reload_failures_total{PODS}[10m]) > 0
  labels: {severity: warning}
  annotations:
    summary: "{{ $labels.pod }} found unusable TLS files, and serves its last good certificate."
    description: A new pod would not start. The pod's log names the file.
- alert: MatasCertificateExpires
  expr: (matas_tls_certificate_expiry_timestamp_seconds{PODS} > 0) - time() < 7 * 24 * 3600
  for: 10m
  labels: {severity: warning}
  annotations:
    summary: The certificate of {{ $labels.pod }} expires in {{ $value | humanizeDuration }}.
