{{/* A selector of the pods with these names. */}}
{{- define "yendor.named" -}}
{ matchExpressions: [{ key: app.kubernetes.io/name, operator: In, values: {{ toJson . }} }] }
{{- end }}

{{/* The head of a policy. Takes (list $ NAME PODS TYPE...). */}}
{{- define "yendor.policy" }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "yendor.metadata" (slice . 0 2) | nindent 2 }}
spec:
  podSelector: {{ include "yendor.named" (index . 2) }}
  policyTypes: {{ slice . 3 | toJson }}
{{- end }}

{{/* A rule between pods of this namespace. Takes (list "to"|"from" PODS PORT). */}}
{{- define "yendor.rule" -}}
{ {{ first . }}: [{ podSelector: {{ include "yendor.named" (index . 1) }} }], ports: [{ port: {{ last . }} }] }
{{- end }}

{{/* A rule that leads out of the namespace. Takes (list PEERS PORTS). */}}
{{- define "yendor.out" -}}
{{- $rule := dict "ports" list }}
{{- range last . | toStrings | uniq }}{{ $_ := set $rule "ports" (append $rule.ports (dict "port" (int .))) }}{{ end }}
{{- with first . }}{{ $_ := set $rule "to" . }}{{ end }}
{{- toJson $rule }}
{{- end }}

{{/* The port of an http or https URL. */}}
{{- define "yendor.port" -}}
{{ regexFind ":[0-9]+$" (urlParse .).host | trimPrefix ":" | default (ternary 443 80 (hasPrefix "https" .)) }}
{{- end }}
