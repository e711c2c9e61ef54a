{{- with .Values.httpRoute }}
{{- if .enabled }}
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  {{- include "yendor.metadata" (list $ "gateway") | nindent 2 }}
  {{- with .annotations }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  parentRefs: {{ toJson .parentRefs }}
  hostnames: [{{ include "yendor.publicHost" $ | quote }}]
  rules:
    - matches: [{ path: { type: PathPrefix, value: {{ include "yendor.publicPath" $ | quote }} } }]
      backendRefs: [{ name: gateway, port: 8080 }]
      # These time a whole reply, and streams, WebSockets and downloads have no end. Zero turns them off; Yendor's
      # gateway has time-outs of its own.
      timeouts: { request: 0s, backendRequest: 0s }
{{- end }}
{{- end }}
