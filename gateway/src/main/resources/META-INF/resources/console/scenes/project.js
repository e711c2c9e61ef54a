// The scene being edited, with the folder or zip that it came from. It is kept as a draft, and draws nothing.

import { get, query } from "../kit/api.js";
import { draft, keep } from "../kit/drafts.js";
import { EXAMPLE } from "./example.js";
import { copied, isScene, isZip, nameOf, textOf } from "./files.js";
import { SCENES } from "./scene.js";

/** @typedef {import("./folder.js").Folder} Folder */
/** @typedef {{standIns?: boolean, bonus?: boolean, lenient?: boolean, wallFaces?: boolean}} Options */

/**
 * All that belongs to one project, and is not carried over to the next.
 * @typedef {object} State
 * @property {string} entry The scene's path.
 * @property {string} shown The path of the level in the editor.
 * @property {Map<string, string>} edits The text of each file that has been changed.
 * @property {Options} options
 * @property {string} [name] What to store it as.
 * @property {string[]} [zipped] The paths of a zip's scenes, once the server has listed them.
 */

/** The name that the server gives a .cub that comes alone. */
const LONE = "scene.cub";

const example = () => new Map([[LONE, new File([EXAMPLE], LONE)]]);

/**
 * @param {string} entry
 * @returns {State}
 */
const untouched = (entry) => ({ entry, shown: entry, edits: new Map(), options: {} });

export class Project {
  /** @type {Folder} */
  #folder = draft("scene files", example());

  state = draft("scene", untouched(LONE));

  /** Grows with each change, so that what was said of the project can be tied to it. */
  revision = 0;

  /** The paths of the .cub files. */
  get scenes() {
    return this.state.zipped ?? scenesIn(this.#folder);
  }

  /** A zip is sent as it is. */
  get zip() {
    return scenesIn(this.#folder).length ? undefined : [...this.#folder.values()].find(isZip);
  }

  /** Whether anything that is edited may go: the user is asked if there is some. */
  mayBeReplaced() {
    return !this.state.edits.size || confirm("Replace the scene in the editor? Your edits to it will be lost.");
  }

  /**
   * The files are written only when they are not the draft's already, as after another tab has kept its own.
   * @param {Partial<State>} changes
   */
  change(changes) {
    this.revision++;
    if (draft("scene files", undefined) !== /** @type {unknown} */ (this.#folder)) keep("scene files", this.#folder);
    keep("scene", Object.assign(this.state, changes));
  }

  /** @param {string} text Of the level in the editor. */
  edit(text) {
    this.change({ edits: this.state.edits.set(this.state.shown, text) });
  }

  /** @param {Folder} [folder] With none, the example. */
  replace(folder = example(), entry = scenesIn(folder)[0] ?? "") {
    this.#folder = folder;
    this.state = untouched(entry);
    this.change({});
  }

  /**
   * @param {import("./scene.js").Scene} scene
   * @param {AbortSignal} signal
   */
  async useStored({ id, name, warnings }, signal) {
    /** @type {Options & {entry: string, files: {path: string, base64: string}[]}} */
    const { entry, files, ...options } = await get(`${SCENES}/${id}/files`, signal);
    const decoded = files.map(({ path, base64 }) => {
      const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      return /** @type {const} */ ([path, new File([bytes], nameOf(path))]);
    });
    this.replace(new Map(decoded), entry);
    this.change({ name, options: { ...options, lenient: warnings.some(({ code }) => code.startsWith("lenient")) } });
  }

  /** @param {string} path */
  async text(path) {
    const file = this.#folder.get(path);
    return this.state.edits.get(path) ?? (file ? (await textOf(file)).replace(/\r\n?/g, "\n") : "");
  }

  /**
   * What to send: the scene, and only the files that it or its later levels name. A project's folder often has more
   * files than one upload may.
   * @returns {Promise<{body: Blob | FormData | string, levels: string[], query: (more?: object) => string}>}
   */
  async upload() {
    const { entry, options, edits } = this.state;
    if (this.zip)
      return { body: await copied(this.zip), levels: [], query: (more) => query({ entry, ...options, ...more }) };
    const named = new Set([entry]);
    for (const level of named) {
      const text = isScene(level) ? (await this.text(level)).toLowerCase() : "";
      this.#folder.forEach((file, path) => text.includes(file.name.toLowerCase()) && named.add(path));
    }
    const levels = [...named].filter(isScene);
    if (named.size === 1 && entry === LONE) {
      return { body: await this.text(entry), levels, query: (more) => query({ ...options, ...more }) };
    }
    const body = new FormData();
    for (const path of named) {
      const file = this.#folder.get(path);
      body.append("file", new Blob([edits.get(path) ?? (file ? await copied(file) : "")]), path);
    }
    return { body, levels, query: (more) => query({ entry, ...options, ...more }) };
  }
}

/** @param {Folder} folder */
function scenesIn(folder) {
  return [...folder.keys()].filter(isScene).sort();
}
