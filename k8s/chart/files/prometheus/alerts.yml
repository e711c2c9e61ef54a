# Each alert has a section in docs/operations.md, and a test in tests/deploy/src/test/resources/alerts.test.yml.
# The chart puts in its own namespace and its address of Grafana.
groups:
  - name: yendor
    rules:
      # A replica that is gone also leaves DNS, so a service that is down has no series at all.
      - record: yendor:up:sum
        expr: sum by (namespace, service) (up{job="yendor", namespace="yendor"}) > 0

      - alert: ServiceDown
        expr: |
          absent(yendor:up:sum{namespace="yendor", service="gateway"})
          or absent(yendor:up:sum{namespace="yendor", service="adventure-service"})
          or absent(yendor:up:sum{namespace="yendor", service="rogue-service"})
          or absent(yendor:up:sum{namespace="yendor", service="intcode-service"})
          or absent(yendor:up:sum{namespace="yendor", service="contest-service"})
          or absent(yendor:up:sum{namespace="yendor", service="render-service"})
          or absent(yendor:up:sum{namespace="yendor", service="render-worker"})
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No replica of {{ $labels.service }} answers.
          runbook_url: http://localhost:3000/d/yendor-runbook?viewPanel=1

      - alert: ServerErrors
        expr: |
          sum by (namespace) (rate(yendor_gateway_requests_seconds_count{job="yendor", namespace="yendor", status=~"5..", status!="503"}[5m]))
          / sum by (namespace) (rate(yendor_gateway_requests_seconds_count{job="yendor", namespace="yendor"}[5m])) > 0.02
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: More than 2% of requests fail.
          runbook_url: http://localhost:3000/d/yendor-runbook?viewPanel=2

      - alert: RequestsRefused
        expr: |
          sum by (namespace) (rate(yendor_gateway_requests_seconds_count{job="yendor", namespace="yendor", status="503"}[5m]))
          / sum by (namespace) (rate(yendor_gateway_requests_seconds_count{job="yendor", namespace="yendor"}[5m])) > 0.05
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: More than 5% of requests get 503.
          runbook_url: http://localhost:3000/d/yendor-runbook?viewPanel=3

      - alert: SlowCommands
        expr: |
          histogram_quantile(0.99,
            sum by (namespace, le) (rate(yendor_gateway_requests_seconds_bucket{job="yendor", namespace="yendor", route=~".*/commands"}[5m]))) > 0.5
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: One game command in a hundred takes over half a second.
          runbook_url: http://localhost:3000/d/yendor-runbook?viewPanel=4

      - alert: RenderStalled
        expr: |
          max by (namespace) (yendor_render_pending_frames{job="yendor", namespace="yendor"}) > 0
          unless sum by (namespace) (rate(yendor_render_frames_done_total{job="yendor", namespace="yendor"}[5m])) > 0
        for: 10m
        labels: { severity: critical }
        annotations:
          summary: Frames are waiting, and none is being finished.
          runbook_url: http://localhost:3000/d/yendor-runbook?viewPanel=5

      # A consumer that is stuck has paused its partitions, and then reports no lag. This sees the effect instead.
      - alert: JobStuck
        expr: max by (namespace) (yendor_render_stalled_seconds{job="yendor", namespace="yendor"}) > 300
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: An owner's jobs are waiting, and none of them is advancing.
          runbook_url: http://localhost:3000/d/yendor-runbook?viewPanel=6

      - alert: RenderBacklog
        expr: |
          max by (namespace) (yendor_render_pending_seconds{job="yendor", namespace="yendor"})
          / sum by (namespace) (up{job="yendor", namespace="yendor", service="render-worker"}) > 3600
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: Each worker has over an hour of processor time waiting.
          runbook_url: http://localhost:3000/d/yendor-runbook?viewPanel=7

      - alert: FramesFailing
        expr: sum by (namespace) (increase(yendor_render_frames_failed_total{job="yendor", namespace="yendor"}[15m])) > 0
        labels: { severity: warning }
        annotations:
          summary: Frames have used up their attempts.
          runbook_url: http://localhost:3000/d/yendor-runbook?viewPanel=8

      - alert: OutboxStuck
        expr: max by (namespace, service) (yendor_outbox_age_seconds{job="yendor", namespace="yendor"}) > 180
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: Events of {{ $labels.service }} are not reaching Kafka.
          runbook_url: http://localhost:3000/d/yendor-runbook?viewPanel=9

      - alert: EventsSetAside
        expr: max by (namespace, service) (yendor_outbox_set_aside{job="yendor", namespace="yendor"}) > 0
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.service }} has events that can never be sent."
          runbook_url: http://localhost:3000/d/yendor-runbook?viewPanel=10

      - alert: DeadLetters
        expr: max by (namespace) (yendor_dead_letters{job="yendor", namespace="yendor"}) > 0
        labels: { severity: warning }
        annotations:
          summary: Records could not be processed.
          runbook_url: http://localhost:3000/d/yendor-runbook?viewPanel=11

      - alert: ConsumerLag
        expr: sum by (namespace, topic) (kafka_consumer_fetch_manager_records_lag{job="yendor", namespace="yendor"} >= 0) > 10000
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The consumers of {{ $labels.topic }} are far behind.
          runbook_url: http://localhost:3000/d/yendor-runbook?viewPanel=12

      - alert: HeapPressure
        expr: sum by (namespace, service, instance) (rate(jvm_gc_pause_seconds_sum{job="yendor", namespace="yendor"}[5m])) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: A replica of {{ $labels.service }} spends a quarter of its time collecting garbage.
          runbook_url: http://localhost:3000/d/yendor-runbook?viewPanel=13

      - alert: QuotaNearlyUsed
        expr: |
          max by (namespace, owner) (yendor_owner_stored_bytes{job="yendor", namespace="yendor", owner!="(other)"}
            / (yendor_owner_stored_limit_bytes{job="yendor", namespace="yendor"} > 0)) > 0.9
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.owner }} has used over 90% of its quota of stored frames."
          runbook_url: http://localhost:3000/d/yendor-runbook?viewPanel=14

      - alert: StoreNearlyFull
        expr: |
          min by (namespace) (yendor_store_free_bytes{job="yendor", namespace="yendor"})
          / max by (namespace) (yendor_store_total_bytes{job="yendor", namespace="yendor"}) < 0.1
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: The frame store has less than a tenth of its room left.
          runbook_url: http://localhost:3000/d/yendor-runbook?viewPanel=15

      - alert: WebhooksAbandoned
        expr: sum by (namespace) (increase(yendor_render_webhooks_total{job="yendor", namespace="yendor", outcome="abandoned"}[1h])) > 0
        labels: { severity: warning }
        annotations:
          summary: The end of a job could not be told to its webhook.
          runbook_url: http://localhost:3000/d/yendor-runbook?viewPanel=16

      - alert: KeysFileInvalid
        expr: min by (namespace) (yendor_keys_file_valid{job="yendor", namespace="yendor"}) == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: A gateway cannot read its keys file, so changes to the keys have no effect.
          runbook_url: http://localhost:3000/d/yendor-runbook?viewPanel=17
