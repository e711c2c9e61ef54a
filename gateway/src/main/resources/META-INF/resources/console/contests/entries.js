import { act } from "../kit/api.js";
import { box, h } from "../kit/dom.js";
import { action, field, form, nameInput } from "../kit/forms.js";
import { listing } from "../kit/listing.js";
import { floatingNotices } from "../kit/notices.js";
import { badge, own, panel } from "../kit/widgets.js";
import { shownKeys } from "./shown-keys.js";

/** @typedef {{id: string, name: string, withdrawn: boolean}} Entry */

/**
 * Adding and withdrawing entries, and their keys.
 * @param {string} contest Its path.
 * @param {AbortSignal} left
 * @param {() => void} onAdded
 */
export function entriesPanel(contest, left, onAdded) {
  const path = `${contest}/entries`;
  const problems = floatingNotices();
  const keys = shownKeys(path, left);
  const name = nameInput("entrant");

  async function add() {
    keys.show(await act("POST", path, { name: name.value }));
    name.value = "";
    entries.refresh();
    onAdded();
  }

  /** @param {Entry} entry */
  async function replaceKey({ id, name, withdrawn }) {
    if (!withdrawn && !confirm(`Stop the key of ${name}, and make another?`)) return;
    keys.show(await act("POST", `${path}/${id}/key`));
    entries.refresh();
  }

  /** @param {Entry} entry */
  async function withdraw({ id, name }) {
    if (!confirm(`Withdraw ${name}? Its key stops working. Its games and results stay.`)) return;
    await act("DELETE", `${path}/${id}/key`);
    keys.remove(id);
    entries.refresh();
  }

  /** @param {Entry} entry */
  const toolsFor = (entry) =>
    box(
      "tools end",
      Object.assign(
        action("New key", () => replaceKey(entry), problems, "own small"),
        { ariaLabel: `New key for ${entry.name}` },
      ),
      Object.assign(
        action("Withdraw", () => withdraw(entry), problems, "danger small"),
        { ariaLabel: `Withdraw ${entry.name}`, disabled: entry.withdrawn },
      ),
    );

  const entries = listing(
    path,
    left,
    {
      /** @param {Entry} entry */
      Entry: (entry) =>
        h("span", { className: "name", title: entry.id }, `${entry.name} `, entry.withdrawn && badge("withdrawn")),
      "": toolsFor,
    },
    "Each entrant gets a key that plays only their own games.",
  );
  return panel(
    "Entries",
    box("columns", own(box("stack", form("Add the entry", add, field("Name", name)), keys.element)), entries.element),
    problems,
  );
}
