{{- with .Values.monitoring }}
{{- if .operator }}
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  {{- include "yendor.metadata" (list $ "yendor" .labels) | nindent 2 }}
spec:
  selector:
    matchLabels: { app.kubernetes.io/part-of: yendor }
  podMetricsEndpoints:
    - port: management
      path: /q/metrics
      interval: 15s
      # Every query selects by these two labels, and by the namespace, which the operator adds.
      relabelings:
        - { action: replace, targetLabel: job, replacement: yendor }
        - { action: replace, targetLabel: service, sourceLabels: [__meta_kubernetes_pod_label_app_kubernetes_io_name] }
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "yendor.metadata" (list $ "yendor" .labels) | nindent 2 }}
spec:
  {{- include "yendor.prometheusFile" (list $ "alerts.yml") | nindent 2 }}
{{- if .dashboards }}
{{- range $path, $_ := $.Files.Glob "files/dashboards/*.json" }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "yendor.metadata" (list $ (print "yendor-dashboard-" (base $path | trimSuffix ".json")) $.Values.monitoring.dashboardLabels) | nindent 2 }}
  {{- with $.Values.monitoring.dashboardAnnotations }}
  annotations: {{ toJson . }}
  {{- end }}
data:
  {{- /* Grafana's sidecar puts everyone's files in one folder. */}}
  yendor-{{ base $path }}: {{ $.Files.Get $path | toJson }}
{{- end }}
{{- end }}
{{- end }}
{{- end }}
