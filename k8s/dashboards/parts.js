// What every dashboard is made of. The builders' types are Grafana's own schema, so tsc checks what they are given.
import * as common from "@grafana/grafana-foundation-sdk/common";
import * as grafana from "@grafana/grafana-foundation-sdk/dashboard";
import { DataqueryBuilder } from "@grafana/grafana-foundation-sdk/prometheus";
import { PanelBuilder as StatBuilder } from "@grafana/grafana-foundation-sdk/stat";
import { PanelBuilder as ChartBuilder } from "@grafana/grafana-foundation-sdk/timeseries";

const SOURCE = { type: "prometheus", uid: "${datasource}" };
const METRIC = /\b((?:yendor|kafka|jvm|process|system)_\w+|up\b)(?:\{([^}]*)\})?/g;

/**
 * A Prometheus may hold other JVMs, and other releases of Yendor, so each metric is narrowed to the chosen one.
 * @param {string} expression
 */
function query(expression) {
  const scoped = expression.replace(
    METRIC,
    (_, name, own) => `${name}{job="yendor", namespace="$namespace"${own ? `, ${own}` : ""}}`,
  );
  return new DataqueryBuilder().datasource(SOURCE).expr(scoped);
}

/**
 * The latest value of one query.
 * @param {string} title
 * @param {string} unit
 * @param {string} expression
 */
export function stat(title, unit, expression) {
  return new StatBuilder()
    .title(title)
    .unit(unit)
    .datasource(SOURCE)
    .colorScheme(new grafana.FieldColorBuilder().mode(grafana.FieldColorModeId.Fixed).fixedColor("blue"))
    .reduceOptions(new common.ReduceDataOptionsBuilder().calcs(["lastNotNull"]))
    .withTarget(query(expression).refId("A").instant())
    .span(6)
    .height(4);
}

/**
 * Each series of one query, by name.
 * @param {string} title
 * @param {string} legend
 * @param {string} expression
 */
export function names(title, legend, expression) {
  return stat(title, "short", expression)
    .targets([query(expression).refId("A").instant().legendFormat(legend)])
    .textMode(common.BigValueTextMode.ValueAndName);
}

/**
 * @param {string} title
 * @param {string} unit
 * @param {Record<string, string>} series Each legend with its query.
 */
export function chart(title, unit, series) {
  const targets = Object.entries(series).map(([legend, expression], i) =>
    query(expression)
      .legendFormat(legend)
      .refId(String.fromCharCode(65 + i)),
  );
  return new ChartBuilder()
    .title(title)
    .unit(unit)
    .min(0)
    .datasource(SOURCE)
    .targets(targets)
    .legend(
      new common.VizLegendOptionsBuilder()
        .showLegend(true)
        .displayMode(common.LegendDisplayMode.List)
        .placement(common.LegendPlacement.Bottom),
    )
    .span(12)
    .height(8);
}

/** @type {typeof chart} */
export const stacked = (title, unit, series) =>
  chart(title, unit, series)
    .stacking(new common.StackingConfigBuilder().mode(common.StackingMode.Normal))
    .fillOpacity(60);

/**
 * A dashboard with no variables and no panels yet.
 * @param {string} name
 * @param {string} title
 */
export function page(name, title) {
  const others = new grafana.DashboardLinkBuilder("Yendor")
    .type(grafana.DashboardLinkType.Dashboards)
    .tags(["yendor"])
    .keepTime(true)
    .includeVars(true);
  return new grafana.DashboardBuilder(`Yendor: ${title}`).uid(`yendor-${name}`).tags(["yendor"]).link(others);
}

/**
 * @param {string} name
 * @param {string} title
 * @param {(StatBuilder | ChartBuilder)[]} panels
 */
export function dashboard(name, title, panels) {
  const namespaces = new grafana.QueryVariableBuilder("namespace")
    .label("Namespace")
    .datasource(SOURCE)
    .query('label_values(up{job="yendor"}, namespace)')
    .refresh(grafana.VariableRefresh.OnTimeRangeChanged)
    .sort(grafana.VariableSort.AlphabeticalAsc);
  const builder = page(name, title)
    .refresh("15s")
    .time({ from: "now-1h", to: "now" })
    .tooltip(grafana.DashboardCursorSync.Crosshair)
    .withVariable(new grafana.DatasourceVariableBuilder("datasource").label("Data source").type("prometheus"))
    .withVariable(namespaces);
  panels.forEach((panel, i) => builder.withPanel(panel.id(i + 1)));
  return builder.build();
}
