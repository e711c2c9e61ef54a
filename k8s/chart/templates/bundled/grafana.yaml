{{- if .Values.grafana.bundled }}
{{- range $name, $files := dict "datasources" "grafana/datasource.yml" "providers" "grafana/provider.yml" "dashboards" "dashboards/*.json" }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "yendor.metadata" (list $ (print "grafana-" $name)) | nindent 2 }}
data:
  {{- ($.Files.Glob (print "files/" $files)).AsConfig | nindent 2 }}
---
{{- end }}
{{ include "yendor.part" (list $ "grafana" 472 "http" 3000 (.Files.Glob "files/grafana/*.yml").AsConfig) }}
          env:
            {{- include "yendor.envFile" (.Files.Get "files/grafana/grafana.env") | indent 12 }}
            - name: GF_SECURITY_ADMIN_PASSWORD
              valueFrom: {{ include "yendor.fromSecret" .Values.grafana.password }}
          readinessProbe:
            httpGet: { path: /api/health, port: http }
            periodSeconds: 5
          volumeMounts:
            - { name: data, mountPath: /var/lib/grafana }
            - { name: grafana-datasources, mountPath: /etc/grafana/provisioning/datasources, readOnly: true }
            - { name: grafana-providers, mountPath: /etc/grafana/provisioning/dashboards, readOnly: true }
            - { name: grafana-dashboards, mountPath: /etc/yendor/dashboards, readOnly: true }
      volumes:
        - { name: grafana-datasources, configMap: { name: grafana-datasources } }
        - { name: grafana-providers, configMap: { name: grafana-providers } }
        - { name: grafana-dashboards, configMap: { name: grafana-dashboards } }
{{- end }}
