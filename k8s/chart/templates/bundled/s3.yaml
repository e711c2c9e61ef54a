{{- if .Values.s3.bundled }}
{{ include "yendor.part" (list $ "s3" 1000 "s3" 8333) }}
          command: [/usr/bin/weed]
          # Only the S3 port asks for credentials, so the others stay on the pod's loopback. Its gRPC twin, 18333,
          # cannot, and the NetworkPolicy closes it.
          args:
            - server
            - -dir=/data
            - -ip=127.0.0.1
            - -ip.bind=127.0.0.1
            - -master.telemetry=false
            - -master.volumePreallocate=false
            - -master.volumeSizeLimitMB=1024
            - -volume.max=0
            - -s3
            - -s3.ip.bind=0.0.0.0
            - -s3.port=8333
            - -s3.port.iceberg=0
          env:
            - name: AWS_ACCESS_KEY_ID
              valueFrom: {{ include "yendor.fromSecret" .Values.s3.accessKey }}
            - name: AWS_SECRET_ACCESS_KEY
              valueFrom: {{ include "yendor.fromSecret" .Values.s3.secretKey }}
          readinessProbe:
            httpGet: { path: /healthz, port: s3 }
            periodSeconds: 5
          volumeMounts:
            - { name: data, mountPath: /data }
{{- end }}
