import { act, get, integer, send } from "../kit/api.js";
import { showCurl } from "../kit/curl.js";
import { box, h } from "../kit/dom.js";
import { remember } from "../kit/drafts.js";
import { brief, labelled, moment } from "../kit/format.js";
import { checkbox, choice, field, form, group, numberInput, offer, seedInput, select, wordsIn } from "../kit/forms.js";
import { whenRead } from "../kit/live.js";
import { panel } from "../kit/widgets.js";
import { TASK_SERVICES, readCatalog } from "../games/catalog.js";
import { uploadExample } from "../scenes/example.js";
import { SCENES, titleOf } from "../scenes/scene.js";
import { JOBS } from "./job.js";

/**
 * What the server has for a job to be made of.
 * @typedef {object} Stock
 * @property {import("../scenes/scene.js").Scene[]} scenes
 * @property {string[]} tasks
 * @property {{frames: number, frameSide: number}} limits
 */

/** These are stored only when a job of them is submitted. */
const UNSTORED = { example: "The example", furnished: "A furnished scene, made from the seed" };

/**
 * The form for a new job.
 * @param {string | null} wanted The scene to begin with.
 * @param {AbortSignal} left
 */
export function jobForm(wanted, left) {
  return panel(
    "New job",
    whenRead(left, readStock, (stock) => newJob(stock, wanted, left)),
  );
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Stock>}
 */
async function readStock(signal) {
  const [{ items }, games, limits] = await Promise.all([
    get(`${SCENES}?limit=1000`, signal),
    readCatalog(TASK_SERVICES, signal),
    get("/v1/render/limits", signal),
  ]);
  return { scenes: items, tasks: games.map(({ game }) => game), limits };
}

/**
 * @param {Stock} stock
 * @param {string | null} wanted
 * @param {AbortSignal} left
 */
function newJob({ scenes, tasks, limits }, wanted, left) {
  const shot = choice("shot", { tour: "A tour", random: "Random views", rollouts: "Rollouts" });
  const scene = select("scene", {
    ...UNSTORED,
    // One that the address names is left for the server to judge.
    ...(wanted && { [wanted]: `Scene ${brief(wanted)}` }),
    ...Object.fromEntries(scenes.map((each) => [each.id, `${titleOf(each)} · ${moment(each.createdAt)}`])),
  });
  const frames = numberInput("frames", Math.min(300, limits.frames), 1, limits.frames);
  const task = select("task", labelled(tasks));
  const policy = select("policy", labelled(["oracle", "noisy", "random", "explore"]));
  const difficulty = numberInput("difficulty", 1, 1, 5);
  const runs = numberInput("runs", 4, 1, limits.frames);
  const steps = numberInput("steps", 100, 1, limits.frames);
  const seed = seedInput();
  const width = numberInput("width", Math.min(960, limits.frameSide), 1, limits.frameSide);
  const height = numberInput("height", Math.min(540, limits.frameSide), 1, limits.frameSide);
  const format = select("format", { png: "PNG", jpeg: "JPEG", bmp: "BMP" });
  const layers = ["depth", "labels", "instances", "map"].map((name) => h("input", { name }));
  const tags = h("input", { name: "tags", placeholder: "night, set=1", autocomplete: "off" });
  const webhook = h("input", { type: "url", name: "webhook", placeholder: "https://…" });
  const ofScene = group(field("Scene", scene), field("Frames", frames));
  const ofTask = group(
    box("fields", field("Task", task), field("Difficulty", difficulty)),
    box("fields", field("Policy", policy), field("Runs", runs), field("Steps", steps)),
  );
  const seeded = group(field("Seed", seed));

  /** The seed of a form that gives none. It holds until a job is made, so that a repeat is the same request. */
  const fresh = crypto.getRandomValues(new Uint32Array(1))[0];
  const chosenSeed = () => (seed.value ? integer(seed.value) : fresh);
  seed.placeholder = `${fresh}, and another next time`;

  /** @param {string} id The scene's. */
  function shotOf(id) {
    if (shot.value === "tour") return { scene: id, tour: { frames: frames.valueAsNumber } };
    if (shot.value === "random") return { scene: id, random: { count: frames.valueAsNumber, seed: chosenSeed() } };
    const [level, count, length] = [difficulty, runs, steps].map((input) => input.valueAsNumber);
    return {
      rollouts: { task: task.value, difficulty: level, seed: chosenSeed(), count, steps: length, policy: policy.value },
    };
  }

  /** @param {string} id The scene's. */
  const request = (id) => ({
    shots: [shotOf(id)],
    width: width.valueAsNumber,
    height: height.valueAsNumber,
    format: format.value,
    layers: ["color", ...layers.filter((input) => input.checked).map((input) => input.name)],
    tags: [...wordsIn(tags), ...(seeded.hidden ? [] : [`seed=${chosenSeed()}`])],
    ...(webhook.value && { webhook: webhook.value }),
  });

  async function storedScene() {
    if (scene.value === "example") return uploadExample();
    if (scene.value !== "furnished") return scene.value;
    return (await send("POST", SCENES, { generate: { seed: chosenSeed(), furnished: true } })).id;
  }

  async function submit() {
    const { id } = await act("POST", JOBS, request(ofScene.hidden ? "" : await storedScene()));
    if (!left.aborted) location.hash = `#/jobs/${id}`;
  }

  function adapt() {
    offer(ofScene, shot.value !== "rollouts");
    offer(ofTask, shot.value === "rollouts");
    offer(seeded, shot.value !== "tour" || scene.value === "furnished");
    steps.max = String(Math.floor(limits.frames / (runs.valueAsNumber || 1)));
    showCurl("POST", JOBS, request(scene.value in UNSTORED ? "SCENE" : scene.value));
  }

  const element = form(
    "Submit",
    submit,
    shot.element,
    ofScene,
    ofTask,
    seeded,
    box("fields", field("Width", width), field("Height", height), field("Format", format)),
    box(
      "tools",
      layers.map((input) => checkbox(`${labelled([input.name])[input.name]} layer`, input)),
    ),
    box("fields", field("Tags", tags), field("Webhook", webhook)),
  );
  remember("job form", element);
  // A remembered scene may have been deleted since.
  scene.value = wanted ?? (scene.value || "example");
  task.value ||= tasks[0];
  if (wanted && shot.value === "rollouts") shot.value = "tour";
  element.oninput = adapt;
  adapt();
  return element;
}
