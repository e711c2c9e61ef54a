# For a cluster that has its own Kafka, PostgreSQL, S3 store and Prometheus operator. Give a file of your own after this
# one, with the addresses: Helm names each that is missing.
logJson: true

services:
  gateway:
    replicas: 2
    resources: { requests: { cpu: 250m, memory: 768Mi } }
  adventure-service:
    replicas: 2
    resources: { requests: { cpu: 250m, memory: 1536Mi } }
  rogue-service:
    replicas: 2
    resources: { requests: { cpu: 250m, memory: 1536Mi } }
  intcode-service:
    replicas: 2
    resources: { requests: { cpu: "1", memory: 1536Mi } }
  contest-service:
    replicas: 2
    resources: { requests: { cpu: 250m, memory: 768Mi } }
  render-service:
    replicas: 2
    resources: { requests: { cpu: 500m, memory: 1536Mi } }
  render-worker:
    resources: { requests: { cpu: "2", memory: 1536Mi } }

kafka: { bundled: false, replicas: 3 }
postgres: { bundled: false }
s3: { bundled: false }
prometheus: { bundled: false }
grafana: { bundled: false }
monitoring: { operator: true, grafanaUrl: "" }
