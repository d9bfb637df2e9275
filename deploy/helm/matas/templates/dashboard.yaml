{{- if (.Values.dashboard).enabled }}
{{- $labels := dict "app.kubernetes.io/name" "matas" "app.kubernetes.io/instance" .Release.Name }}
{{- $labels = merge $labels (.Values.dashboard.labels | default dict) }}
apiVersion: v1
kind: ConfigMap
{{ include "matas.metadata" (dict "name" (print (include "matas.name" .) "-dashboard") "labels" $labels) }}
data:
  matas.json: {{ .Files.Get "files/dashboard.json" | quote }}
{{- end }}
