import { ask } from "../kit/api.js";
import { showCurl } from "../kit/curl.js";
import { box, fill, h } from "../kit/dom.js";
import { save } from "../kit/download.js";
import { action, checkbox, field } from "../kit/forms.js";
import { attempt, isCalledOff, notices } from "../kit/notices.js";
import { picture } from "../kit/picture.js";
import { afterLull, superseding } from "../kit/timing.js";
import { badge, panel } from "../kit/widgets.js";
import { dropZone } from "./drop-zone.js";
import { editor } from "./editor.js";
import { copyOf, nameOf } from "./files.js";
import { plan } from "./plan.js";
import { preview } from "./preview.js";
import { Project } from "./project.js";
import { storing } from "./storing.js";

/** @typedef {import("./editor.js").Finding} Finding */

const PREVIEWS = "/v1/render/previews";

const OPTIONS = /** @type {const} */ ([
  ["standIns", "Stand-ins for missing textures"],
  ["bonus", "Bonus"],
  ["lenient", "Lenient"],
  ["wallFaces", "Textures name faces"],
]);

/**
 * The editor, with the verdict, map and picture of what is in it now. Only Store, Play and Render a job store anything.
 * @param {AbortSignal} left
 * @param {ReturnType<typeof import("./scene-list.js").sceneList>} stored
 */
export function workbench(left, stored) {
  const project = new Project();
  const problems = notices({ input: () => project.revision });
  const dropProblems = notices({ state: () => project.revision });
  const checkProblems = notices({ state: () => project.revision });
  const [nextCheck, nextChoice, nextLevel] = [superseding(left), superseding(left), superseding(left)];
  const text = editor((finding) => attempt(problems, () => reveal(finding, true)));
  const view = preview(left);
  const verdict = h("span", { role: "status" });
  const map = box("map");
  const mapPanel = panel("Map", map);
  const entries = h("select", { name: "entry", onchange: () => choose(entries.value) });
  const levels = h("select", { name: "level", onchange: () => attempt(problems, () => showLevel(levels.value)) });
  const entryField = field("", entries);
  const levelField = field("Level in the editor", levels);
  const zipNote = h(
    "p",
    { className: "quiet" },
    "A zip is sent as it is. To change its text, store it and press Edit.",
  );
  const store = storing(project, problems, left, stored);
  /** @type {Finding[]} */
  let findings = [];

  /** What is in the editor has changed, so all that was said of it is void. */
  function forget() {
    findings = [];
    text.mark([], []);
    fill(verdict, badge("checking"));
    [map, view.element].forEach((each) => each.classList.add("stale"));
    return nextCheck();
  }

  /** @param {boolean} [goToFault] Not while the user types. */
  function check(goToFault = true) {
    const signal = forget();
    return attempt(checkProblems, async () => {
      try {
        await judge(signal, goToFault);
      } catch (error) {
        if (isCalledOff(error) || signal.aborted) return;
        fill(verdict, badge("notChecked"));
        view.clear("There is nothing to show until the scene has been checked.");
        throw error;
      }
    });
  }

  /**
   * @param {AbortSignal} signal
   * @param {boolean} goToFault
   */
  async function judge(signal, goToFault) {
    const upload = await project.upload();
    signal.throwIfAborted();
    const { entry, shown } = project.state;
    fill(levels, options([...new Set([...upload.levels, shown])], shown));
    levelField.hidden = levels.length < 2;
    showCurl("POST", `${PREVIEWS}/check${upload.query()}`, upload.body);
    const { valid, errors, warnings, scenes } = await ask(`${PREVIEWS}/check${upload.query()}`, upload.body, signal);
    if (project.zip && !project.state.zipped && scenes.length) {
      project.change({ zipped: scenes });
      return choose(scenes[0]);
    }
    // A later level's fault has its file's name as its field.
    const later = upload.levels.slice(1);
    findings = [...errors, ...warnings].map((fault, i) => ({
      ...fault,
      severity: i < errors.length ? "error" : "warning",
      path: fault.field ? later.find((path) => nameOf(path) === fault.field) : entry,
    }));
    fill(verdict, badge(valid ? "valid" : "invalid"));
    text.mark(findings, findingsHere());
    if (!valid) {
      drawPlan();
      view.clear("There is nothing to show until the scene is valid.");
      if (goToFault) await reveal(findings[0], false);
      return;
    }
    view.show((layer, turn, wanted) =>
      ask(PREVIEWS + upload.query(layer === "map" ? { map: true } : { layer, turn }), upload.body, wanted),
    );
    if (project.zip || shown !== entry) return drawPlan();
    // The server's map has what only it knows, such as how a lenient reading took each character.
    const chart = picture("The map from above");
    await ask(PREVIEWS + upload.query({ map: true }), upload.body, signal)
      .then((file) => chart.show(file, "map", { signal }))
      .then(
        () => project.state.shown === entry && showMap(chart.element),
        () => signal.aborted || drawPlan(),
      );
  }

  const findingsHere = () => findings.filter(({ path }) => path === project.state.shown);
  const drawPlan = () => showMap(plan(text.input.value, findingsHere()));

  /** @param {Element} drawing */
  function showMap(drawing) {
    map.classList.remove("stale");
    fill(map, drawing);
  }

  /**
   * @param {Finding} finding
   * @param {boolean} focus
   */
  async function reveal(finding, focus) {
    if (!finding.path || project.zip) return;
    if (finding.path !== project.state.shown) await showLevel(finding.path);
    text.goTo(finding, focus);
  }

  /** @param {string} path */
  async function showLevel(path) {
    const signal = nextLevel();
    text.input.readOnly = true;
    // The check that follows says why a file cannot be read.
    const content = await project.text(path).catch(() => "");
    signal.throwIfAborted();
    if (path !== project.state.shown) project.change({ shown: path });
    Object.assign(text.input, { value: content, readOnly: false });
    levels.value = path;
    text.mark(findings, findingsHere());
    drawPlan();
  }

  /** @param {string} entry */
  function choose(entry) {
    project.change({ entry, shown: entry });
    attempt(problems, load);
  }

  async function load() {
    const { zip, scenes, state } = project;
    forget();
    view.clear();
    view.reset();
    fill(checkProblems);
    fill(entries, options(scenes, state.entry));
    fill(entryField.children[0], `Scene in ${zip?.name ?? "the folder"}`);
    entryField.hidden = !zip && scenes.length < 2;
    zipNote.hidden = !zip;
    switches.forEach(({ name, input }) => (input.checked = Boolean(state.options[name])));
    store.showName();
    levelField.hidden = true;
    text.area.hidden = mapPanel.hidden = saveButton.hidden = Boolean(zip);
    await showLevel(state.shown);
    check();
  }

  /** @param {Promise<import("./folder.js").Folder | undefined>} arriving Nothing stands for the example. */
  function take(arriving) {
    const signal = nextChoice();
    return attempt(dropProblems, async () => {
      const folder = await arriving.then((files) => files && copyOf(files));
      if (signal.aborted || !project.mayBeReplaced()) return;
      project.replace(folder);
      await load();
    });
  }

  const checkSoon = afterLull(() => check(false));
  const saveButton = action(
    "Save the .cub",
    () => save(new Blob([text.input.value]), nameOf(project.state.shown)),
    problems,
  );
  const switches = OPTIONS.map(([name, label]) => {
    const input = h("input", { name });
    input.onchange = () => {
      project.change({ options: { ...project.state.options, [name]: input.checked } });
      check(false);
    };
    return { name, input, element: checkbox(label, input) };
  });
  text.input.oninput = () => {
    project.edit(text.input.value);
    forget();
    checkSoon();
  };
  text.input.onkeydown = (event) => void (event.key === "Enter" && (event.ctrlKey || event.metaKey) && check());
  addEventListener("online", () => check(false), { signal: left });
  attempt(problems, load);

  const source = dropZone(take);
  const element = box(
    "columns own",
    panel(
      "Scene",
      source.element,
      dropProblems,
      box("fields", entryField, levelField),
      zipNote,
      text.element,
      checkProblems,
      box(
        "tools",
        switches.map(({ element }) => element),
      ),
      store.nameField,
      box(
        "tools",
        store.buttons,
        saveButton,
        h("button", { type: "button", onclick: () => check() }, "Check"),
        verdict,
      ),
      problems,
      store.receipt,
    ),
    box("stack", view.element, mapPanel),
  );
  source.accept(element);
  return element;
}

/**
 * @param {string[]} paths
 * @param {string} chosen
 */
function options(paths, chosen) {
  return paths.map((path) => h("option", { value: path, selected: path === chosen }, path));
}
