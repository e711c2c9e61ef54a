{{- with .Values.ingress }}
{{- if .enabled }}
{{- $annotations := dict }}
{{- if eq .className "nginx" }}
{{- /* Streams, WebSockets, uploads and downloads must pass unbuffered. The gateway has limits of its own, and names them. */}}
{{- range $key, $value := dict "buffering" "off" "request-buffering" "off" "read-timeout" "3600" "send-timeout" "3600" "body-size" "0" }}
{{- $_ := set $annotations (print "nginx.ingress.kubernetes.io/proxy-" $key) $value }}
{{- end }}
{{- end }}
{{- $host := include "yendor.publicHost" $ | quote }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "yendor.metadata" (list $ "gateway") | nindent 2 }}
  {{- with mergeOverwrite $annotations .annotations }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  {{- with .className }}
  ingressClassName: {{ . | quote }}
  {{- end }}
  {{- with .tlsSecret }}
  tls: [{ hosts: [{{ $host }}], secretName: {{ . | quote }} }]
  {{- end }}
  rules:
    - host: {{ $host }}
      http:
        paths:
          - path: {{ include "yendor.publicPath" $ | quote }}
            pathType: Prefix
            backend:
              service: { name: gateway, port: { name: http } }
{{- end }}
{{- end }}
