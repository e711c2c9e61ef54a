import { chart, dashboard, names, stat } from "./parts.js";

export default dashboard("overview", "Overview", [
  stat("Requests", "reqps", "sum(rate(yendor_gateway_requests_seconds_count[$__rate_interval]))"),
  stat(
    "Server errors",
    "percentunit",
    '(sum(rate(yendor_gateway_requests_seconds_count{status=~"5.."}[$__rate_interval])) or vector(0)) / sum(rate(yendor_gateway_requests_seconds_count[$__rate_interval]))',
  ),
  stat(
    "Latency, 99th percentile",
    "s",
    "histogram_quantile(0.99, sum by (le) (rate(yendor_gateway_requests_seconds_bucket[$__rate_interval])))",
  ),
  stat("Open event streams", "short", "sum(yendor_gateway_streams)"),
  names("Processes by version", "{{version}} ({{commit}})", "count by (version, commit) (yendor_build_info)")
    .description("Two versions mean that an upgrade is under way, or stuck.")
    .span(18),
  stat("Gateways with a broken keys file", "short", "sum(1 - yendor_keys_file_valid)").description(
    "Such a gateway goes on with the last keys that it could read.",
  ),
  chart("Requests by route", "reqps", {
    "{{method}} {{route}}": "sum by (method, route) (rate(yendor_gateway_requests_seconds_count[$__rate_interval]))",
  }),
  chart("Errors by route", "reqps", {
    "{{status}} {{route}}":
      'sum by (status, route) (rate(yendor_gateway_requests_seconds_count{status=~"[45].."}[$__rate_interval]))',
  }).description("Replies from 400 up. A path that has never succeeded counts as the route 'other'."),
  chart("Latency by route, median", "s", {
    "{{route}}":
      "histogram_quantile(0.5, sum by (le, route) (rate(yendor_gateway_requests_seconds_bucket[$__rate_interval])))",
  }).description("To the head of the reply."),
  chart("Latency by route, 99th percentile", "s", {
    "{{route}}":
      "histogram_quantile(0.99, sum by (le, route) (rate(yendor_gateway_requests_seconds_bucket[$__rate_interval])))",
  }).description("To the head of the reply."),
  chart("Replicas up", "short", {
    "{{service}}": "sum by (service) (up)",
  }),
  chart("Heavy work refused", "ops", {
    "{{service}}": "sum by (service) (rate(yendor_cpu_refused_total[$__rate_interval]))",
  }).description("503s from a full queue for the processors."),
]);
