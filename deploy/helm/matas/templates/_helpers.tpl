{{- define "matas.name" -}}
{{- $name := contains "matas" .Release.Name | ternary .Release.Name (print .Release.Name "-matas") -}}
{{- /* 47 leaves room for "-engine-headless" in a DNS label. */ -}}
{{- .Values.fullnameOverride | default $name | trunc 47 | trimSuffix "-" -}}
{{- end -}}

{{/*
A YAML map from component (server, or rules and engine) to its values, with the overrides applied
and with `name`, `services`, `selector` and `labels` added.
*/}}
{{- define "matas.workloads" -}}
{{- $name := include "matas.name" . -}}
{{- $workloads := dict -}}
{{- range .Values.split.enabled | ternary (list "rules" "engine") (list "server") -}}
  {{- $selector := dict
        "app.kubernetes.io/name" "matas"
        "app.kubernetes.io/instance" $.Release.Name
        "app.kubernetes.io/component" . -}}
  {{- $labels := merge (dict
        "app.kubernetes.io/managed-by" $.Release.Service
        "helm.sh/chart" (print $.Chart.Name "-" $.Chart.Version | replace "+" "_")) $selector -}}
  {{- $own := dict
        "name" (eq . "server" | ternary $name (print $name "-" .))
        "services" (eq . "server" | ternary "rules,engine" .)
        "selector" $selector
        "labels" $labels -}}
  {{- $overrides := get $.Values.split . | default dict -}}
  {{- $_ := set $workloads . (mergeOverwrite (deepCopy $.Values) (deepCopy $overrides) $own) -}}
{{- end -}}
{{- include "matas.dropNulls" $workloads -}}
{{- toYaml $workloads -}}
{{- end -}}

{{/* Removes a map's null entries, at every depth. Helm removes only those that hide a default. */}}
{{- define "matas.dropNulls" -}}
{{- range $key, $value := . -}}
  {{- if kindIs "invalid" $value -}}
    {{- $_ := unset $ $key -}}
  {{- else if kindIs "map" $value -}}
    {{- include "matas.dropNulls" $value -}}
  {{- end -}}
{{- end -}}
{{- end -}}

{{/* The pods' affinity, as YAML: the given one, and topologySpread.optionalKeys. Takes a workload. */}}
{{- define "matas.affinity" -}}
{{- $affinity := deepCopy (.affinity | default dict) -}}
{{- $terms := list -}}
{{- range .topologySpread.optionalKeys -}}
  {{- $term := dict
        "topologyKey" .
        "labelSelector" (dict "matchLabels" $.selector)
        "matchLabelKeys" (list "pod-template-hash") -}}
  {{- $terms = append $terms (dict "weight" 100 "podAffinityTerm" $term) -}}
{{- end -}}
{{- with $terms -}}
  {{- $apart := dict "preferredDuringSchedulingIgnoredDuringExecution" . -}}
  {{- $affinity = merge $affinity (dict "podAntiAffinity" $apart) -}}
{{- end -}}
{{- toYaml $affinity -}}
{{- end -}}

{{/* Takes a workload. */}}
{{- define "matas.metadata" -}}
metadata:
  name: {{ .name }}
  labels: {{- toYaml .labels | nindent 4 }}
{{- end -}}

{{/* The server's arguments, as a YAML list. Takes a workload. */}}
{{- define "matas.arguments" -}}
{{- if and .tls.clientCaSecretName (not .tls.secretName) -}}
  {{- fail "tls.clientCaSecretName needs tls.secretName" -}}
{{- end -}}
{{- $own := dict
      "listen" "[::]:50051"
      "probe_listen" "[::]:50052"
      "metrics_listen" "[::]:9090"
      "http_listen" ((.http).enabled | default false | ternary "[::]:8080" "")
      "services" .services
      "drain_delay" (printf "%ds" (int .shutdown.drainSeconds))
      "shutdown_grace" (printf "%ds" (int .shutdown.graceSeconds))
      "tls_cert_file" (empty .tls.secretName | ternary "" "/tls/server/tls.crt")
      "tls_key_file" (empty .tls.secretName | ternary "" "/tls/server/tls.key")
      "tls_client_ca_file" (empty .tls.clientCaSecretName | ternary "" "/tls/clients/ca.crt") -}}
{{- range $flag, $value := $own -}}
{{- if $value }}
- {{ printf "--%s=%s" $flag $value | quote }}
{{- end -}}
{{- end -}}
{{- range $flag, $value := .flags -}}
{{- if hasKey $own $flag -}}
  {{- fail (printf "flags.%s: the chart sets this flag; see its http, tls, shutdown and split values" $flag) -}}
{{- end -}}
{{- /* toJson, since a large number would otherwise be written as 1e+06. */}}
- {{ printf "--%s=%s" $flag (kindIs "string" $value | ternary $value (toJson $value)) | quote }}
{{- end -}}
{{- end -}}
