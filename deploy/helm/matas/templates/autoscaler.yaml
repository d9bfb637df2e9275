{{- range include "matas.workloads" . | fromYaml }}
{{- if .autoscaling.enabled }}
{{- if gt (int .autoscaling.minReplicas) (int .autoscaling.maxReplicas) }}
  {{- fail (print "autoscaling.minReplicas exceeds autoscaling.maxReplicas for " .name) }}
{{- end }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
{{ include "matas.metadata" . }}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: {{ .name }}}
  minReplicas: {{ .autoscaling.minReplicas }}
  maxReplicas: {{ .autoscaling.maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: AverageValue, averageValue: {{ quote .autoscaling.targetCpu }}}
  behavior:
    scaleDown:
      # A client must not lose all the pods that it knows between two DNS lookups.
      policies: [{type: Percent, value: 25, periodSeconds: 60}]
{{- end }}
{{- end }}
