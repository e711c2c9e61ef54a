# Prometheus and Grafana. Compose mounts the same rules, dashboards and settings.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: yendor

resources:
  - prometheus.yaml
  - grafana.yaml
  - replicas.yaml
  - network-policies.yaml

configMapGenerator:
  - name: prometheus
    files: [prometheus/prometheus.yml, prometheus/alerts.yml]
  - name: grafana
    envs: [grafana/grafana.env]
  - name: grafana-datasources
    files: [grafana/datasource.yml]
  - name: grafana-providers
    files: [grafana/provider.yml]
  - name: grafana-dashboards
    files:
      - dashboards/overview.json
      - dashboards/render-farm.json
      - dashboards/games.json
      - dashboards/platform.json
