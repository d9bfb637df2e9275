{{- range include "matas.workloads" . | fromYaml }}
{{- $selector := .selector }}
{{- $secrets := dict }}
{{- with .tls.secretName }}{{ $_ := set $secrets "server" . }}{{ end }}
{{- with .tls.clientCaSecretName }}{{ $_ := set $secrets "clients" . }}{{ end }}
---
apiVersion: apps/v1
kind: Deployment
{{ include "matas.metadata" . }}
spec:
  {{- if not .autoscaling.enabled }}
  replicas: {{ int .replicaCount }}
  {{- else }}
  {{- /* Kubernetes resets a count that an upgrade leaves out to 1, so the live one is repeated. */}}
  {{- with lookup "apps/v1" "Deployment" $.Release.Namespace .name | dig "spec" "replicas" 0 }}
  replicas: {{ . }}
  {{- end }}
  {{- end }}
  minReadySeconds: {{ .rollout.minReadySeconds }}
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: {{ .rollout.maxSurge }}
  selector:
    matchLabels: {{- toYaml .selector | nindent 6 }}
  template:
    metadata:
      labels: {{- merge (dict) .selector (.podLabels | default dict) | toYaml | nindent 8 }}
      {{- with .podAnnotations }}
      annotations: {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      {{- /* The server may take 3 s to exit after its grace. */}}
      terminationGracePeriodSeconds: {{ add .shutdown.preStopSeconds .shutdown.drainSeconds .shutdown.graceSeconds 5 }}
      securityContext: {{- toYaml .podSecurityContext | nindent 8 }}
      {{- range $key, $value := pick . "imagePullSecrets" "priorityClassName" "nodeSelector" "tolerations" }}
      {{- if $value }}
      {{ $key }}: {{- toYaml $value | nindent 8 }}
      {{- end }}
      {{- end }}
      affinity: {{- include "matas.affinity" . | nindent 8 }}
      {{- $spread := .topologySpread }}
      {{- with $spread.keys }}
      topologySpreadConstraints:
        {{- range . }}
        - topologyKey: {{ quote . }}
          maxSkew: 1
          whenUnsatisfiable: {{ $spread.whenUnsatisfiable }}
          labelSelector:
            matchLabels: {{- toYaml $selector | nindent 14 }}
          # Pods that a rollout is about to remove do not count.
          matchLabelKeys: [pod-template-hash]
        {{- end }}
      {{- end }}
      containers:
        - name: matas
          image: "{{ .image.repository }}{{ with .image.digest }}@{{ . }}{{ else }}:{{ .image.tag }}{{ end }}"
          imagePullPolicy: {{ .image.pullPolicy }}
          args: {{- include "matas.arguments" . | trim | nindent 12 }}
          {{- with .env }}
          env: {{- toYaml . | nindent 12 }}
          {{- end }}
          ports:
            - {name: grpc, containerPort: 50051}
            {{- if (.http).enabled }}
            - {name: http, containerPort: 8080}
            {{- end }}
            - {name: probes, containerPort: 50052}
            - {name: metrics, containerPort: 9090}
          # The kubelet speaks no TLS, so the probes have a plaintext port that serves only health.
          startupProbe:
            grpc: {port: 50052}
            periodSeconds: 1
            timeoutSeconds: 5
            failureThreshold: 60
          readinessProbe:
            grpc: {port: 50052}
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            grpc: {port: 50052}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          {{- with .shutdown.preStopSeconds }}
          lifecycle:
            preStop:
              sleep: {seconds: {{ int . }}}
          {{- end }}
          {{- with .resources }}
          resources: {{- toYaml . | nindent 12 }}
          {{- end }}
          securityContext: {{- toYaml .securityContext | nindent 12 }}
          terminationMessagePolicy: FallbackToLogsOnError
      {{- with $secrets }}
          volumeMounts:
            {{- range $use, $_ := . }}
            - {name: tls-{{ $use }}, mountPath: /tls/{{ $use }}, readOnly: true}
            {{- end }}
      volumes:
        {{- range $use, $secret := . }}
        - name: tls-{{ $use }}
          secret:
            secretName: {{ quote $secret }}
            {{- if eq $use "clients" }}
            # The Secret may hold the authority's key too.
            items: [{key: ca.crt, path: ca.crt}]
            {{- end }}
        {{- end }}
      {{- end }}
{{- end }}
