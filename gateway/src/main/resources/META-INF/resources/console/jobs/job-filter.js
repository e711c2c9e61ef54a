import { box, h } from "../kit/dom.js";
import { labelled } from "../kit/format.js";
import { field, select, wordsIn } from "../kit/forms.js";

/** @typedef {{tags?: string[], statuses?: string[], createdAfter?: string, createdBefore?: string}} Selection */

const STATUSES = {
  "": "Any",
  "queued,running,paused": "Unfinished",
  "failed,cancelled": "Failed or cancelled",
  ...labelled(["queued", "running", "paused", "succeeded", "failed", "cancelled"]),
};

/**
 * The fields that choose jobs. They are kept in the page's address, so they outlive a reload and can be bookmarked.
 * @param {URLSearchParams} query
 * @param {() => void} onChange
 */
export function jobFilter(query, onChange) {
  const tags = h("input", { name: "tag", placeholder: "night, set=1", autocomplete: "off" });
  const status = select("status", STATUSES);
  const [after, before] = ["after", "before"].map((name) =>
    h("input", { type: "datetime-local", name, max: "9999-12-30T00:00" }),
  );
  const controls = [tags, status, after, before];
  controls.forEach((each) => (each.value = query.get(each.name) ?? ""));
  const element = box(
    "filter",
    field("With all these tags", tags),
    field("Status", status),
    field("Submitted after", after),
    field("Submitted before", before),
  );
  element.oninput = element.onchange = () => {
    const was = String(query);
    controls.forEach(({ name, value }) => (value ? query.set(name, value) : query.delete(name)));
    if (String(query) === was) return;
    history.replaceState(null, "", `#/jobs?${query}`);
    onChange();
  };

  return {
    element,

    /**
     * Only what is set.
     * @returns {Selection}
     */
    selection: () => ({
      ...(wordsIn(tags).length > 0 && { tags: wordsIn(tags) }),
      ...(status.value && { statuses: status.value.split(",") }),
      ...(after.value && { createdAfter: new Date(after.value).toJSON() }),
      ...(before.value && { createdBefore: new Date(before.value).toJSON() }),
    }),
  };
}

/**
 * A selection as the list of jobs takes it.
 * @param {Selection} selection
 */
export function asQuery({ tags, statuses, ...times }) {
  return { tag: tags, status: statuses, ...times };
}
