{{/*
A bundled part: its Service, and its StatefulSet as far as the middle of its one container. Takes
(list $ NAME USER PORT-NAME PORT), and then any text whose change must restart it.
*/}}
{{- define "yendor.part" -}}
{{- $root := first . }}{{ $name := index . 1 }}{{ $own := get $root.Values $name }}
{{- $selector := dict "app.kubernetes.io/name" $name -}}
apiVersion: v1
kind: Service
metadata:
  {{- include "yendor.metadata" (list $root $name) | nindent 2 }}
spec:
  selector: {{ toJson $selector }}
  ports: [{ name: {{ index . 3 }}, port: {{ index . 4 }}, targetPort: {{ index . 3 }} }]
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "yendor.metadata" (list $root $name $selector) | nindent 2 }}
spec:
  serviceName: {{ $name }}
  selector:
    matchLabels: {{ toJson $selector }}
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: {{ $own.storage | quote }} } }
        {{- with $own.storageClass }}
        storageClassName: {{ . | quote }}
        {{- end }}
  template:
    metadata:
      labels: {{ toJson $selector }}
      {{- $annotations := deepCopy ($own.podAnnotations | default dict) }}
      {{- with slice . 5 }}{{ $_ := set $annotations "checksum/files" (toJson . | sha256sum) }}{{ end }}
      {{- with $annotations }}
      annotations: {{ toJson . }}
      {{- end }}
    spec:
      {{- include "yendor.pod" (list $root $own (index . 2)) | nindent 6 }}
      containers:
        - name: {{ $name }}
          {{- /* Empty, so that a takeover drops the ConfigMaps that release 0.1.0 named here. */}}
          envFrom: []
          image: {{ $own.image | quote }}
          ports: [{ name: {{ index . 3 }}, containerPort: {{ index . 4 }} }]
          resources: {{ toJson $own.resources }}
          securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
{{- end }}
