{{- range include "matas.workloads" . | fromYaml }}
{{- $grpc := empty .tls.secretName | ternary "grpc" "tls" }}
{{- $http := empty .tls.secretName | ternary "http" "https" }}
{{- if and (.http).enabled (eq (int (.http).port) (int .service.port)) }}
  {{- fail "http.port must differ from service.port" }}
{{- end }}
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
    {{- if (.http).enabled }}
    - {name: http, port: {{ .http.port }}, targetPort: http, appProtocol: {{ $http }}}
    {{- end }}
---
apiVersion: v1
kind: Service
{{ include "matas.metadata" (dict "name" (print .name "-headless") "labels" .labels) }}
spec:
  clusterIP: None
  selector: {{- toYaml .selector | nindent 4 }}
  ports:
    - {name: grpc, port: 50051, targetPort: grpc, appProtocol: {{ $grpc }}}
    {{- if (.http).enabled }}
    - {name: http, port: 8080, targetPort: http, appProtocol: {{ $http }}}
    {{- end }}
    - {name: metrics, port: 9090, targetPort: metrics}
{{- end }}
