// The alerts link here, since Grafana is within reach when Yendor is not. The text is that of docs/operations.md.
import { readFileSync } from "node:fs";
import { PanelBuilder, TextMode } from "@grafana/grafana-foundation-sdk/text";
import { page } from "./parts.js";

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

const manual = read("../../docs/operations.md");
const alerts = read("../chart/files/prometheus/alerts.yml").matchAll(/- alert: (\w+)[^]*?viewPanel=(\d+)/g);
const runbook = page("runbook", "Runbook");

for (const [, name, id] of alerts) {
  const section = manual.match(new RegExp(`^### ${name}\\n\\n([^]*?)\\n\\n#`, "m"));
  if (!section) throw new Error(`docs/operations.md has no section for the alert ${name}.`);
  const text = section[1].replace(/\[([^\]]+)\]\([^)]+\)/g, "$1").replaceAll("\n", " ");
  runbook.withPanel(
    new PanelBuilder().id(Number(id)).title(name).mode(TextMode.Markdown).content(text).span(12).height(5),
  );
}

export default runbook.build();
