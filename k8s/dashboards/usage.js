import { chart, dashboard, stacked, stat } from "./parts.js";

export default dashboard("usage", "Usage", [
  stat("Frames drawn", "short", "sum(max by (owner) (yendor_owner_frames))").description(
    "Since the stack was installed.",
  ),
  stat("Processor time spent", "s", "sum(max by (owner) (yendor_owner_render_seconds))").description(
    "Since the stack was installed.",
  ),
  stat("Frames stored", "bytes", "max(yendor_render_stored_bytes)"),
  stat("Store in use", "percentunit", "1 - min(yendor_store_free_bytes) / max(yendor_store_total_bytes)")
    .description("The size of an outside S3 store is the chart's s3.capacity.")
    .noValue("size unknown"),
  stacked("Frames a second, by owner", "short", {
    "{{owner}}": 'max by (owner) (rate(yendor_owner_frames{owner!="(other)"}[$__rate_interval]))',
  }),
  stacked("Processors in use, by owner", "short", {
    "{{owner}}": 'max by (owner) (rate(yendor_owner_render_seconds{owner!="(other)"}[$__rate_interval]))',
  }),
  stacked("Frames stored, by owner", "bytes", {
    "{{owner}}": "max by (owner) (yendor_owner_stored_bytes)",
  }).description("The largest owners are named, and the rest are together. 'yendor usage' lists them all."),
  chart("Quota in use, by owner", "percentunit", {
    "{{owner}}": "max by (owner) (yendor_owner_stored_bytes / (yendor_owner_stored_limit_bytes > 0))",
  }),
  chart("The store", "bytes", {
    frames: "max(yendor_render_stored_bytes)",
    free: "min(yendor_store_free_bytes)",
    size: "max(yendor_store_total_bytes)",
  }).span(24),
]);
