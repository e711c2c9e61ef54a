# These defaults are a whole stack to try on one node. values-production.yaml is for outside services.
# docs/deploying.md shows how the values are used.

# One image runs every service.
image:
  registry: localhost
  repository: yendor
  # By default, the chart's appVersion. A digest takes the tag's place.
  tag: ""
  digest: ""
  pullPolicy: IfNotPresent
# The names of Secrets, for every pod.
imagePullSecrets: []

# The address that clients use, such as https://tools.example.org/yendor. The Ingress or HTTPRoute takes its host and path.
publicUrl: ""
logJson: false
# An OTLP/HTTP collector, such as http://collector.tracing:4318.
tracingEndpoint: ""

webhooks:
  # The hosts that a job's webhook may name. With none, a job with a webhook is refused.
  hosts: []
  # The ports that the NetworkPolicy opens for them.
  ports: [443, 80]

secrets:
  # Before each install and upgrade, a Job makes whichever of these two and of the bundled parts' passwords is missing.
  # It never changes one. Turn it off if something else makes them all.
  generate: true
  # What the gateway shows the services. It also signs cookies, links and the keys of contests' entries.
  shared: { name: yendor, key: gateway-secret }
  # The keys file. It starts with one admin.
  keys: { name: yendor-keys, key: keys }

serviceAccount:
  # The account of every pod that names no other. It has no rights.
  create: true
  name: yendor
  annotations: {}

# For each of Yendor's own pods. A service can set any of these too: maps are merged, and a list is replaced.
common:
  # Variables: a name with its value, or with a valueFrom such as { secretKeyRef: { name: a, key: b } }.
  env: {}
  envFrom: []
  annotations: {}
  podAnnotations: {}
  podLabels: {}
  serviceAccountName: ""
  podSecurityContext: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}
  # By default, a service's replicas are spread over nodes and zones where that is possible.
  topologySpreadConstraints: []
  priorityClassName: ""
  volumes: []
  volumeMounts: []
  # Uploads and downloads are staged in /tmp.
  tmpSize: 8Gi

services:
  gateway:
    replicas: 1
    resources: { requests: { cpu: 50m, memory: 256Mi }, limits: { memory: 768Mi } }
  adventure-service:
    replicas: 1
    resources: { requests: { cpu: 50m, memory: 256Mi }, limits: { memory: 1536Mi } }
  rogue-service:
    replicas: 1
    resources: { requests: { cpu: 50m, memory: 256Mi }, limits: { memory: 1536Mi } }
  intcode-service:
    replicas: 1
    resources: { requests: { cpu: 50m, memory: 256Mi }, limits: { memory: 1536Mi } }
  contest-service:
    replicas: 1
    resources: { requests: { cpu: 50m, memory: 256Mi }, limits: { memory: 768Mi } }
  render-service:
    replicas: 1
    resources: { requests: { cpu: 50m, memory: 256Mi }, limits: { memory: 1536Mi } }
  # Its replicas count only when workers.autoscaler is none.
  render-worker:
    replicas: 1
    resources: { requests: { cpu: 500m, memory: 256Mi }, limits: { memory: 1536Mi } }

workers:
  # Drawing threads in each. Kafka gets two partitions for each thread of the most workers.
  threads: 2
  # cpu, keda or none.
  autoscaler: cpu
  min: 1
  max: 8
  # For cpu: the part of its request that a worker should use.
  cpuPercent: 60
  keda:
    # The Prometheus that scrapes Yendor. By default, the bundled one.
    prometheusAddress: ""
    # Where KEDA runs, so that it may reach the bundled Prometheus.
    namespace: keda
    # The name of a TriggerAuthentication, and its modes, such as bearer.
    authentication: ""
    authModes: ""

# A bundled part is one pod on one volume, with no backup. Each takes placement values too: nodeSelector, tolerations,
# affinity, priorityClassName, podAnnotations and podSecurityContext.
kafka:
  bundled: true
  # Such as kafka-1.example.org:9092,kafka-2.example.org:9092.
  servers: ""
  # The replication factor of the topics that Yendor makes.
  replicas: 1
  # Begins every topic's and group's name. Two releases that share a Kafka need two prefixes.
  prefix: yendor.
  # A Secret of KAFKA_* variables, for SASL and TLS. The one of this name may be absent.
  secretName: yendor-kafka
  image: docker.io/apache/kafka:4.3.1
  storage: 10Gi
  storageClass: ""
  resources: { requests: { cpu: 50m, memory: 512Mi }, limits: { memory: 1Gi } }

postgres:
  bundled: true
  # Such as jdbc:postgresql://postgres.example.org:5432/yendor?sslmode=require.
  url: ""
  user: yendor
  password: { name: yendor, key: database-password }
  image: docker.io/library/postgres:17.11
  storage: 10Gi
  storageClass: ""
  resources: { requests: { cpu: 50m, memory: 256Mi }, limits: { memory: 1Gi } }

s3:
  bundled: true
  # Such as https://s3.eu-west-1.amazonaws.com.
  endpoint: ""
  region: us-east-1
  bucket: yendor
  pathStyle: true
  # The room that the frames may take, such as 2Ti, for the alert StoreNearlyFull. By default, the bundled store's volume.
  capacity: ""
  # Takes credentials from the pod's service account, by web identity, instead of the two keys.
  ambientCredentials: false
  accessKey: { name: yendor, key: s3-access-key }
  secretKey: { name: yendor, key: s3-secret-key }
  image: docker.io/chrislusf/seaweedfs:4.18
  storage: 50Gi
  storageClass: ""
  resources: { requests: { cpu: 50m, memory: 256Mi }, limits: { memory: 2Gi } }

prometheus:
  bundled: true
  image: quay.io/prometheus/prometheus:v3.13.2
  storage: 5Gi
  storageClass: ""
  resources: { requests: { cpu: 50m, memory: 256Mi }, limits: { memory: 1Gi } }

grafana:
  bundled: true
  password: { name: yendor, key: grafana-password }
  image: docker.io/grafana/grafana:13.1.3
  storage: 1Gi
  storageClass: ""
  resources: { requests: { cpu: 50m, memory: 256Mi }, limits: { memory: 1Gi } }

monitoring:
  # For a cluster with the Prometheus operator: a PodMonitor, a PrometheusRule, and the dashboards as ConfigMaps.
  operator: false
  # The labels by which that Prometheus selects the first two, such as release: kube-prometheus-stack.
  labels: {}
  # Where it runs, so that only it may read the metrics. By default, pods named prometheus in any namespace may.
  namespace: ""
  # One set of dashboards serves every release that a Grafana sees, so turn them off in the second.
  dashboards: true
  dashboardLabels: { grafana_dashboard: "1" }
  dashboardAnnotations: {}
  # Where people open Grafana. Each alert links to its runbook there.
  grafanaUrl: http://localhost:3000

ingress:
  enabled: false
  # By default, the cluster's default class. For nginx, the chart adds the annotations that let streams through.
  className: ""
  annotations: {}
  # The Secret with the certificate of publicUrl's host.
  tlsSecret: ""

httpRoute:
  enabled: false
  # The cluster's Gateway, such as [{ name: public, namespace: gateway-system }].
  parentRefs: []
  annotations: {}

networkPolicies:
  # Yendor's pods may then look up names, and reach what their settings name, and nothing else.
  enabled: true
  # NetworkPolicy peers. An empty list means anyone: who may call the gateway, and where each outside service is.
  gatewayFrom: []
  to: { kafka: [], postgres: [], s3: [], webhooks: [], tracing: [] }
  # More egress rules for Yendor's pods, such as for a port that no address above shows.
  extraEgress: []

test:
  # The key of "helm test". By default it takes one from the keys file, which works unless that has only hashes.
  key: { name: "", key: "" }
