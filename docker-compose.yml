# All of Yendor on one machine:  docker compose up --build
# Only the gateway and Grafana are published, on loopback. Before Docker 28 the local network can reach such a port, so
# each asks for a secret that is made at the first start. See docs/deploying.md.
name: yendor

x-environment: &environment
  YENDOR_KAFKA_SERVERS: kafka:9092
  YENDOR_SECURITY_SECRET: ${YENDOR_SECRET:-}
  SECRET_FILE: /secrets/secret

x-database: &database
  YENDOR_DATABASE_URL: jdbc:postgresql://postgres:5432/yendor
  YENDOR_DATABASE_USER: yendor
  YENDOR_DATABASE_PASSWORD: &database-password ${POSTGRES_PASSWORD:-for-this-machine-only}

x-frames: &frames
  YENDOR_S3_ENDPOINT: http://s3:8333
  YENDOR_S3_ACCESS_KEY: yendor
  YENDOR_S3_SECRET_KEY: &s3-secret-key ${S3_SECRET_KEY:-for-this-machine-only}

x-healthy: &healthy
  condition: service_healthy

x-finished: &finished
  condition: service_completed_successfully

x-patience: &patience
  interval: 5s
  timeout: 10s
  start_period: 2m
  retries: 6

x-service: &service
  # The service "secrets" builds it.
  image: localhost/yendor:compose
  pull_policy: never
  volumes: [secrets:/secrets:ro]
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  tmpfs: ["/tmp:exec,mode=1777"]
  mem_limit: 1536m
  stop_grace_period: 60s
  healthcheck:
    <<: *patience
    # The image has no curl.
    test:
      - CMD
      - bash
      - -c
      - exec 3<>/dev/tcp/127.0.0.1/$$YENDOR_MANAGEMENT_PORT && printf 'GET /q/health/ready HTTP/1.0\r\n\r\n' >&3 && head -n 1 <&3 | grep -q ' 200'

x-stateful-service: &stateful-service
  <<: *service
  environment:
    <<: [*environment, *database]
  depends_on: { secrets: *finished, kafka: *healthy, postgres: *healthy }

# Prometheus and the gateway find a service's replicas by looking up its "-replicas" alias.
services:
  secrets:
    build: .
    image: localhost/yendor:compose
    command: [folder-secrets, /secrets]
    environment:
      GRAFANA_PASSWORD: ${GRAFANA_PASSWORD:-}
    network_mode: none
    read_only: true
    volumes: [secrets:/secrets]

  gateway:
    <<: *service
    command: [gateway]
    networks: { default: { aliases: [gateway-replicas] } }
    mem_limit: 768m
    ports: ["127.0.0.1:${GATEWAY_PORT:-8080}:8080"]
    environment:
      <<: *environment
      YENDOR_SECURITY_KEYS_FILE: /secrets/keys
      YENDOR_REPLICAS_GATEWAY: gateway-replicas:8080
      YENDOR_REPLICAS_ADVENTURE: adventure-service-replicas:8080
      YENDOR_REPLICAS_ROGUE: rogue-service-replicas:8080
      YENDOR_REPLICAS_INTCODE: intcode-service-replicas:8080
      YENDOR_REPLICAS_RENDER: render-service-replicas:8080
      YENDOR_REPLICAS_CONTEST: contest-service-replicas:8080
      YENDOR_SERVICES_ADVENTURE: http://adventure-service:8080
      YENDOR_SERVICES_ROGUE: http://rogue-service:8080
      YENDOR_SERVICES_INTCODE: http://intcode-service:8080
      YENDOR_SERVICES_RENDER: http://render-service:8080
      YENDOR_SERVICES_CONTEST: http://contest-service:8080
    depends_on:
      secrets: *finished
      adventure-service: *healthy
      rogue-service: *healthy
      intcode-service: *healthy
      render-service: *healthy
      contest-service: *healthy

  adventure-service:
    <<: *stateful-service
    command: [adventure-service]
    networks: { default: { aliases: [adventure-service-replicas] } }

  rogue-service:
    <<: *stateful-service
    command: [rogue-service]
    networks: { default: { aliases: [rogue-service-replicas] } }

  intcode-service:
    <<: *stateful-service
    command: [intcode-service]
    networks: { default: { aliases: [intcode-service-replicas] } }

  contest-service:
    <<: *stateful-service
    command: [contest-service]
    networks: { default: { aliases: [contest-service-replicas] } }
    mem_limit: 768m
    environment:
      <<: [*environment, *database]
      YENDOR_SERVICES_ADVENTURE: http://adventure-service:8080
      YENDOR_SERVICES_ROGUE: http://rogue-service:8080
      YENDOR_SERVICES_RENDER: http://render-service:8080

  render-service:
    <<: *service
    command: [render-service]
    networks: { default: { aliases: [render-service-replicas] }, frames: {} }
    environment:
      <<: [*environment, *database, *frames]
      YENDOR_RENDER_ROLE: coordinator
      YENDOR_WEBHOOKS_HOSTS: ${YENDOR_WEBHOOKS_HOSTS:-}
    depends_on: { secrets: *finished, kafka: *healthy, postgres: *healthy, s3: *healthy }
    # Uploads and downloads are staged in /tmp, which is too much for memory.
    tmpfs: []
    volumes: [/tmp, secrets:/secrets:ro]

  # docker compose up --detach --scale render-worker=4
  render-worker:
    <<: *service
    command: [render-worker]
    networks: { default: { aliases: [render-worker-replicas] }, frames: {} }
    environment:
      <<: [*environment, *frames]
      YENDOR_RENDER_ROLE: worker
      YENDOR_RENDER_WORKER_THREADS: "2"
    depends_on: { secrets: *finished, kafka: *healthy, s3: *healthy }
    tmpfs: []
    volumes: [/tmp, secrets:/secrets:ro]

  kafka:
    image: docker.io/apache/kafka:4.3.1
    restart: unless-stopped
    env_file: k8s/chart/files/kafka-node.env
    volumes: [kafka:/var/lib/kafka/data]
    healthcheck:
      <<: *patience
      test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/9092"]

  postgres:
    image: docker.io/library/postgres:17.11
    restart: unless-stopped
    command: [-c, max_connections=200]
    environment:
      POSTGRES_DB: yendor
      POSTGRES_USER: yendor
      POSTGRES_PASSWORD: *database-password
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      <<: *patience
      test: [CMD, pg_isready, --host=127.0.0.1, --username=yendor]

  s3:
    image: docker.io/chrislusf/seaweedfs:4.18
    restart: unless-stopped
    # Only the S3 port asks for credentials, so the others stay on the container's loopback. Its gRPC twin, 18333,
    # cannot, so only the render service and the workers share a network with it.
    networks: [frames]
    command:
      - server
      - -dir=/data
      - -ip=127.0.0.1
      - -ip.bind=127.0.0.1
      - -master.telemetry=false
      - -master.volumePreallocate=false
      - -master.volumeSizeLimitMB=1024
      - -volume.max=0
      - -s3
      - -s3.ip.bind=0.0.0.0
      - -s3.port=8333
      - -s3.port.iceberg=0
    environment:
      AWS_ACCESS_KEY_ID: yendor
      AWS_SECRET_ACCESS_KEY: *s3-secret-key
    volumes: [s3:/data]
    stop_grace_period: 30s
    healthcheck:
      <<: *patience
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8333/healthz"]

  prometheus:
    image: quay.io/prometheus/prometheus:v3.13.2
    restart: unless-stopped
    command: [--config.file=/etc/yendor/prometheus.yml, --storage.tsdb.path=/prometheus, --storage.tsdb.retention.size=4GB]
    volumes:
      - ./k8s/chart/files/prometheus:/etc/yendor:ro
      - prometheus:/prometheus
    healthcheck:
      <<: *patience
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:9090/-/ready"]

  grafana:
    image: docker.io/grafana/grafana:13.1.3
    restart: unless-stopped
    env_file: k8s/chart/files/grafana/grafana.env
    environment:
      GF_SECURITY_ADMIN_PASSWORD__FILE: /secrets/grafana-password
    ports: ["127.0.0.1:${GRAFANA_PORT:-3000}:3000"]
    volumes:
      - ./k8s/chart/files/grafana/datasource.yml:/etc/grafana/provisioning/datasources/yendor.yml:ro
      - ./k8s/chart/files/grafana/provider.yml:/etc/grafana/provisioning/dashboards/yendor.yml:ro
      - ./k8s/chart/files/dashboards:/etc/yendor/dashboards:ro
      - grafana:/var/lib/grafana
      - secrets:/secrets:ro
    depends_on: { secrets: *finished, prometheus: *healthy }
    healthcheck:
      <<: *patience
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:3000/api/health"]

networks:
  frames: { internal: true }

volumes:
  secrets:
  kafka:
  postgres:
  s3:
  prometheus:
  grafana:
