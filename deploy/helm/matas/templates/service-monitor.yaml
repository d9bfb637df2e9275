{{- range include "matas.workloads" . | fromYaml }}
{{- if .serviceMonitor.enabled }}
{{- $labels := merge (dict) .labels (.serviceMonitor.labels | default dict) }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
{{ include "matas.metadata" (dict "name" .name "labels" $labels) }}
spec:
  # Both Services match, but only the headless one has this port, so each pod is scraped once.
  selector:
    matchLabels: {{- toYaml .selector | nindent 6 }}
  endpoints:
    - {port: metrics, path: /metrics, interval: {{ .serviceMonitor.interval }}}
{{- end }}
{{- end }}
