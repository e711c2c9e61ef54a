import { chart, dashboard, stacked, stat } from "./parts.js";

export default dashboard("render-farm", "Render farm", [
  stat("Unfinished jobs", "short", "max(yendor_render_jobs_unfinished)"),
  stat("Frames a second", "short", "sum(rate(yendor_render_frames_done_total[$__rate_interval]))"),
  stat("Workers", "short", 'sum(up{service="render-worker"})'),
  stat("Frames stored", "bytes", "max(yendor_render_stored_bytes)"),
  stacked("Where jobs spend their time", "short", {
    "{{phase}}": "sum by (phase) (rate(yendor_render_job_seconds_total[$__rate_interval]))",
  }).description("Seconds for each second. Much waiting calls for more workers, and much storing for a faster store."),
  chart("Webhooks", "short", {
    "{{outcome}}": "sum by (outcome) (increase(yendor_render_webhooks_total[$__rate_interval]))",
  }).description("A failed attempt is made again. An abandoned delivery is not."),
  chart("Backlog in frames", "short", {
    frames: "max(yendor_render_pending_frames)",
  }),
  chart("Backlog in processor time", "s", {
    pending: "max(yendor_render_pending_seconds)",
  }).description("An estimate. KEDA scales the workers on it."),
  chart("Frames a second", "short", {
    done: "sum(rate(yendor_render_frames_done_total[$__rate_interval]))",
    failed: "sum(rate(yendor_render_frames_failed_total[$__rate_interval]))",
  }),
  chart("Time for a chunk", "s", {
    "{{phase}}":
      "sum by (phase) (rate(yendor_render_chunk_seconds_sum[$__rate_interval])) / sum by (phase) (rate(yendor_render_chunk_seconds_count[$__rate_interval]))",
  }).description("Drawing, encoding and storing. Storing overlaps with the next chunk's drawing."),
  chart("Workers", "short", {
    up: 'sum(up{service="render-worker"})',
    reporting: "max(yendor_render_workers)",
    "threads busy": 'sum(rate(yendor_render_chunk_seconds_sum{phase=~"draw|encode"}[$__rate_interval]))',
  }),
  chart("Retries and endings", "ops", {
    "chunks sent again": "sum(rate(yendor_render_retries_total[$__rate_interval]))",
    "jobs {{status}}": "sum by (status) (rate(yendor_render_jobs_ended_total[$__rate_interval]))",
  }),
]);
