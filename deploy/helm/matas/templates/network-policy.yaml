{{- range include "matas.workloads" . | fromYaml }}
{{- if .networkPolicy.enabled }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
{{ include "matas.metadata" . }}
spec:
  podSelector:
    matchLabels: {{- toYaml .selector | nindent 6 }}
  policyTypes: [Ingress, Egress]
  {{- with .networkPolicy.egress }}
  egress: {{- toYaml . | nindent 4 }}
  {{- end }}
  {{- $ports := dict "grpc" .networkPolicy.grpcFrom "metrics" .networkPolicy.metricsFrom }}
  {{- if (.http).enabled }}{{ $_ := set $ports "http" .networkPolicy.grpcFrom }}{{ end }}
  ingress:
    {{- range $port, $peers := $ports }}
    {{- /* A rule without peers would admit everyone. */}}
    {{- with $peers }}
    - ports: [{port: {{ $port }}}]
      from: {{- toYaml . | nindent 8 }}
    {{- end }}
    {{- end }}
{{- end }}
{{- end }}
