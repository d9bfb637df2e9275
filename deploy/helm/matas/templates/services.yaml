{{- range include "matas.workloads" . | fromYaml }}
{{- $grpc := empty .tls.secretName | ternary "grpc" "tls" }}
---
apiVersion: v1
kind: Service
{{ include "matas.metadata" . }}
  {{- with .service.annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  selector: {{- toYaml .selector | nindent 4 }}
  ports:
    - {name: grpc, port: {{ .service.port }}, targetPort: grpc, appProtocol: {{ $grpc }}}
---
apiVersion: v1
kind: Service
{{ include "matas.metadata" (dict "name" (print .name "-headless") "labels" .labels) }}
spec:
  clusterIP: None
  selector: {{- toYaml .selector | nindent 4 }}
  ports:
    - {name: grpc, port: 50051, targetPort: grpc, appProtocol: {{ $grpc }}}
    - {name: metrics, port: 9090, targetPort: metrics}
{{- end }}
