{{- range include "matas.workloads" . | fromYaml }}
{{- if (.alerts).enabled }}
{{- if not .serviceMonitor.enabled }}
  {{- fail "alerts.enabled needs serviceMonitor.enabled" }}
{{- end }}
{{- $labels := merge (dict) .labels (.alerts.labels | default dict) }}
{{- /* The Prometheus Operator names a job after its Service. */}}
{{- $pods := printf `namespace="%s", job="%s-headless"` $.Release.Namespace .name }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
{{ include "matas.metadata" (dict "name" .name "labels" $labels) }}
spec:
  groups:
    - name: {{ .name }}
      rules: {{- $.Files.Get "files/alerts.yaml" | replace "PODS" $pods | fromYamlArray | toYaml | nindent 8 }}
{{- end }}
{{- end }}
