// Writes the chart's dashboards. With --check, it only says whether they are what the sources give.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import games from "./games.js";
import overview from "./overview.js";
import platform from "./platform.js";
import renderFarm from "./render-farm.js";
import runbook from "./runbook.js";
import usage from "./usage.js";

for (const dashboard of [overview, renderFarm, usage, games, platform, runbook]) {
  const file = new URL(`../chart/files/dashboards/${dashboard.uid?.replace("yendor-", "")}.json`, import.meta.url);
  const text = `${JSON.stringify(dashboard, null, 1)}\n`;
  if (!process.argv.includes("--check")) {
    writeFileSync(file, text);
  } else if (!existsSync(file) || readFileSync(file, "utf8") !== text) {
    console.error(`${file.pathname} is out of date. Run "npm run dashboards".`);
    process.exitCode = 1;
  }
}
