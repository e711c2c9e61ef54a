{{- if .Values.networkPolicies.enabled }}
{{- $to := .Values.networkPolicies.to }}
{{- $ours := keys .Values.services | sortAlpha }}
{{- $api := without $ours "gateway" "render-worker" }}
{{- $render := list "render-service" "render-worker" }}
{{- $all := append $ours "yendor-test" }}
{{- range list "kafka" "postgres" "s3" "prometheus" "grafana" }}
{{- if (get $.Values .).bundled }}{{ $all = append $all . }}{{ end }}
{{- end }}

{{- /* Nothing passes but name look-ups and what another policy allows. The namespace's other pods are left alone. */}}
{{- include "yendor.policy" (list $ "only-dns" $all "Ingress" "Egress") }}
  egress:
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]

{{- include "yendor.policy" (list $ "gateway" (list "gateway") "Ingress" "Egress") }}
  ingress:
    - {{ include "yendor.rule" (list "from" (list "gateway" "yendor-test") 8080) }}
    - ports: [{ port: 8080 }]
      {{- with .Values.networkPolicies.gatewayFrom }}
      from: {{ toJson . }}
      {{- end }}
  egress:
    - {{ include "yendor.rule" (list "to" (append $api "gateway") 8080) }}

{{- include "yendor.policy" (list $ "api" $api "Ingress") }}
  ingress:
    - {{ include "yendor.rule" (list "from" (list "gateway") 8080) }}

{{- include "yendor.policy" (list $ "test" (list "yendor-test") "Egress") }}
  egress:
    - {{ include "yendor.rule" (list "to" (list "gateway") 8080) }}

{{- /* The contest service deals and reads games at their own services. */}}
{{- include "yendor.policy" (list $ "to-games" (list "contest-service") "Egress") }}
  egress:
    - {{ include "yendor.rule" (list "to" $api 8080) }}

{{- include "yendor.policy" (list $ "from-contests" $api "Ingress") }}
  ingress:
    - {{ include "yendor.rule" (list "from" (list "contest-service") 8080) }}

{{- /* Brokers may name other ports than the first that is asked, so the usual ones are open too. */}}
{{- $kafkaPorts := untilStep 9092 9099 1 }}
{{- range regexFindAll ":[0-9]+(,|$)" .Values.kafka.servers -1 }}{{ $kafkaPorts = append $kafkaPorts (trimAll ":," .) }}{{ end }}
{{- $postgresPorts := list }}
{{- range regexReplaceAll "^[^/]*//([^/?]*).*" .Values.postgres.url "${1}" | splitList "," }}
{{- $postgresPorts = append $postgresPorts (regexFind ":[0-9]+$" . | trimPrefix ":" | default 5432) }}
{{- end }}
{{- /* A web identity is exchanged for credentials over HTTPS. */}}
{{- $s3Ports := list (include "yendor.port" .Values.s3.endpoint) }}
{{- if .Values.s3.ambientCredentials }}{{ $s3Ports = append $s3Ports 443 }}{{ end }}

{{- range $part := list (list "kafka" $ours 9092 $kafkaPorts) (list "postgres" $api 5432 $postgresPorts) (list "s3" $render 8333 $s3Ports) }}
{{- $name := first $part }}{{ $clients := index $part 1 }}{{ $port := index $part 2 }}
{{- include "yendor.policy" (list $ (print "to-" $name) $clients "Egress") }}
  egress:
{{- if (get $.Values $name).bundled }}
    - {{ include "yendor.rule" (list "to" (list $name) $port) }}
{{- include "yendor.policy" (list $ $name (list $name) "Ingress") }}
  ingress:
    - {{ include "yendor.rule" (list "from" $clients $port) }}
{{- else }}
    - {{ include "yendor.out" (list (get $to $name) (last $part)) }}
{{- end }}
{{- end }}

{{- if .Values.webhooks.hosts }}
{{- $ports := .Values.webhooks.ports }}
{{- range .Values.webhooks.hosts }}{{ with regexFind ":[0-9]+$" . }}{{ $ports = append $ports (trimPrefix ":" .) }}{{ end }}{{ end }}
{{- include "yendor.policy" (list $ "to-webhooks" (list "render-service") "Egress") }}
  egress:
    - {{ include "yendor.out" (list $to.webhooks $ports) }}
{{- end }}

{{- with .Values.tracingEndpoint }}
{{- include "yendor.policy" (list $ "to-tracing" $ours "Egress") }}
  egress:
    - {{ include "yendor.out" (list $to.tracing (list (include "yendor.port" .))) }}
{{- end }}

{{- with .Values.networkPolicies.extraEgress }}
{{- include "yendor.policy" (list $ "extra-egress" $ours "Egress") }}
  egress: {{ toJson . }}
{{- end }}

{{- if or .Values.prometheus.bundled .Values.monitoring.operator .Values.monitoring.namespace }}
{{- include "yendor.policy" (list $ "metrics" $ours "Ingress") }}
  ingress:
    {{- if .Values.prometheus.bundled }}
    - {{ include "yendor.rule" (list "from" (list "prometheus") 9000) }}
    {{- end }}
    {{- if .Values.monitoring.namespace }}
    - from: [{ namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: {{ .Values.monitoring.namespace | quote }} } } }]
      ports: [{ port: 9000 }]
    {{- else if .Values.monitoring.operator }}
    - from: [{ namespaceSelector: {}, podSelector: {{ include "yendor.named" (list "prometheus" "prometheus-agent") }} }]
      ports: [{ port: 9000 }]
    {{- end }}
{{- end }}

{{- if .Values.prometheus.bundled }}
{{- include "yendor.policy" (list $ "prometheus" (list "prometheus") "Ingress" "Egress") }}
  ingress:
    - {{ include "yendor.rule" (list "from" (list "grafana") 9090) }}
  egress:
    - {{ include "yendor.rule" (list "to" $ours 9000) }}
{{- if eq .Values.workers.autoscaler "keda" }}
{{- include "yendor.policy" (list $ "keda" (list "prometheus") "Ingress") }}
  ingress:
    - from: [{ namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: {{ .Values.workers.keda.namespace | quote }} } } }]
      ports: [{ port: 9090 }]
{{- end }}
{{- end }}

{{- if .Values.grafana.bundled }}
{{- include "yendor.policy" (list $ "grafana" (list "grafana") "Egress") }}
  egress:
    - {{ include "yendor.rule" (list "to" (list "prometheus") 9090) }}
{{- end }}
{{- end }}
