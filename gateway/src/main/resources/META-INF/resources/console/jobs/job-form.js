import { act, get, integer, send } from "../kit/api.js";
import { showCurl } from "../kit/curl.js";
import { box, h } from "../kit/dom.js";
import { draft, keep, remember } from "../kit/drafts.js";
import { brief, labelled } from "../kit/format.js";
import {
  attempt,
  checkbox,
  choice,
  field,
  form,
  group,
  notices,
  numberInput,
  offer,
  panel,
  seedInput,
  select,
} from "../kit/widgets.js";
import { TASK_SERVICES, readCatalog } from "../games/catalog.js";
import { uploadExample } from "../scenes/example.js";
import { JOBS } from "./job.js";

const FRAME_LIMIT = 1_000_000;

/**
 * The form for a new job. The example or a furnished scene is stored only when it is submitted.
 * @param {string | null} wanted The scene to begin with.
 * @param {AbortSignal} left
 */
export function jobForm(wanted, left) {
  const problems = notices();
  const shot = choice("shot", { tour: "A tour", random: "Random views", rollouts: "Rollouts" });
  const scene = select("scene", { example: "The example", furnished: "A furnished scene, made from the seed" });
  const frames = numberInput("frames", 300, 1, FRAME_LIMIT);
  const task = select("task", {});
  const policy = select("policy", labelled(["oracle", "noisy", "random", "explore"]));
  const difficulty = numberInput("difficulty", 1, 1, 5);
  const runs = numberInput("runs", 4, 1, FRAME_LIMIT);
  const steps = numberInput("steps", 100, 1, FRAME_LIMIT);
  const seed = seedInput();
  const width = numberInput("width", 960, 1, 8192);
  const height = numberInput("height", 540, 1, 8192);
  const format = select("format", { png: "PNG", jpeg: "JPEG", bmp: "BMP" });
  const layers = ["depth", "labels", "instances", "map"].map((name) => h("input", { name }));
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
    ...(!seeded.hidden && { tags: [`seed=${chosenSeed()}`] }),
  });

  async function storedScene() {
    if (scene.value === "example") return uploadExample();
    if (scene.value !== "furnished") return scene.value;
    return (await send("POST", "/v1/render/scenes", { generate: { seed: chosenSeed(), furnished: true } })).id;
  }

  async function submit() {
    const { id } = await act("POST", JOBS, request(ofScene.hidden ? "" : await storedScene()));
    if (!left.aborted) location.hash = `#/jobs/${id}`;
  }

  function adapt() {
    offer(ofScene, shot.value !== "rollouts");
    offer(ofTask, shot.value === "rollouts");
    offer(seeded, shot.value !== "tour" || scene.value === "furnished");
    showCurl("POST", JOBS, request(scene.selectedIndex < 2 ? "SCENE" : scene.value));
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
  );
  const choose = (/** @type {string} */ id) => {
    if (![...scene.options].some(({ value }) => value === id))
      scene.append(h("option", { value: id }, `Scene · ${brief(id)}`));
    scene.value = id;
  };
  remember("job form", element);
  choose(wanted ?? draft("job scene", "example"));
  if (wanted && shot.value === "rollouts") shot.value = "tour";
  element.oninput = () => {
    keep("job scene", scene.value);
    adapt();
  };
  adapt();

  attempt(problems, async () => {
    /** @type {{items: {id: string, entry: string}[], next?: string}} */
    const { items, next } = await get("/v1/render/scenes?limit=1000", left);
    const chosen = scene.value;
    scene.length = 2;
    scene.append(...items.map(({ id, entry }) => h("option", { value: id }, `${entry} · ${brief(id)}`)));
    scene.value = chosen;
    if (scene.value) return;
    // A remembered scene may have been deleted since. One that the address names is left for the server to judge.
    choose(next || chosen === wanted ? chosen : "example");
    adapt();
  });
  attempt(problems, async () => {
    const tasks = (await readCatalog(TASK_SERVICES, left)).map(({ game }) => game);
    task.append(...select("", labelled(tasks)).options);
    task.value = draft("job form", new Map()).get("task") || tasks[0];
    adapt();
  });
  return panel("New job", problems, element);
}
