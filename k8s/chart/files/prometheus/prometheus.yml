global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  # Each name resolves to all replicas of a service: it is a network alias in Compose, and a headless Service in Kubernetes.
  - job_name: yendor
    metrics_path: /q/metrics
    dns_sd_configs:
      - type: A
        port: 9000
        refresh_interval: 15s
        names:
          - gateway-replicas
          - adventure-service-replicas
          - rogue-service-replicas
          - intcode-service-replicas
          - contest-service-replicas
          - render-service-replicas
          - render-worker-replicas
    relabel_configs:
      - source_labels: [__meta_dns_name]
        regex: (.+)-replicas
        target_label: service
      - target_label: namespace
        replacement: yendor
