{{- range $name, $given := .Values.services }}
{{- $own := mergeOverwrite (deepCopy $.Values.common) (deepCopy $given) }}
{{- $worker := eq $name "render-worker" }}
{{- $selector := dict "app.kubernetes.io/name" $name }}
{{- $component := get (dict "gateway" "gateway" "render-worker" "worker") $name | default "api" }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "yendor.metadata" (list $ $name $selector) | nindent 2 }}
  {{- with $own.annotations }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  {{- if or (not $worker) (eq $.Values.workers.autoscaler "none") }}
  replicas: {{ $own.replicas }}
  {{- end }}
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  selector:
    matchLabels: {{ toJson $selector }}
  template:
    metadata:
      {{- /* No label has the chart's version, so a new chart with the same pods replaces none. */}}
      labels: {{ merge (dict "app.kubernetes.io/component" $component "app.kubernetes.io/part-of" "yendor") $selector $own.podLabels | toJson }}
      {{- with $own.podAnnotations }}
      annotations: {{ toJson . }}
      {{- end }}
    spec:
      {{- include "yendor.pod" (list $ $own 0) | nindent 6 }}
      terminationGracePeriodSeconds: 60
      topologySpreadConstraints:
        {{- with $own.topologySpreadConstraints }}
        {{- toYaml . | nindent 8 }}
        {{- else }}
        {{- range list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
        - topologyKey: {{ . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: { matchLabels: {{ toJson $selector }} }
          matchLabelKeys: [pod-template-hash]
        {{- end }}
        {{- end }}
      containers:
        - name: service
          {{- include "yendor.container" $ | nindent 10 }}
          args: [{{ $name }}]
          ports:
            - { name: http, containerPort: 8080 }
            - { name: management, containerPort: 9000 }
          envFrom:
            - secretRef: { name: {{ $.Values.kafka.secretName | quote }}, optional: {{ eq $.Values.kafka.secretName "yendor-kafka" }} }
            {{- range $own.envFrom }}
            - {{ toJson . }}
            {{- end }}
          env:
            {{- $variables := include "yendor.settings" (list $ $name) | fromYaml }}
            {{- range $more := list $.Values.common.env $given.env }}
            {{- range $variable, $value := $more }}{{ $_ := set $variables $variable $value }}{{ end }}
            {{- end }}
            {{- range $variable, $value := $variables }}
            - name: {{ $variable | quote }}
              {{- if kindIs "map" $value }}
              valueFrom: {{ toJson $value }}
              {{- else }}
              {{- /* As JSON, a large number keeps its digits. */}}
              value: {{ ternary $value (toJson $value) (kindIs "string" $value) | quote }}
              {{- end }}
            {{- end }}
          resources: {{ toJson $own.resources }}
          {{- /* A service waits for its database before it listens, so the first probe is patient. */}}
          startupProbe:
            httpGet: { path: /q/health/live, port: management }
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 300
          livenessProbe:
            httpGet: { path: /q/health/live, port: management }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /q/health/ready, port: management }
            periodSeconds: 5
            timeoutSeconds: 5
          {{- /* It goes on serving until the Service has stopped sending requests here. */}}
          lifecycle:
            preStop: { sleep: { seconds: 5 } }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
            {{- if eq $name "gateway" }}
            - { name: keys, mountPath: /etc/yendor, readOnly: true }
            {{- end }}
            {{- range $own.volumeMounts }}
            - {{ toJson . }}
            {{- end }}
      volumes:
        - name: tmp
          emptyDir: { sizeLimit: {{ $own.tmpSize | quote }} }
        {{- if eq $name "gateway" }}
        - name: keys
          secret:
            secretName: {{ $.Values.secrets.keys.name | quote }}
            items: [{ key: {{ $.Values.secrets.keys.key | quote }}, path: keys }]
        {{- end }}
        {{- range $own.volumes }}
        - {{ toJson . }}
        {{- end }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "yendor.metadata" (list $ $name) | nindent 2 }}
spec:
  maxUnavailable: {{ ternary "50%" 1 $worker }}
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{ toJson $selector }}
---
# This name resolves to every replica, ready or not, for the bundled Prometheus and for /v1/stats.
apiVersion: v1
kind: Service
metadata:
  {{- include "yendor.metadata" (list $ (print $name "-replicas")) | nindent 2 }}
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: {{ toJson $selector }}
  ports:
    - { name: management, port: 9000, targetPort: management }
    - { name: http, port: 8080, targetPort: http }
{{- if not $worker }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "yendor.metadata" (list $ $name) | nindent 2 }}
spec:
  selector: {{ toJson $selector }}
  ports: [{ name: http, port: 8080, targetPort: http }]
{{- end }}
{{- end }}
