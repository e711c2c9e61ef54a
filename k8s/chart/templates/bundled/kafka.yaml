{{- if .Values.kafka.bundled }}
{{ include "yendor.part" (list $ "kafka" 1000 "kafka" 9092) }}
          env:
            {{- include "yendor.envFile" (.Files.Get "files/kafka-node.env") | indent 12 }}
          readinessProbe:
            tcpSocket: { port: kafka }
            periodSeconds: 5
          volumeMounts:
            - { name: data, mountPath: /var/lib/kafka/data }
{{- end }}
