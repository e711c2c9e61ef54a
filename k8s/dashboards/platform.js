import { chart, dashboard, stat } from "./parts.js";

export default dashboard("platform", "Kafka and JVM", [
  stat("Events waiting", "short", "sum(max by (service) (yendor_outbox_pending))"),
  stat("Oldest waiting event", "s", "max(yendor_outbox_age_seconds)"),
  stat("Events set aside", "short", "sum(max by (service) (yendor_outbox_set_aside))"),
  stat("Dead letters", "short", "max(yendor_dead_letters)"),
  chart("Consumer lag", "short", {
    "{{topic}}": "sum by (topic) (kafka_consumer_fetch_manager_records_lag >= 0)",
  }).description("Records behind, as each consumer sees it."),
  chart("Outbox age", "s", {
    "{{service}}": "max by (service) (yendor_outbox_age_seconds)",
  }).description("How long the oldest event has waited for Kafka."),
  chart("Database writes and commits", "ops", {
    "{{service}} writes": "sum by (service) (rate(yendor_database_writes_total[$__rate_interval]))",
    "{{service}} commits": "sum by (service) (rate(yendor_database_commits_total[$__rate_interval]))",
  }),
  chart("Processors in use", "short", {
    "{{service}} {{instance}}": "process_cpu_usage * system_cpu_count",
  }),
  chart("Heap in use", "bytes", {
    "{{service}} {{instance}}": 'sum by (service, instance) (jvm_memory_used_bytes{area="heap"})',
  }),
  chart("Time in garbage collection", "percentunit", {
    "{{service}} {{instance}}": "sum by (service, instance) (rate(jvm_gc_pause_seconds_sum[$__rate_interval]))",
  }),
  chart("Threads", "short", {
    "{{service}} {{instance}}": "jvm_threads_live_threads",
  }),
  chart("Open files", "short", {
    "{{service}} {{instance}}": "process_files_open_files",
  }),
]);
