import { act } from "../kit/api.js";
import { brief, capital } from "../kit/format.js";
import { action } from "../kit/forms.js";
import { JOBS } from "./job.js";

/**
 * What each of two buttons does in each status. A button that turns into its opposite keeps the keyboard's focus.
 * @type {Record<string, string | undefined>[]}
 */
const VERBS = [
  { queued: "pause", running: "pause", paused: "resume" },
  { queued: "cancel", running: "cancel", paused: "cancel", failed: "retry", cancelled: "retry" },
];

/**
 * The buttons that stop, restart and delete a job.
 * @param {string} id
 * @param {Element} problems
 * @param {AbortSignal} left
 * @param {() => void} onChanged
 */
export function jobControls(id, problems, left, onChanged) {
  const path = `${JOBS}/${id}`;
  const switches = VERBS.map(() => {
    /** @type {HTMLButtonElement} */
    const button = action("", () => act("POST", `${path}/${button.value}`).then(onChanged), problems);
    return button;
  });

  async function remove() {
    if (!confirm(`Delete the job ${brief(id)} and its frames?`)) return;
    await act("DELETE", path);
    if (!left.aborted) location.hash = "#/jobs";
  }

  const remover = action("Delete", remove, problems, "danger");

  /** @param {string} status Empty while the job is not known to exist. */
  function update(status) {
    switches.forEach((button, i) => {
      const verb = VERBS[i][status] ?? "";
      const className = verb === "resume" || verb === "retry" ? "own" : "stops";
      if (verb !== button.value) Object.assign(button, { value: verb, textContent: capital(verb), className });
      button.hidden = !verb;
    });
    remover.hidden = !status;
  }

  update("");
  return { buttons: [...switches, remover], update };
}
