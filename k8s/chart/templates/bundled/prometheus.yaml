{{- if .Values.prometheus.bundled }}
{{- $files := dict }}
{{- range list "prometheus.yml" "alerts.yml" }}{{ $_ := set $files . (include "yendor.prometheusFile" (list $ .)) }}{{ end }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "yendor.metadata" (list $ "prometheus") | nindent 2 }}
data:
  {{- toYaml $files | nindent 2 }}
---
{{ include "yendor.part" (list $ "prometheus" 65534 "http" 9090 $files) }}
          args:
            - --config.file=/etc/yendor/prometheus.yml
            - --storage.tsdb.path=/prometheus
            - --storage.tsdb.retention.size=4GB
          readinessProbe:
            httpGet: { path: /-/ready, port: http }
            periodSeconds: 5
          volumeMounts:
            - { name: data, mountPath: /prometheus }
            - { name: prometheus, mountPath: /etc/yendor, readOnly: true }
      volumes:
        - { name: prometheus, configMap: { name: prometheus } }
{{- end }}
