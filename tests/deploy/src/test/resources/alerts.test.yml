# In each test all is well for half an hour, and then it is not.
rule_files: [../../../../../k8s/chart/files/prometheus/alerts.yml]
evaluation_interval: 1m

tests:
  - name: ServiceDown
    interval: 1m
    input_series:
      - { series: 'up{job="yendor", namespace="yendor", service="adventure-service"}', values: 1x70 }
      - { series: 'up{job="yendor", namespace="yendor", service="rogue-service"}', values: 1x70 }
      - { series: 'up{job="yendor", namespace="yendor", service="intcode-service"}', values: 1x70 }
      - { series: 'up{job="yendor", namespace="yendor", service="contest-service"}', values: 1x70 }
      - { series: 'up{job="yendor", namespace="yendor", service="render-service"}', values: 1x70 }
      - { series: 'up{job="yendor", namespace="yendor", service="gateway", instance="a"}', values: 1x30 0x40 }
      - { series: 'up{job="yendor", namespace="yendor", service="gateway", instance="b"}', values: 0x70 }
      - { series: 'up{job="yendor", namespace="yendor", service="render-worker"}', values: 1x30 stale }
    alert_rule_test:
      - { alertname: ServiceDown, eval_time: 30m, exp_alerts: [] }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="ServiceDown", alertstate="firing"})
        eval_time: 65m
        exp_samples:
          - { labels: '{namespace="yendor", severity="critical", service="gateway"}', value: 1 }
          - { labels: '{namespace="yendor", severity="critical", service="render-worker"}', value: 1 }

  - name: ServerErrors
    interval: 1m
    input_series:
      - { series: 'yendor_gateway_requests_seconds_count{job="yendor", namespace="yendor", status="200"}', values: 0+100x70 }
      - { series: 'yendor_gateway_requests_seconds_count{job="yendor", namespace="yendor", status="503"}', values: 0+50x70 }
      - { series: 'yendor_gateway_requests_seconds_count{job="yendor", namespace="yendor", status="500"}', values: 0+1x30 40+10x40 }
    alert_rule_test:
      - { alertname: ServerErrors, eval_time: 30m, exp_alerts: [] }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="ServerErrors", alertstate="firing"})
        eval_time: 65m
        exp_samples:
          - { labels: '{namespace="yendor", severity="critical"}', value: 1 }

  - name: RequestsRefused
    interval: 1m
    input_series:
      - { series: 'yendor_gateway_requests_seconds_count{job="yendor", namespace="yendor", status="200"}', values: 0+100x70 }
      - { series: 'yendor_gateway_requests_seconds_count{job="yendor", namespace="yendor", status="503"}', values: 0+2x30 80+20x40 }
    alert_rule_test:
      - { alertname: RequestsRefused, eval_time: 30m, exp_alerts: [] }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="RequestsRefused", alertstate="firing"})
        eval_time: 65m
        exp_samples:
          - { labels: '{namespace="yendor", severity="warning"}', value: 1 }

  - name: SlowCommands
    interval: 1m
    input_series:
      - { series: 'yendor_gateway_requests_seconds_bucket{job="yendor", namespace="yendor", route="/v1/rogue/games/{id}/commands", le="0.25"}', values: 0+100x30 3050+50x40 }
      - { series: 'yendor_gateway_requests_seconds_bucket{job="yendor", namespace="yendor", route="/v1/rogue/games/{id}/commands", le="1.0"}', values: 0+100x70 }
      - { series: 'yendor_gateway_requests_seconds_bucket{job="yendor", namespace="yendor", route="/v1/rogue/games/{id}/commands", le="+Inf"}', values: 0+100x70 }
    alert_rule_test:
      - { alertname: SlowCommands, eval_time: 30m, exp_alerts: [] }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="SlowCommands", alertstate="firing"})
        eval_time: 65m
        exp_samples:
          - { labels: '{namespace="yendor", severity="warning"}', value: 1 }

  - name: RenderStalled
    interval: 1m
    input_series:
      - { series: 'yendor_render_pending_frames{job="yendor", namespace="yendor"}', values: 500x70 }
      - { series: 'yendor_render_frames_done_total{job="yendor", namespace="yendor"}', values: 0+10x30 300+0x40 }
    alert_rule_test:
      - { alertname: RenderStalled, eval_time: 30m, exp_alerts: [] }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="RenderStalled", alertstate="firing"})
        eval_time: 65m
        exp_samples:
          - { labels: '{namespace="yendor", severity="critical"}', value: 1 }

  - name: JobStuck
    interval: 1m
    input_series:
      - { series: 'yendor_render_stalled_seconds{job="yendor", namespace="yendor"}', values: 2x30 60+60x40 }
    alert_rule_test:
      - { alertname: JobStuck, eval_time: 30m, exp_alerts: [] }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="JobStuck", alertstate="firing"})
        eval_time: 40m
        exp_samples:
          - { labels: '{namespace="yendor", severity="critical"}', value: 1 }

  - name: RenderBacklog
    interval: 1m
    input_series:
      - { series: 'yendor_render_pending_seconds{job="yendor", namespace="yendor"}', values: 5000x70 }
      - { series: 'up{job="yendor", namespace="yendor", service="render-worker", instance="a"}', values: 1x70 }
      - { series: 'up{job="yendor", namespace="yendor", service="render-worker", instance="b"}', values: 1x30 0x40 }
    alert_rule_test:
      - { alertname: RenderBacklog, eval_time: 30m, exp_alerts: [] }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="RenderBacklog", alertstate="firing"})
        eval_time: 65m
        exp_samples:
          - { labels: '{namespace="yendor", severity="warning"}', value: 1 }

  - name: FramesFailing
    interval: 1m
    input_series:
      - { series: 'yendor_render_frames_failed_total{job="yendor", namespace="yendor"}', values: 3x60 9x10 }
    alert_rule_test:
      - { alertname: FramesFailing, eval_time: 30m, exp_alerts: [] }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="FramesFailing", alertstate="firing"})
        eval_time: 65m
        exp_samples:
          - { labels: '{namespace="yendor", severity="warning"}', value: 1 }

  - name: OutboxStuck
    interval: 1m
    input_series:
      - { series: 'yendor_outbox_age_seconds{job="yendor", namespace="yendor", service="rogue-service"}', values: 1x30 60+60x40 }
    alert_rule_test:
      - { alertname: OutboxStuck, eval_time: 30m, exp_alerts: [] }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="OutboxStuck", alertstate="firing"})
        eval_time: 65m
        exp_samples:
          - { labels: '{namespace="yendor", severity="critical", service="rogue-service"}', value: 1 }

  - name: EventsSetAside
    interval: 1m
    input_series:
      - { series: 'yendor_outbox_set_aside{job="yendor", namespace="yendor", service="rogue-service"}', values: 0x30 1x40 }
    alert_rule_test:
      - { alertname: EventsSetAside, eval_time: 30m, exp_alerts: [] }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="EventsSetAside", alertstate="firing"})
        eval_time: 65m
        exp_samples:
          - { labels: '{namespace="yendor", severity="warning", service="rogue-service"}', value: 1 }

  - name: DeadLetters
    interval: 1m
    input_series:
      - { series: 'yendor_dead_letters{job="yendor", namespace="yendor"}', values: 0x30 2x40 }
    alert_rule_test:
      - { alertname: DeadLetters, eval_time: 30m, exp_alerts: [] }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="DeadLetters", alertstate="firing"})
        eval_time: 65m
        exp_samples:
          - { labels: '{namespace="yendor", severity="warning"}', value: 1 }

  - name: ConsumerLag
    interval: 1m
    input_series:
      - { series: 'kafka_consumer_fetch_manager_records_lag{job="yendor", namespace="yendor", topic="games"}', values: 100x30 20000x40 }
      - { series: 'kafka_consumer_fetch_manager_records_lag{job="shop", namespace="yendor", topic="orders"}', values: 20000x70 }
      - { series: 'kafka_consumer_fetch_manager_records_lag{job="yendor", namespace="staging", topic="games"}', values: 20000x70 }
    alert_rule_test:
      - { alertname: ConsumerLag, eval_time: 30m, exp_alerts: [] }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="ConsumerLag", alertstate="firing"})
        eval_time: 65m
        exp_samples:
          - { labels: '{namespace="yendor", severity="warning", topic="games"}', value: 1 }

  - name: HeapPressure
    interval: 1m
    input_series:
      - { series: 'jvm_gc_pause_seconds_sum{job="yendor", namespace="yendor", service="gateway", instance="a"}', values: 0+1x30 60+30x40 }
      - { series: 'jvm_gc_pause_seconds_sum{job="shop", namespace="yendor", service="cart"}', values: 0+30x70 }
      - { series: 'jvm_gc_pause_seconds_sum{job="yendor", namespace="staging", service="gateway"}', values: 0+30x70 }
    alert_rule_test:
      - { alertname: HeapPressure, eval_time: 30m, exp_alerts: [] }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="HeapPressure", alertstate="firing"})
        eval_time: 65m
        exp_samples:
          - { labels: '{namespace="yendor", severity="warning", service="gateway", instance="a"}', value: 1 }

  - name: QuotaNearlyUsed
    interval: 1m
    input_series:
      - { series: 'yendor_owner_stored_bytes{job="yendor", namespace="yendor", owner="lab"}', values: 80x30 95x40 }
      - { series: 'yendor_owner_stored_limit_bytes{job="yendor", namespace="yendor", owner="lab"}', values: 100x70 }
    alert_rule_test:
      - { alertname: QuotaNearlyUsed, eval_time: 30m, exp_alerts: [] }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="QuotaNearlyUsed", alertstate="firing"})
        eval_time: 65m
        exp_samples:
          - { labels: '{namespace="yendor", severity="warning", owner="lab"}', value: 1 }

  - name: StoreNearlyFull
    interval: 1m
    input_series:
      - { series: 'yendor_store_free_bytes{job="yendor", namespace="yendor"}', values: 20x30 5x40 }
      - { series: 'yendor_store_total_bytes{job="yendor", namespace="yendor"}', values: 100x70 }
    alert_rule_test:
      - { alertname: StoreNearlyFull, eval_time: 30m, exp_alerts: [] }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="StoreNearlyFull", alertstate="firing"})
        eval_time: 65m
        exp_samples:
          - { labels: '{namespace="yendor", severity="critical"}', value: 1 }

  - name: WebhooksAbandoned
    interval: 1m
    input_series:
      - { series: 'yendor_render_webhooks_total{job="yendor", namespace="yendor", outcome="failed"}', values: 0+1x70 }
      - { series: 'yendor_render_webhooks_total{job="yendor", namespace="yendor", outcome="abandoned"}', values: 0x40 1x30 }
    alert_rule_test:
      - { alertname: WebhooksAbandoned, eval_time: 30m, exp_alerts: [] }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="WebhooksAbandoned", alertstate="firing"})
        eval_time: 65m
        exp_samples:
          - { labels: '{namespace="yendor", severity="warning"}', value: 1 }

  - name: KeysFileInvalid
    interval: 1m
    input_series:
      - { series: 'yendor_keys_file_valid{job="yendor", namespace="yendor", instance="a"}', values: 1x70 }
      - { series: 'yendor_keys_file_valid{job="yendor", namespace="yendor", instance="b"}', values: 1x30 0x40 }
    alert_rule_test:
      - { alertname: KeysFileInvalid, eval_time: 30m, exp_alerts: [] }
    promql_expr_test:
      - expr: sum without (alertname, alertstate) (ALERTS{alertname="KeysFileInvalid", alertstate="firing"})
        eval_time: 65m
        exp_samples:
          - { labels: '{namespace="yendor", severity="critical"}', value: 1 }
