{{/*
A service's variables, as a map from each name to its value or its source. Takes (list $ NAME). They are written into the
pod itself, so a changed value restarts the pods that read it, and no others.
*/}}
{{- define "yendor.settings" -}}
{{- $name := last . }}
{{- with (first .).Values }}
YENDOR_SECURITY_SECRET: {{ include "yendor.fromSecret" .secrets.shared }}
YENDOR_KAFKA_SERVERS: {{ ternary "kafka:9092" .kafka.servers .kafka.bundled | quote }}
YENDOR_KAFKA_PREFIX: {{ .kafka.prefix | quote }}
YENDOR_KAFKA_REPLICAS: {{ .kafka.replicas }}
{{- if .logJson }}
YENDOR_LOG_JSON: true
{{- end }}
{{- with .tracingEndpoint }}
YENDOR_TRACING_ENDPOINT: {{ . | quote }}
{{- end }}

{{- if eq $name "gateway" }}
YENDOR_SECURITY_KEYS_FILE: /etc/yendor/keys
{{- with .publicUrl }}
YENDOR_PUBLIC_URL: {{ . | quote }}
{{- end }}
YENDOR_REPLICAS_GATEWAY: gateway-replicas:8080
{{- range list "adventure" "rogue" "intcode" "render" "contest" }}
YENDOR_SERVICES_{{ upper . }}: http://{{ . }}-service:8080
YENDOR_REPLICAS_{{ upper . }}: {{ . }}-service-replicas:8080
{{- end }}
{{- end }}

{{- if hasSuffix "-service" $name }}
YENDOR_DATABASE_URL: {{ ternary "jdbc:postgresql://postgres:5432/yendor" .postgres.url .postgres.bundled | quote }}
YENDOR_DATABASE_USER: {{ .postgres.user | quote }}
YENDOR_DATABASE_PASSWORD: {{ include "yendor.fromSecret" .postgres.password }}
{{- end }}

{{- if eq $name "contest-service" }}
{{- range list "adventure" "rogue" "render" }}
YENDOR_SERVICES_{{ upper . }}: http://{{ . }}-service:8080
{{- end }}
{{- end }}

{{- if hasPrefix "render-" $name }}
YENDOR_S3_ENDPOINT: {{ ternary "http://s3:8333" .s3.endpoint .s3.bundled | quote }}
YENDOR_S3_REGION: {{ .s3.region | quote }}
YENDOR_S3_BUCKET: {{ .s3.bucket | quote }}
YENDOR_S3_PATH_STYLE: {{ .s3.pathStyle }}
{{- if .s3.ambientCredentials }}
YENDOR_S3_AMBIENT_CREDENTIALS: true
AWS_REGION: {{ .s3.region | quote }}
{{- else }}
YENDOR_S3_ACCESS_KEY: {{ include "yendor.fromSecret" .s3.accessKey }}
YENDOR_S3_SECRET_KEY: {{ include "yendor.fromSecret" .s3.secretKey }}
{{- end }}
{{- end }}

{{- if eq $name "render-service" }}
YENDOR_RENDER_ROLE: coordinator
{{- $workers := ternary (index .services "render-worker").replicas .workers.max (eq .workers.autoscaler "none") }}
YENDOR_KAFKA_RENDER_PARTITIONS: {{ max 16 (mul 2 $workers .workers.threads) }}
{{- with .webhooks.hosts }}
YENDOR_WEBHOOKS_HOSTS: {{ join "," . | quote }}
{{- end }}
{{- end }}

{{- if eq $name "render-worker" }}
YENDOR_RENDER_ROLE: worker
YENDOR_RENDER_WORKER_THREADS: {{ .workers.threads }}
{{- end }}
{{- end }}
{{- end }}
