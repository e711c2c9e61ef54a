apiVersion: v1
kind: Pod
metadata:
  {{- include "yendor.metadata" (list $ "yendor-test" (dict "app.kubernetes.io/name" "yendor-test") .Values.common.podLabels) | nindent 2 }}
  annotations: {{ merge (dict "helm.sh/hook" "test" "helm.sh/hook-delete-policy" "before-hook-creation") .Values.common.podAnnotations | toJson }}
spec:
  {{- include "yendor.pod" (list $ .Values.common 0) | nindent 2 }}
  restartPolicy: Never
  containers:
    - name: smoke
      {{- include "yendor.container" $ | nindent 6 }}
      args: [smoke, "--server=http://gateway:8080", --keys-file=/etc/yendor/keys]
      {{- if .Values.test.key.name }}
      env:
        - name: YENDOR_API_KEY
          valueFrom: {{ include "yendor.fromSecret" .Values.test.key }}
      {{- end }}
      resources: { requests: { cpu: 50m, memory: 128Mi }, limits: { memory: 256Mi } }
      volumeMounts:
        - { name: tmp, mountPath: /tmp }
        - { name: keys, mountPath: /etc/yendor, readOnly: true }
  volumes:
    - { name: tmp, emptyDir: {} }
    - name: keys
      secret:
        secretName: {{ .Values.secrets.keys.name | quote }}
        items: [{ key: {{ .Values.secrets.keys.key | quote }}, path: keys }]
