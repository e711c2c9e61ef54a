{{- with .Values.workers }}
{{- if eq .autoscaler "cpu" }}
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "yendor.metadata" (list $ "render-worker") | nindent 2 }}
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: render-worker }
  minReplicas: {{ .min }}
  maxReplicas: {{ .max }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: {{ .cpuPercent }} }
{{- else if eq .autoscaler "keda" }}
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  {{- include "yendor.metadata" (list $ "render-worker") | nindent 2 }}
spec:
  scaleTargetRef: { name: render-worker }
  minReplicaCount: {{ .min }}
  maxReplicaCount: {{ .max }}
  # While Prometheus is away, a busy farm keeps its size. This needs KEDA 2.17.
  fallback: { failureThreshold: 4, replicas: {{ min .max (max .min 2) }}, behavior: currentReplicasIfHigher }
  triggers:
    - type: prometheus
      metadata:
        serverAddress: {{ .keda.prometheusAddress | default (printf "http://prometheus.%s.svc:9090" $.Release.Namespace) | quote }}
        # One worker for each minute of processor time that is waiting. Every coordinator reports the whole farm.
        # Kafka's lag would not do: at most two chunks for each partition are ever there, however much is waiting.
        query: max(yendor_render_pending_seconds{job="yendor", namespace={{ $.Release.Namespace | quote }}})
        threshold: "60"
        ignoreNullValues: "false"
        {{- with .keda.authModes }}
        authModes: {{ . | quote }}
        {{- end }}
      {{- with .keda.authentication }}
      authenticationRef: { name: {{ . | quote }} }
      {{- end }}
{{- end }}
{{- end }}
