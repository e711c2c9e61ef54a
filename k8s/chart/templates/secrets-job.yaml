{{- /*
No Secret is rendered, so none changes on an upgrade or under "helm template", and none goes with "helm uninstall", which
leaves the volumes too. This Job fills in what is missing, and says which of the operator's own is not there.
*/}}
{{- if .Values.secrets.generate }}
{{- $places := list (list "random" .Values.secrets.shared) (list "keys-file" .Values.secrets.keys) }}
{{- $places = append $places (list (ternary "random" "given" .Values.postgres.bundled) .Values.postgres.password) }}
{{- if not .Values.s3.ambientCredentials }}
{{- $how := ternary "random" "given" .Values.s3.bundled }}
{{- $places = concat $places (list (list $how .Values.s3.accessKey) (list $how .Values.s3.secretKey)) }}
{{- end }}
{{- if .Values.grafana.bundled }}{{ $places = append $places (list "random" .Values.grafana.password) }}{{ end }}
{{- $read := list }}{{ $written := list }}
{{- range $places }}
{{- $read = append $read (last .).name }}
{{- if ne (first .) "given" }}{{ $written = append $written (last .).name }}{{ end }}
{{- end }}
{{- $hook := dict "helm.sh/hook" "pre-install,pre-upgrade" "helm.sh/hook-delete-policy" "before-hook-creation,hook-succeeded" }}
{{- $before := merge (dict "helm.sh/hook-weight" "-1") $hook | toJson }}
{{- $metadata := include "yendor.metadata" (list $ "yendor-secrets") }}
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- $metadata | nindent 2 }}
  annotations: {{ $before }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- $metadata | nindent 2 }}
  annotations: {{ $before }}
rules:
  - { apiGroups: [""], resources: [secrets], verbs: [get], resourceNames: {{ uniq $read | toJson }} }
  - { apiGroups: [""], resources: [secrets], verbs: [patch], resourceNames: {{ uniq $written | toJson }} }
  - { apiGroups: [""], resources: [secrets], verbs: [create] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  {{- $metadata | nindent 2 }}
  annotations: {{ $before }}
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: yendor-secrets }
subjects: [{ kind: ServiceAccount, name: yendor-secrets, namespace: {{ .Release.Namespace | quote }} }]
{{- if .Values.networkPolicies.enabled }}
---
# The API server's address and port differ from cluster to cluster.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- $metadata | nindent 2 }}
  annotations: {{ $before }}
spec:
  podSelector: {{ include "yendor.named" (list "yendor-secrets") }}
  policyTypes: [Ingress, Egress]
  egress: [{}]
{{- end }}
---
apiVersion: batch/v1
kind: Job
metadata:
  {{- $metadata | nindent 2 }}
  annotations: {{ toJson $hook }}
spec:
  backoffLimit: 2
  template:
    metadata:
      labels: {{ merge (dict "app.kubernetes.io/name" "yendor-secrets") .Values.common.podLabels | toJson }}
      {{- with .Values.common.podAnnotations }}
      annotations: {{ toJson . }}
      {{- end }}
    spec:
      {{- include "yendor.pod" (list $ (merge (dict "serviceAccountName" "yendor-secrets" "callsKubernetes" true) .Values.common) 0) | nindent 6 }}
      restartPolicy: Never
      containers:
        - name: secrets
          {{- include "yendor.container" $ | nindent 10 }}
          args:
            - cluster-secrets
            - --account=/var/run/secrets/kubernetes.io/serviceaccount
            {{- range $places }}
            - {{ printf "--%s=%s/%s" (first .) (last .).name (last .).key | quote }}
            {{- end }}
          resources: { requests: { cpu: 50m, memory: 128Mi }, limits: { memory: 256Mi } }
{{- end }}
