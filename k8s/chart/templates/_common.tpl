{{/*
Objects have plain names, and a workload's selector is its name alone, so a namespace holds one release. Kubernetes
cannot change a selector, and these are the ones that release 0.1.0 installed.
*/}}

{{/* An object's name and labels. Takes (list $ NAME), and then any more labels. */}}
{{- define "yendor.metadata" -}}
{{- $root := first . -}}
name: {{ index . 1 }}
namespace: {{ $root.Release.Namespace | quote }}
labels:
  {{- $labels := dict "app.kubernetes.io/instance" $root.Release.Name "app.kubernetes.io/managed-by" $root.Release.Service }}
  {{- $_ := set $labels "helm.sh/chart" (printf "%s-%s" $root.Chart.Name $root.Chart.Version | replace "+" "_") }}
  {{- range slice . 2 }}{{ $labels = merge $labels . }}{{ end }}
  {{- toYaml $labels | nindent 2 }}
{{- end }}

{{- define "yendor.image" -}}
{{- with .Values.image -}}
{{ list .registry .repository | compact | join "/" }}{{ if .digest }}@{{ .digest }}{{ else }}:{{ .tag | default $.Chart.AppVersion }}{{ end }}
{{- end }}
{{- end }}

{{/* A variable's source. Takes { name, key }. */}}
{{- define "yendor.fromSecret" -}}
{ secretKeyRef: { name: {{ .name | quote }}, key: {{ .key | quote }} } }
{{- end }}

{{/* What every pod's spec has, at the restricted level. Takes (list $ VALUES USER), where the user is 0 for the image's own. */}}
{{- define "yendor.pod" -}}
{{- $root := first . }}{{ $own := index . 1 }}{{ $user := index . 2 -}}
serviceAccountName: {{ $own.serviceAccountName | default $root.Values.serviceAccount.name | quote }}
automountServiceAccountToken: {{ $own.callsKubernetes | default false }}
{{- /* A Service named kafka would otherwise set KAFKA_PORT, which the Kafka client takes for a setting. */}}
enableServiceLinks: false
{{- $security := dict "runAsNonRoot" true "seccompProfile" (dict "type" "RuntimeDefault") }}
{{- if $user }}
{{- $security = merge $security (dict "runAsUser" $user "runAsGroup" $user "fsGroup" $user "fsGroupChangePolicy" "OnRootMismatch") }}
{{- end }}
securityContext: {{ mergeOverwrite $security ($own.podSecurityContext | default dict) | toJson }}
{{- with $root.Values.imagePullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ . | quote }}
  {{- end }}
{{- end }}
{{- range list "nodeSelector" "tolerations" "affinity" "priorityClassName" }}
{{- if get $own . }}
{{ . }}: {{ get $own . | toJson }}
{{- end }}
{{- end }}
{{- end }}

{{/* What every container of Yendor's image has. */}}
{{- define "yendor.container" -}}
image: {{ include "yendor.image" . | quote }}
imagePullPolicy: {{ .Values.image.pullPolicy }}
securityContext: { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: [ALL] } }
{{- end }}

{{/* A file of NAME=VALUE lines, as a container's variables. */}}
{{- define "yendor.envFile" -}}
{{- range regexFindAll "(?m)^[A-Z_]+=.*$" . -1 }}
{{- $parts := splitn "=" 2 . }}
- { name: {{ $parts._0 }}, value: {{ $parts._1 | quote }} }
{{- end }}
{{- end }}

{{/* A file of Prometheus's, for this namespace. Takes (list $ NAME). */}}
{{- define "yendor.prometheusFile" -}}
{{- $root := first . }}{{ $namespace := $root.Release.Namespace | quote -}}
{{ $root.Files.Get (print "files/prometheus/" (last .))
  | replace "namespace=\"yendor\"" (print "namespace=" $namespace)
  | replace "replacement: yendor" (print "replacement: " $namespace)
  | replace "http://localhost:3000" (trimSuffix "/" $root.Values.monitoring.grafanaUrl) }}
{{- if eq (last .) "alerts.yml" }}{{ include "yendor.storeRules" $root }}{{ end }}
{{- end }}

{{/* S3 does not tell how much room it has, so its two gauges are worked out from the size that the values give. */}}
{{- define "yendor.storeRules" -}}
{{- with .Values.s3.capacity | default (ternary .Values.s3.storage "" .Values.s3.bundled) }}
{{- $units := dict "M" 1e6 "G" 1e9 "T" 1e12 "Mi" 1048576 "Gi" 1073741824 "Ti" 1099511627776 }}
{{- $bytes := mulf (regexFind "^[0-9.]+" .) (get $units (regexFind "[A-Za-z]+$" .)) | int64 }}
{{- $stored := printf "max by (job, namespace) (yendor_render_stored_bytes{job=\"yendor\", namespace=%q})" $.Release.Namespace }}
      - record: yendor_store_total_bytes
        expr: {{ $bytes }} + 0 * {{ $stored }}
      - record: yendor_store_free_bytes
        expr: {{ $bytes }} - {{ $stored }}
{{- end }}
{{- end }}

{{- define "yendor.publicHost" -}}
{{ (urlParse .Values.publicUrl).hostname }}
{{- end }}

{{- define "yendor.publicPath" -}}
{{ (urlParse .Values.publicUrl).path | trimSuffix "/" | default "/" }}
{{- end }}
