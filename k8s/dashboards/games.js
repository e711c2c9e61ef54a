import { chart, dashboard, stat } from "./parts.js";

export default dashboard("games", "Games and Intcode", [
  stat("Commands a second", "short", "sum(rate(yendor_games_commands_total[$__rate_interval]))"),
  stat("Games won", "short", "round(sum(increase(yendor_games_won_total[$__range])))"),
  stat("Intcode requests", "reqps", "sum(rate(yendor_intcode_runs_seconds_count[$__rate_interval]))"),
  stat("Intcode steps a second", "short", "sum(rate(yendor_intcode_steps_total[$__rate_interval]))"),
  chart("Commands", "ops", {
    "{{mode}}": "sum by (mode) (rate(yendor_games_commands_total[$__rate_interval]))",
  }),
  chart("Games", "ops", {
    "{{mode}} created": "sum by (mode) (rate(yendor_games_created_total[$__rate_interval]))",
    "{{mode}} won": "sum by (mode) (rate(yendor_games_won_total[$__rate_interval]))",
    "{{mode}} lost": "sum by (mode) (rate(yendor_games_lost_total[$__rate_interval]))",
  }),
  chart("Time for a search", "s", {
    "{{mode}} {{outcome}}":
      "sum by (mode, outcome) (rate(yendor_games_solver_seconds_sum[$__rate_interval])) / sum by (mode, outcome) (rate(yendor_games_solver_seconds_count[$__rate_interval]))",
  }).description("Hints, solutions and generated worlds."),
  chart("Heavy work", "short", {
    "{{service}} running": "sum by (service) (yendor_cpu_running)",
    "{{service}} waiting": "sum by (service) (yendor_cpu_waiting)",
  }).description("Solvers, Intcode and single frames."),
  chart("Intcode runs by status", "ops", {
    "{{status}}": "sum by (status) (rate(yendor_intcode_stops_total[$__rate_interval]))",
  }),
  chart("Time for an Intcode request", "s", {
    "{{kind}}":
      "sum by (kind) (rate(yendor_intcode_runs_seconds_sum[$__rate_interval])) / sum by (kind) (rate(yendor_intcode_runs_seconds_count[$__rate_interval]))",
  }),
  chart("Intcode regions compiled", "ops", {
    regions: "sum(rate(yendor_intcode_regions_compiled_total[$__rate_interval]))",
  }),
  chart("Intcode code cache", "bytes", {
    "{{instance}}": "yendor_intcode_code_cache_bytes",
  }),
  chart("Contests", "short", {
    "{{status}}": "max by (status) (yendor_contests_current)",
  }).span(8),
  chart("Contest results", "ops", {
    "games ended": "sum(rate(yendor_contests_results_total[$__rate_interval]))",
  }).span(8),
  chart("Time to deal a contest game", "s", {
    mean: "sum(rate(yendor_contests_deals_seconds_sum[$__rate_interval])) / clamp_min(sum(rate(yendor_contests_deals_seconds_count[$__rate_interval])), 1e-9)",
  }).span(8),
]);
