{{- /* What the schema cannot say: values that other values call for. All that are wrong are named at once. */}}
{{- $faults := list }}
{{- with .Values }}
{{- range $part := list (list "kafka" "servers" "kafka.example.org:9092") (list "postgres" "url" "jdbc:postgresql://postgres.example.org:5432/yendor") (list "s3" "endpoint" "https://s3.example.org") }}
{{- $values := get $.Values (first $part) }}{{ $address := get $values (index $part 1) }}
{{- if and (not $values.bundled) (not $address) }}
{{- $faults = append $faults (printf "%[1]s.%[2]s is missing. With %[1]s.bundled=false, give it, such as %[3]s" (first $part) (index $part 1) (last $part)) }}
{{- else if and $values.bundled $address }}
{{- $faults = append $faults (printf "%[1]s.%[2]s would be ignored. Set %[1]s.bundled=false to use it" (first $part) (index $part 1)) }}
{{- end }}
{{- end }}
{{- if and .kafka.bundled (gt (int .kafka.replicas) 1) }}
{{- $faults = append $faults "kafka.replicas must be 1 with the bundled Kafka, which is one broker" }}
{{- end }}
{{- if and .s3.bundled .s3.ambientCredentials }}
{{- $faults = append $faults "s3.ambientCredentials needs an outside store. Set s3.bundled=false" }}
{{- end }}
{{- if and .grafana.bundled (not .prometheus.bundled) }}
{{- $faults = append $faults "grafana.bundled needs prometheus.bundled, which is what it shows" }}
{{- end }}
{{- if and (or .monitoring.operator .prometheus.bundled) (not .monitoring.grafanaUrl) }}
{{- $faults = append $faults "monitoring.grafanaUrl is missing. The alerts link to their runbook there, such as https://grafana.example.org" }}
{{- end }}
{{- if and (eq .workers.autoscaler "keda") (not .prometheus.bundled) (not .workers.keda.prometheusAddress) }}
{{- $faults = append $faults "workers.keda.prometheusAddress is missing. Give the Prometheus that scrapes Yendor, such as http://prometheus-operated.monitoring:9090" }}
{{- end }}
{{- if gt (int .workers.min) (int .workers.max) }}
{{- $faults = append $faults "workers.min is more than workers.max" }}
{{- end }}
{{- if and (or .ingress.enabled .httpRoute.enabled) (not .publicUrl) }}
{{- $faults = append $faults "publicUrl is missing. An Ingress or HTTPRoute takes its host from it, such as https://yendor.example.org" }}
{{- end }}
{{- if and .httpRoute.enabled (not .httpRoute.parentRefs) }}
{{- $faults = append $faults "httpRoute.parentRefs is missing. Name the cluster's Gateway, such as [{name: public, namespace: gateway-system}]" }}
{{- end }}
{{- if and .test.key.name (not .test.key.key) }}
{{- $faults = append $faults "test.key.key is missing. Name the entry of that Secret which holds the key" }}
{{- end }}
{{- end }}
{{- with $faults }}
{{- fail (printf "\n\n- %s.\n" (join ".\n- " .)) }}
{{- end }}
